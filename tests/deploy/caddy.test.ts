// The site behind deploy/Caddyfile, in real Caddy, with a certificate from Caddy's own authority.
import { existsSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { picture } from '../commands/support'
import { message } from '../leads/submit'
import { openOffice } from '../studio/office'
import { startProgram } from '../support/program'
import { slowTest } from '../support/slow-test'
import { freePort } from '../support/site'
import { field, openDocument, openPreview, typeInto } from '../support/studio'

const domain = `firm.test:${await freePort()}`
const browser = { baseURL: `https://${domain}`, ignoreHTTPSErrors: true }
const office = openOffice(async () => ({ SITE_URL: browser.baseURL }))

let caddy: Awaited<ReturnType<typeof startProgram>>
beforeAll(async () => {
  const options = [
    'admin off',
    'local_certs',
    'skip_install_trust',
    'auto_https disable_redirects',
    'default_bind 127.0.0.1',
  ]
  caddy = await startProgram(
    'caddy',
    (folder) => {
      const text = `{\n${options.join('\n')}\n}\nimport "${resolve('deploy/Caddyfile')}"\n`
      writeFileSync(join(folder, 'Caddyfile'), text)
      const env = {
        DOMAIN: domain,
        UPSTREAM: `127.0.0.1:${office.site.port}`,
        XDG_DATA_HOME: folder,
      }
      return { args: ['run'], env }
    },
    async (folder) => existsSync(join(folder, 'caddy/certificates/local/firm.test/firm.test.json')),
  )
})
afterAll(() => caddy?.stop())

/** A visitor's tab, and the status of a request from it. */
async function visit() {
  const { page } = await office.visitor(browser)
  const home = await page.goto('/')
  const statusOf = (path: string, body?: object) =>
    page.evaluate(
      async ([path, body]) => {
        const post = body && {
          method: 'POST',
          body,
          headers: { 'Content-Type': 'application/json' },
        }
        return (await fetch(path, { ...post, cache: 'no-store' })).status
      },
      [path, JSON.stringify(body)],
    )
  return { home, statusOf }
}

test('two-factor authentication, live updates, an upload, preview and a lead work over TLS', async () => {
  const { page, context, problems } = await office.staff('administrator', 'Ada', browser)
  expect(await context.cookies()).toContainEqual(
    expect.objectContaining({ name: 'lake_session', secure: true }),
  )

  await office.addArticle('drafts.proxied')
  await openDocument(page, 'article', 'proxied')
  await office.client.patch('drafts.proxied').set({ title: 'From elsewhere' }).commit()
  await expect.poll(() => field(page, 'title').inputValue()).toBe('From elsewhere')
  const file = { name: 'cover.png', mimeType: 'image/png', buffer: await picture() }
  await page.getByTestId('image-input').locator('input[type=file]').setInputFiles(file)
  await expect
    .poll(() => office.client.fetch('*[_id == "drafts.proxied"][0].cover.asset->originalFilename'))
    .toBe('cover.png')

  const frame = await openPreview(page, '/blog/proxied', { type: 'article', id: 'proxied' })
  await typeInto(page, 'title', ' and here')
  await frame.getByRole('heading', { name: 'and here' }).waitFor()
  expect(problems).toEqual([])

  const { home, statusOf } = await visit()
  expect(home.headers()['strict-transport-security']).toContain('max-age')
  expect(await statusOf('/api/contact', message({ name: 'Through Caddy' }))).toBe(200)
  expect(await office.client.withConfig({ dataset: 'leads' }).fetch('*.name')).toContain(
    'Through Caddy',
  )
})

test('a visitor who comes during a restart waits, and gets the page', async () => {
  const { statusOf } = await visit()
  await office.site.stop()
  const [status] = await Promise.all([statusOf('/services'), office.site.start()])
  expect(status).toBe(200)
})

slowTest('ten minutes of mixed and idle traffic get no 502', { timeout: 900_000 }, async () => {
  await office.site.restart({ LEAD_RATE_LIMIT: '0' })
  const logFrom = caddy.output.length
  await office.addArticle('drafts.idle')
  const { page } = await office.staff('editor', 'Ed', browser)
  await openDocument(page, 'article', 'idle')
  const { statusOf } = await visit()
  const paths = ['/', '/blog', '/blog/what-is-phishing', '/api/search?q=phishing', '/api/health']
  // Node's default closes an idle connection after 5 seconds, Caddy after 120 and the site after 125.
  for (const seconds of [1, 5, 5, 6, 30, 60, 119, 120, 125, 130]) {
    await sleep(seconds * 1000)
    const requests = Array.from({ length: 4 }, () => [
      ...paths.map((path) => statusOf(path)),
      statusOf('/api/contact', message()),
    ])
    expect(new Set(await Promise.all(requests.flat()))).toEqual(new Set([200]))
    await office.client
      .patch('drafts.idle')
      .set({ title: `After ${seconds}` })
      .commit()
    await expect.poll(() => field(page, 'title').inputValue()).toBe(`After ${seconds}`)
  }
  expect(caddy.output.slice(logFrom)).not.toMatch(/"status":50\d/)
})
