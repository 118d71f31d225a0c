import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, parse, relative, resolve } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { launchBrowser, newVisitor, signIn } from '../support/browser'
import { slowTest } from '../support/slow-test'
import { Site } from '../support/site'

function edit(file: string, from: string, to: string) {
  const text = readFileSync(file, 'utf8')
  expect(text).toContain(from)
  writeFileSync(file, text.replace(from, to))
}

/** The test edits the source and Next writes to `.next`, so it runs on a copy of the project. */
function copyProject(folder: string) {
  const isCopied = (path: string) => !/^(\.|node_modules|data)/.test(relative('.', path))
  cpSync('.', folder, { recursive: true, filter: isCopied })
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction')
  // Turbopack follows no link that leaves its root.
  const root = JSON.stringify(parse(folder).root)
  edit(join(folder, 'next.config.js'), 'turbopack: { root', `turbopack: { root: ${root}`)
}

slowTest(
  'in development, pages and the Studio run under the policy, and an edit hot-reloads',
  async () => {
    const site = await Site.create()
    onTestFinished(() => site.remove())
    const project = join(site.folder, 'project')
    copyProject(project)
    site.program = join(project, 'dist/cli.mjs')
    await site.start({}, ['--dev'])

    const { headers } = await site.fetch('/contact')
    expect(headers.get('x-content-type-options')).toBe('nosniff')
    expect(headers.get('content-security-policy')).toMatch(
      /^default-src 'none'; script-src 'self'( 'sha256-\S+')+ 'unsafe-eval';/,
    )

    const browser = await launchBrowser()
    onTestFinished(() => browser.close())
    const { page, problems } = await newVisitor(browser, site)
    await page.goto('/contact')
    // React adds a key to each element that it has hydrated.
    await page.waitForFunction(() =>
      Object.keys(document.querySelector('body > footer')!).some((key) =>
        key.startsWith('__react'),
      ),
    )
    await page.evaluate(() => Object.assign(window, { notReloaded: true }))
    const footer = join(project, 'components/layout/footer.tsx')
    edit(footer, '</footer>', '<p>Just edited</p></footer>')
    await page.getByText('Just edited').waitFor()
    expect(await page.evaluate(() => 'notReloaded' in window)).toBe(true)

    await signIn(page, await site.addUser('editor'))
    await site.fetch('/studio')
    await page.goto('/studio/structure')
    await page.getByText('Articles').first().waitFor()
    expect(problems).toEqual([])

    await page.goto('about:blank')
    edit(footer, '</footer>', '</broken>')
    await expect.poll(async () => (await site.fetch('/contact')).status).toBe(500)
    await page.goto('/contact')
    await page.getByText('footer.tsx').first().waitFor()
    expect(problems.filter((problem) => problem.startsWith('Policy'))).toEqual([])
  },
)
