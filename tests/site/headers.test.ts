import { afterAll, beforeAll, expect, test } from 'vitest'
import { pageStyle, sourceOf } from '@/platform/html-shell'
import { article } from '../support/articles'
import { launchBrowser, newVisitor } from '../support/browser'
import { VIEW_TRANSITIONS } from '@/server/http/site-script'
import { Site } from '../support/site'

let site: Site

beforeAll(async () => {
  site = await Site.start()
})
afterAll(() => site.remove())

async function policyOf(path: string, init?: RequestInit) {
  const policy = (await site.fetch(path, init)).headers.get('content-security-policy')!
  return Object.fromEntries(
    policy.split('; ').map((rule) => [rule.split(' ')[0], rule.split(' ').slice(1)]),
  )
}

const refusedForm = {
  method: 'POST',
  headers: { Accept: 'text/html' },
  body: new URLSearchParams({ name: 'No address' }),
}

test.each([
  ['/'],
  ['/blog?q=a'],
  ['/none'],
  ['/calculator'],
  ['/loss-calc-result?employee_count=x'],
  ['/api/contact', refusedForm],
])('%s has the strict policy', async (path, init = undefined) => {
  const policy = await policyOf(path, init)
  expect(policy['script-src'].filter((source: string) => !source.startsWith("'sha256-"))).toEqual([
    "'self'",
  ])
  expect(policy).toMatchObject({
    'default-src': ["'none'"],
    'style-src': ["'self'", init === refusedForm ? pageStyle.source : sourceOf(VIEW_TRANSITIONS)],
    'base-uri': ["'none'"],
    'frame-ancestors': ["'self'"],
    'frame-src': ['https://social.example.com', 'https://www.youtube-nocookie.com'],
  })
})

test("the Studio's policy allows no inline script, eval or other host's script", async () => {
  const { 'script-src': scripts, 'connect-src': connections } = await policyOf('/studio/structure')
  expect(scripts.join(' ')).toMatch(/^'self'( 'sha256-\S+')+$/)
  expect(connections.join(' ')).not.toContain('http')
})

test('a script that gets into a page does not run', async () => {
  const browser = await launchBrowser()
  const { page, problems } = await newVisitor(browser, site)
  await page.goto('/')
  await page.evaluate(() =>
    document.body.append(
      Object.assign(document.createElement('script'), { text: 'document.title = "Ran"' }),
    ),
  )
  await expect.poll(() => problems).toEqual([expect.stringContaining('Policy:')])
  expect(await page.title()).not.toBe('Ran')
  await browser.close()
})

test('frame hosts follow published content, and a browser that has the page gets the new policy', async () => {
  const etag = (await site.fetch('/contact')).headers.get('etag')!
  const video = (url: string) => ({ content: [{ _type: 'video', url }] })
  const form = (id: string, form_url: string) => ({
    _id: id,
    _type: 'externalForm',
    path: { current: id },
    form_url,
  })
  const client = await site.client()
  await client
    .transaction()
    .create(article('film', video('https://vimeo.com/1')))
    .create(form('drafts.hidden', 'https://draft.example.com/'))
    .create(form('outside', 'https://forms.example.com/a'))
    .create(form('plain', 'http://plain.example.com/'))
    .create(form('odd', "https://a;script-src*'/"))
    .commit()
  await expect
    .poll(async () => (await policyOf('/contact'))['frame-src'])
    .toEqual([
      'https://forms.example.com',
      'https://player.vimeo.com',
      'https://social.example.com',
      'https://www.youtube-nocookie.com',
    ])
  expect((await site.fetch('/contact', { headers: { 'If-None-Match': etag } })).status).toBe(200)
})

test('a page is compressed as asked, checked each time, and not sent again if unchanged', async () => {
  const get = (headers: Record<string, string>, method = 'GET') =>
    site.fetch('/blog', { headers, method })
  const plain = await get({ 'Accept-Encoding': 'identity' })
  const html = await plain.text()
  expect(plain.headers.get('cache-control')).toBe('no-cache')
  for (const encoding of ['br', 'gzip']) {
    const answer = await get({ 'Accept-Encoding': encoding })
    expect(answer.headers.get('content-encoding')).toBe(encoding)
    expect(await answer.text()).toBe(html)
  }
  expect((await get({ 'If-None-Match': plain.headers.get('etag')! })).status).toBe(304)
  const head = await get({ 'Accept-Encoding': 'identity' }, 'HEAD')
  expect(head.headers.get('content-length')).toBe(String(Buffer.byteLength(html)))
})

test("a page and React's data for it are cached separately", async () => {
  const typeOf = async (headers = {}) =>
    (await site.fetch('/services', { headers, redirect: 'follow' })).headers.get('content-type')
  for (let round = 0; round < 3; round++) {
    expect(await typeOf({ RSC: '1' })).toBe('text/x-component')
    expect(await typeOf()).toContain('text/html')
  }
})

test('scripts, styles and fonts are immutable', async () => {
  const html = await site.text('/')
  for (const asset of [
    /\/_next\/static\/[^" ]+\.js/,
    /\/_next\/static\/[^"]+\.css/,
    /\/_next\/static\/[^"]+\.woff2/,
  ]) {
    const { status, headers } = await site.fetch(asset.exec(html)![0])
    expect([status, headers.get('cache-control')]).toEqual([
      200,
      expect.stringContaining('immutable'),
    ])
  }
})

test("Next's internal headers cannot be sent from outside", async () => {
  const headers = {
    'x-middleware-subrequest': 'proxy:proxy:proxy:proxy:proxy',
    'x-matched-path': '/contact',
    'x-now-route-matches': '1',
  }
  const answer = await site.fetch('/hidden/search?q=a', { headers })
  expect(answer.status).toBe(404)
  expect([...answer.headers.keys()].filter((name) => /middleware|powered/.test(name))).toEqual([])
})

test('HSTS and Secure cookies come with an HTTPS address, and only then', async () => {
  const paths = [
    '/',
    '/none',
    '/api/health',
    '/studio',
    '/lake/auth/sign-in',
    '/lake/v1/data/query/production',
  ]
  const headerOn = (name: string) =>
    Promise.all(paths.map(async (path) => (await site.fetch(path)).headers.get(name)))
  const { email, password } = await site.addUser('editor')
  const sessionCookie = async () => {
    const init = {
      method: 'POST',
      headers: { Origin: site.url },
      body: new URLSearchParams({ email, password }),
    }
    return (await site.fetch('/lake/auth/sign-in', init)).headers.get('set-cookie')
  }
  expect(await headerOn('x-content-type-options')).toEqual(paths.map(() => 'nosniff'))
  expect(await headerOn('strict-transport-security')).toEqual(paths.map(() => null))
  expect(await sessionCookie()).not.toContain('Secure')
  expect((await site.fetch('/loss-calc-result')).headers.get('referrer-policy')).toBe('no-referrer')

  await site.restart({ SITE_URL: 'https://example.com' })
  expect(await headerOn('strict-transport-security')).toEqual(paths.map(() => 'max-age=31536000'))
  // The site is no trial now, so a password starts the set-up of two-factor authentication.
  expect(await sessionCookie()).toMatch(/^lake_sign_in=.*Secure/)
  expect(await site.text('/blog')).toContain(
    '<link rel="canonical" href="https://example.com/blog"/>',
  )
})

test('an idle connection stays open for longer than a proxy keeps it', async () => {
  for (const path of ['/', '/lake/v1/ping']) {
    const { headers } = await site.fetch(path)
    expect(Number(/timeout=(\d+)/.exec(headers.get('keep-alive') ?? '')?.[1])).toBeGreaterThan(120)
  }
})
