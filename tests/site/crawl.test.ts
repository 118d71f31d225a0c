import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { launchBrowser, newVisitor } from '../support/browser'
import { focusRingContrast } from '../support/contrast'
import { Site } from '../support/site'
import { articlePaths, forms } from '../support/starter'

let site: Site
let browser: Browser

beforeAll(async () => {
  ;[site, browser] = await Promise.all([Site.start(), launchBrowser()])
})
afterAll(() => Promise.all([browser.close(), site.remove()]))

async function readPage() {
  for (const image of document.images) image.loading = 'eager'
  await Promise.allSettled([...document.images].map((image) => image.decode()))
  const meta = (name: string) =>
    document.querySelector<HTMLMetaElement>(
      `head meta[name="${name}"], head meta[property="${name}"]`,
    )?.content
  return {
    title: document.title,
    description: meta('description'),
    socialTitles: [meta('og:title'), meta('twitter:title')],
    socialImage: meta('og:image')!,
    canonical: document.querySelector<HTMLLinkElement>('head link[rel=canonical]')?.href,
    linkedData: JSON.parse(document.querySelector('[type="application/ld+json"]')!.textContent!),
    headings: document.querySelectorAll('h1').length,
    links: [...document.querySelectorAll<HTMLAnchorElement>('a[href], link[href]')].map(
      ({ href }) => href,
    ),
    ids: [...document.querySelectorAll('[id]')].map(({ id }) => id),
    brokenImages: [...document.images].filter((image) => !image.naturalWidth).map(({ src }) => src),
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    cutOff: [...document.querySelectorAll('article [role=group]')]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => box.textContent),
  }
}

test('a crawl from the home page finds every page whole, at 320 px, with nothing from another host', async () => {
  const { page, problems } = await newVisitor(browser, site, {
    viewport: { width: 320, height: 700 },
  })
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()))
  const paths = new Set(['/'])
  const anchors = new Set<string>()
  const linkedAnchors = new Set<string>()
  const titles: string[] = []

  for (const path of paths) {
    const answer = await site.fetch(path)
    expect(answer.status, path).toBe(200)
    await answer.arrayBuffer()
    if (!answer.headers.get('content-type')!.startsWith('text/html')) continue

    await page.goto(path)
    const found = await page.evaluate(readPage)
    expect(found, path).toMatchObject({
      title: expect.stringMatching(/. \| Example Security$/),
      description: expect.stringMatching(/.{30}/),
      socialTitles: Array(2).fill(found.title.replace(' | Example Security', '')),
      canonical: site.url + path,
      linkedData: { '@context': 'https://schema.org' },
      headings: 1,
      brokenImages: [],
      overflow: 0,
      cutOff: [],
    })
    titles.push(found.title)
    for (const id of found.ids) anchors.add(`${path}#${id}`)
    for (const url of [...found.links, found.socialImage].map((link) => new URL(link))) {
      if (url.origin !== site.url) continue
      paths.add(url.pathname)
      if (url.hash) linkedAnchors.add(url.pathname + decodeURIComponent(url.hash))
    }
  }

  expect(problems).toEqual([])
  expect([...linkedAnchors].filter((anchor) => !anchors.has(anchor))).toEqual([])
  expect(new Set(titles).size).toBe(titles.length)
  const expected = [
    '/services',
    '/contact',
    '/calculator',
    '/privacy',
    '/feed.xml',
    '/social/home.png',
  ]
  expect([...paths]).toEqual(
    expect.arrayContaining([...expected, ...articlePaths.map((path) => `/blog/${path}`)]),
  )
})

test('every kind of page reads without JavaScript, and the search and the menu work', async () => {
  const { page, problems } = await newVisitor(browser, site, {
    javaScriptEnabled: false,
    viewport: { width: 375, height: 700 },
  })
  const pages = [
    '/',
    '/services',
    '/blog',
    '/blog/what-is-phishing',
    '/contact',
    '/privacy',
    '/calculator',
  ]
  for (const path of [...pages, '/loss-calc-result', '/form/onboarding', '/none', '/blog/none']) {
    await page.goto(path)
    expect(await page.locator('h1').isVisible(), path).toBe(true)
    expect((await page.locator('main').innerText()).length, path).toBeGreaterThan(100)
  }
  await page.getByRole('searchbox').fill('spoofing')
  await page.keyboard.press('Enter')
  await page
    .getByRole('list', { name: 'Search results' })
    .getByText('ARP spoofing')
    .first()
    .waitFor()
  await page.getByRole('button', { name: 'Menu' }).click()
  await page.mouse.click(5, 400)
  await page.getByRole('dialog').waitFor({ state: 'hidden' })
  await page.getByRole('button', { name: 'Menu' }).click()
  await page.getByRole('dialog').getByRole('link', { name: 'Services' }).click()
  await page.waitForURL('/services')
  expect(problems).toEqual([])
})

test('a video and a post load only on a click, in a sandbox that the policy allows', async () => {
  const { context, page, problems } = await newVisitor(browser, site)
  await context.route(/^https:/, (route) =>
    route.fulfill({ contentType: 'text/html', body: 'Third party' }),
  )
  const referrers: (string | undefined)[] = []
  page.on('request', (request) => {
    if (request.url().startsWith('https:')) referrers.push(request.headers().referer)
  })
  // The report sends no referrer, but YouTube needs one from the pages that follow it.
  await page.goto('/loss-calc-result')
  for (const [path, name] of [
    ['what-is-phishing', /Play the video/],
    ['security-awareness-training', /Load the post/],
  ] as const) {
    await page.getByRole('banner').getByRole('link', { name: 'Blog' }).click()
    await page.locator(`main li a[href="/blog/${path}"]`).first().click()
    await page.waitForURL(`/blog/${path}`, { waitUntil: 'networkidle' })
    await page.locator('summary', { hasText: name }).focus()
    expect(problems).toEqual([])
    await page.keyboard.press('Enter')
    await page.frameLocator('iframe[sandbox][src]').getByText('Third party').waitFor()
    expect(problems.splice(0)).toEqual([expect.stringContaining('Another host: https://')])
    expect(await page.evaluate(focusRingContrast)).toBeGreaterThanOrEqual(3)
  }
  expect(referrers).toEqual([`${site.url}/`, `${site.url}/`])
})

test('a questionnaire with a real address is framed, and its answers get through', async () => {
  const { context, page, problems } = await newVisitor(browser, site)
  const pages = {
    'https://form.jotform.com/*':
      '<form method="post" action="https://submit.jotform.com/1"><button>Submit</button></form>',
    'https://submit.jotform.com/*': 'Thank you',
  }
  for (const [address, body] of Object.entries(pages))
    await context.route(address, (route) => route.fulfill({ contentType: 'text/html', body }))
  await (
    await site.client()
  )
    .patch({ query: '*[_type == "externalForm"]' })
    .set({ form_url: 'https://form.jotform.com/1' })
    .commit()

  for (const { path, name, height } of forms) {
    await expect.poll(() => site.text(`/form/${path}`)).toContain('<iframe')
    await page.goto(`/form/${path}`)
    const frame = page.locator(`iframe[title="${name}"]`)
    expect(await frame.boundingBox()).toMatchObject({ height })
    await page.locator('a[target=_blank]', { hasText: 'Open it in a new tab' }).waitFor()
    await frame.contentFrame().getByRole('button').click()
    await frame.contentFrame().getByText('Thank you').waitFor()
  }
  expect(problems.filter((problem) => !problem.startsWith('Another host'))).toEqual([])
})

test('a search that hangs shows as loading, then as failed, and can be tried again', async () => {
  const { page } = await newVisitor(browser, site)
  await page.clock.install()
  await page.goto('/blog?q=phising', { waitUntil: 'networkidle' })
  const status = expect.poll(() => page.locator('main [role=status]').innerText())
  await status.toMatch(/^Showing results for “phishing”. \d+ articles found$/)

  await page.route('**/api/search?*', () => {}, { times: 1 })
  await Promise.all([
    page.waitForRequest('**/api/search?*'),
    page.getByRole('searchbox').fill('equifax'),
  ])
  await status.toBe('Searching…')
  await page.locator('[aria-label="Search results"][aria-busy=true]').waitFor()
  await page.clock.fastForward(10_000)
  await status.toBe('The search failed')
  expect(await page.getByRole('list', { name: 'Search results' }).count()).toBe(0)

  await page.getByRole('button', { name: 'Try again' }).click()
  await status.toBe('1 article found')
  expect(await page.locator(':focus').getAttribute('type')).toBe('search')
})

test('the keyboard reaches the content, the sidebar and a service', async () => {
  const { page } = await newVisitor(browser, site, {
    viewport: { width: 375, height: 700 },
    reducedMotion: 'reduce',
  })
  const focused = () =>
    page.evaluate(() => document.activeElement!.ariaLabel ?? document.activeElement!.textContent)
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  await page.goto('/services', { waitUntil: 'networkidle' })
  await press('Tab')
  expect(await focused()).toBe('Skip to the content')
  await press('Tab', 'Tab', 'Enter')
  expect(await focused()).toBe('Close the menu')
  await press('Tab')
  expect(await focused()).toBe('Home')
  await press('Escape')
  expect(await focused()).toBe('Menu')
  await press('Shift+Tab', 'Shift+Tab', 'Enter', 'Tab')
  expect(await focused()).toContain('Red Team Operations')
  await press('Enter')
  await expect.poll(() => page.locator('[name=message]').inputValue()).toMatch(/red team/i)
})

test('a wide table fits on a desktop, and on a phone is a list that is still read out as a table', async () => {
  const { context, page } = await newVisitor(browser, site)
  await page.goto('/blog/protect-your-org-risk-assessment')
  expect(await page.evaluate(readPage)).toMatchObject({ cutOff: [] })

  const tools = await context.newCDPSession(page)
  const readOut = async () => {
    const { nodes } = await tools.send('Accessibility.getFullAXTree')
    return nodes
      .filter(({ role }) => /^(columnheader|cell)$/.test(role?.value))
      .map(({ name }) => name?.value)
      .sort()
  }
  const onDesktop = await readOut()
  expect(onDesktop).toEqual(expect.arrayContaining(['Likelihood', 'A false invoice is paid']))
  await page.setViewportSize({ width: 360, height: 700 })
  const lefts = await page
    .locator('tbody td')
    .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().left))
  expect(new Set(lefts).size).toBe(1)
  expect(await readOut()).toEqual(onDesktop)
})

test('an article prints as its text alone, with no height forced on it', async () => {
  const { page } = await newVisitor(browser, site, { colorScheme: 'dark' })
  await page.goto('/blog/what-is-phishing')
  await page.emulateMedia({ media: 'print' })
  const printed = await page.evaluate(() => ({
    text: document.body.innerText,
    minHeight: getComputedStyle(document.body).minHeight,
    ink: getComputedStyle(document.querySelector('h1')!).color,
  }))
  expect(printed.text).toContain('Four signs in one message')
  expect(printed.text).toMatch(/^Example Security/i)
  expect(printed.text).not.toMatch(/Related articles|RSS feed|Skip to/)
  expect(printed.minHeight).toMatch(/^(0px|auto)$/)
  expect(Math.max(...printed.ink.match(/\d+/g)!.slice(0, 3).map(Number))).toBeLessThan(64)
})

test('robots.txt keeps crawlers out of the Studio and the APIs, and out of nothing else', async () => {
  const rules = [...(await site.text('/robots.txt')).matchAll(/^(Allow|Disallow): (.+)$/gm)]
  // By RFC 9309 the longest rule that matches decides, and "$" ends a path.
  const isAllowed = (path: string) =>
    rules
      .filter(([, , rule]) => `${path}$`.startsWith(rule))
      .sort((one, other) => other[2].length - one[2].length)[0][1] === 'Allow'
  const open = [
    '/api/picture/a',
    '/studio-tour',
    '/api-security',
    '/lakeside',
    '/lake/files/a.pdf',
    '/lake/images/a',
  ]
  const closed = ['/studio', '/studio/structure', '/studio?a=1', '/api/health', '/lake/v1/data']
  expect([...open, ...closed].filter(isAllowed)).toEqual(open)
})

test('robots, sitemap and security.txt name the public address, whatever Host is sent', async () => {
  const headers = { 'X-Forwarded-Host': 'other.example', 'X-Forwarded-Proto': 'https' }
  expect(await site.text('/robots.txt', { headers })).toContain(`Sitemap: ${site.url}/sitemap.xml`)
  const listed = [...(await site.text('/sitemap.xml', { headers })).matchAll(/<loc>(.*?)</g)].map(
    ([, url]) => url,
  )
  expect(listed).toEqual(
    [
      '/',
      '/services',
      '/blog',
      '/contact',
      '/privacy',
      ...articlePaths.map((path) => `/blog/${path}`),
    ].map((path) => site.url + path),
  )
  const security = await site.text('/.well-known/security.txt', { headers })
  expect(security).toContain('Contact: mailto:hello@example.com')
  expect(Date.parse(/^Expires: (.*)$/m.exec(security)![1])).toBeGreaterThan(Date.now())
  expect((await site.fetch('/favicon.ico')).headers.get('content-type')).toBe('image/png')
})

test.each([
  '/none',
  '/blog/none',
  '/form/none',
  '/index.html',
  '/index.php',
  '/about/team.aspx',
  '/blog/x.html',
  '/blog/web-2.0',
  '/blog/securing-asp.net',
  '/2019/tls-1.3',
  '/blog/page/9',
  '/blog/%E0%A4%A',
  '/%',
  '/hidden/search',
  '/_not-found',
])('%s is a whole page with status 404', async (path) => {
  const answer = await site.fetch(path)
  expect(answer.status).toBe(404)
  expect(await answer.text()).toMatch(
    /name="robots" content="noindex".*That page was not found.*<h1/s,
  )
})

test('a link to a missing file shows the site, though a program gets a plain 404', async () => {
  const { page } = await newVisitor(browser, site)
  for (const path of ['/brochure.pdf', '/uploads/2019/paper.docx', '/blog/rss.xml']) {
    expect(await site.text(path)).toBe('Not found')
    expect((await page.goto(path))?.status()).toBe(404)
    await page.getByText('That page was not found').waitFor()
  }
})

test.each([
  '/api/none',
  '/lake/none',
  '/lake',
  '/none.php',
  '/none.7z',
  '/blog/none.png',
  '/.env',
  '/_next/image?url=/',
  '/_next/static/none.js',
  '/social/none.png',
])('%s is a plain 404', async (path) => {
  const answer = await site.fetch(path)
  expect(answer.status).toBe(404)
  expect(answer.headers.get('content-type')).not.toContain('html')
})
