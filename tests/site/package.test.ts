import { execFile } from 'node:child_process'
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished } from 'vitest'
import { condaFolder } from '@/scripts/programs.mjs'
import { slowTest } from '../support/slow-test'
import { Site } from '../support/site'

const run = promisify(execFile)
const npm = (args: string[], cwd?: string) =>
  run('npm', [...args, '--no-audit', '--no-fund', '--prefer-offline'], { cwd })

async function expectToServe(packageAddress: string) {
  const site = await Site.create()
  onTestFinished(() => site.remove())
  writeFileSync(join(site.folder, 'package.json'), '{}')
  const { stderr } = await npm(['install', packageAddress], site.folder)
  expect(stderr).not.toContain('EBADENGINE')
  expect(
    (await run('npx', ['--no', 'consultancy-site', 'start', '--help'], { cwd: site.folder }))
      .stdout,
  ).toContain('Serves')

  site.program = join(site.folder, 'node_modules/.bin/consultancy-site')
  await expectToWork(site)
}

async function expectToWork(site: Site) {
  await site.start()
  const home = await site.text('/')
  const assets = [/\/_next\/static\/[^" ]+\.js/, /\/lake\/images\/[^"?]+/].map(
    (asset) => asset.exec(home)![0],
  )
  const paths = [
    '/api/health',
    '/blog/what-is-phishing',
    '/api/search?q=a',
    '/studio',
    '/calculator',
    '/social/home.png',
    '/api/report/pdf',
  ]
  for (const path of [...paths, ...assets, `${assets[1]}?w=50&fm=png`])
    expect((await site.fetch(path)).status, path).toBe(200)
  expect(existsSync(site.dataDir)).toBe(true)

  await (await site.client()).patch('settings').set({ companyName: 'Installed Ltd' }).commit()
  await expect.poll(() => site.text('/')).toContain('Installed Ltd')
  expect(site.output).not.toMatch(/site\.(error|warning)/)
}

slowTest(
  'the packed site runs from an empty folder, and keeps its data there',
  { timeout: 600_000 },
  async () => {
    const folder = mkdtempSync(join(tmpdir(), 'pack-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    const [{ filename, files }] = JSON.parse(
      (await npm(['pack', '--json', '--pack-destination', folder])).stdout,
    )
    expect(
      files.filter(({ path }: { path: string }) =>
        /^(data|\.env(?!\.example$)|\.next\/cache|dist\/.*\/)|\.map$/.test(path),
      ),
    ).toEqual([])
    await expectToServe(join(folder, filename))
  },
)

slowTest('the last commit runs when installed from git', { timeout: 1_200_000 }, () =>
  expectToServe(`git+file://${process.cwd()}`),
)

slowTest(
  'a fresh clone installs, builds and serves on Node 24',
  { timeout: 1_200_000 },
  async () => {
    const PATH =
      (process.env.NODE_24_BIN || (await condaFolder('node', 'nodejs=24'))) +
      delimiter +
      process.env.PATH
    expect((await run('node', ['--version'], { env: { PATH } })).stdout).toMatch(/^v24\./)
    const site = await Site.create({ PATH })
    onTestFinished(() => site.remove())
    await run('git', ['clone', '--quiet', '.', join(site.folder, 'clone')])
    // This is what `npm start` runs.
    site.program = join(site.folder, 'clone/scripts/cli.mjs')
    site.node = 'node'
    await expectToWork(site)
    expect(site.output).toMatch(/Installing packages…[^]*Building the site…/)
    expect(existsSync(join(site.folder, 'clone/node_modules/cypress'))).toBe(false)
  },
)
