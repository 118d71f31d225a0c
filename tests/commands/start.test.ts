import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, existsSync, mkdirSync } from 'node:fs'
import { createServer } from 'node:net'
import { join, resolve } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { slowTest } from '../support/slow-test'
import { freePort } from '../support/site'
import { emptySite, refusal, serveStore, succeed, writeFiles } from './support'

test('a busy port gets one clear line', async () => {
  const site = await emptySite()
  const other = createServer().listen(site.port, '127.0.0.1')
  onTestFinished(() => void other.close())
  await once(other, 'listening')
  expect(await refusal(site, ['start'])).toBe(
    `Port ${site.port} is already in use. Stop what is using it, or set PORT to another one.\n`,
  )
})

slowTest('the log has no warning about what a library calls', async () => {
  // With this flag, Node 20 warns of what Node 24 does.
  const site = await (await emptySite({ NODE_OPTIONS: '--pending-deprecation' })).start()
  expect((await site.fetch('/')).status).toBe(200)
  expect(site.output).not.toMatch(/site\.(error|warning)|Warning/)
})

test.each([
  ['a file', 'file', 'it is a file, not a folder'],
  ['inside a file', 'file/data', 'a part of the path is a file, not a folder'],
  ['home to a damaged store', 'damaged', 'file is not a database'],
])('a DATA_DIR that is %s gets one clear line', async (_, DATA_DIR, reason) => {
  const site = await emptySite({ DATA_DIR })
  writeFiles(site.folder, { file: '', 'damaged/lake.sqlite': 'not a database'.repeat(100) })
  expect(await refusal(site, ['start'])).toBe(
    `Cannot use DATA_DIR (${join(site.folder, DATA_DIR)}): ${reason}.\n`,
  )
})

// Root may write anywhere, so it runs this as the user "nobody", if that user can read the project.
const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {}
const run = (command, options = {}) =>
  spawnSync(process.execPath, [resolve('dist/cli.mjs'), command], { ...user, ...options })

test.skipIf(run('--help').status !== 0)('an unwritable DATA_DIR gets one clear line', async () => {
  const site = await emptySite()
  chmodSync(site.folder, 0o755)
  mkdirSync(site.dataDir, { mode: 0o555 })
  const { status, stdout, stderr } = run('start', {
    cwd: site.folder,
    env: { PORT: String(site.port) },
    encoding: 'utf8',
    timeout: 60_000,
  })
  expect([status, stdout + stderr]).toEqual([
    1,
    `Cannot use DATA_DIR (${site.dataDir}): permission denied.\n`,
  ])
})

test('a DATA_DIR that is served can be neither served again nor restored, until its server ends', async () => {
  const site = await (await emptySite()).start()
  await succeed(site, ['backup', 'all.tar.gz'])
  const inUse = `DATA_DIR (${site.dataDir}) is already in use by a running server or restore. Stop that one first.\n`
  expect(await refusal(site, ['start'], { env: { PORT: String(await freePort()) } })).toBe(inUse)
  expect(await refusal(site, ['restore', 'all.tar.gz'])).toBe(inUse)
  expect((await site.fetch('/api/health')).status).toBe(200)

  await site.stop('SIGKILL')
  await succeed(site, ['restore', 'all.tar.gz'])
})

test('a server compacts old typing, clears an interrupted restore, and adds no starter content to a used store', async () => {
  const site = await emptySite()
  const { client, lake, stop } = await serveStore(site)
  await client.create({ _id: 'drafts.a', _type: 'article' })
  for (const title of ['o', 'on', 'one']) await client.patch('drafts.a').set({ title }).commit()
  lake.database.run("UPDATE transactions SET timestamp = '2020-01-01T00:00:00.000Z'")
  await stop()
  writeFiles(site.dataDir, { '.unfinished-abc/lake.sqlite': 'leads' })

  await site.start()
  await expect.poll(() => site.output).toContain('history.compacted merged=2')
  expect(await (await site.client()).fetch('*.title')).toEqual(['one'])
  expect(existsSync(join(site.dataDir, '.unfinished-abc'))).toBe(false)
})
