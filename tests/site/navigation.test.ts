import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Browser, Page } from 'playwright-core'
import sharp from 'sharp'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { launchBrowser, launchWithBackForwardCache, newVisitor } from '../support/browser'
import { focusRingContrast } from '../support/contrast'
import { slowTest } from '../support/slow-test'
import { Site } from '../support/site'

const ARTICLE = '/blog/what-is-phishing'

let site: Site
let browser: Browser

beforeAll(async () => {
  ;[site, browser] = await Promise.all([Site.start(), launchBrowser()])
})
afterAll(() => Promise.all([browser.close(), site.remove()]))

test('a link loads a page as the browser does: its skip link is first, and Back leads back', async () => {
  const { page, problems } = await newVisitor(browser, site)
  await page.goto(ARTICLE, { waitUntil: 'networkidle' })
  const title = await page.locator('h1').innerText()
  for (const anchor of ['a[href="#main"]', 'article nav a[href^="#"]']) {
    await page.locator(anchor).first().press('Enter')
    const left = page.url()
    // A browser shows its own sign of loading only for such a request.
    const [request] = await Promise.all([
      page.waitForRequest('/blog'),
      page.getByRole('banner').getByRole('link', { name: 'Blog' }).press('Enter'),
    ])
    expect(request.isNavigationRequest()).toBe(true)
    await page.waitForURL('/blog')
    await page.keyboard.press('Tab')
    expect(await page.locator(':focus').innerText()).toBe('Skip to the content')
    await page.goBack()
    await page.waitForURL(left)
    expect(await page.locator('h1').innerText()).toBe(title)
  }
  expect(problems).toEqual([])
})

test('the menu of a phone opens and closes before the script has loaded', async () => {
  const { page } = await newVisitor(browser, site, { viewport: { width: 360, height: 700 } })
  await page.route('**/*.js', (route) => route.abort())
  await page.goto('/blog', { waitUntil: 'load' })
  await page.getByRole('button', { name: 'Menu' }).click()
  await page.getByRole('button', { name: 'Close the menu' }).click()
  expect(await page.locator('dialog').isVisible()).toBe(false)
})

test('on a phone, the link to a heading stays on the heading’s last line', async () => {
  const { page } = await newVisitor(browser, site, { viewport: { width: 360, height: 700 } })
  for (const path of [ARTICLE, '/blog/security-awareness-training']) {
    await page.goto(path)
    const drops = await page
      .locator('article [data-level] > a')
      .evaluateAll((links) =>
        links.map(
          (link) =>
            link.getBoundingClientRect().bottom -
            link.parentElement!.getBoundingClientRect().bottom,
        ),
      )
    expect(drops.length).toBeGreaterThan(3)
    expect(Math.max(...drops)).toBeLessThan(8)
  }
})

test('the menu works in a browser that has no commands for buttons', async () => {
  const { page } = await newVisitor(browser, site, { viewport: { width: 360, height: 700 } })
  await page.goto(ARTICLE)
  await page.evaluate(() => {
    for (const element of document.querySelectorAll('[commandfor], [closedby]'))
      for (const name of ['commandfor', 'closedby']) element.removeAttribute(name)
  })
  for (const close of [
    () => page.getByLabel('Close the menu').click(),
    () => page.mouse.click(5, 400),
  ]) {
    await page.getByRole('button', { name: 'Menu' }).click()
    expect(await page.locator('dialog').isVisible()).toBe(true)
    await close()
    expect(await page.locator('dialog').isVisible()).toBe(false)
  }
})

test('what is clicked and typed before React has arrived is not lost', async () => {
  const { context, problems } = await newVisitor(browser, site, { reducedMotion: 'reduce' })
  const before = async (path: string, act: (page: Page) => Promise<void>) => {
    const page = await context.newPage()
    let release = () => {}
    const held = new Promise<void>((resolve) => (release = resolve))
    await page.route('**/*.js', (route) => held.then(() => route.continue()))
    await page.goto(path, { waitUntil: 'domcontentloaded' })
    await act(page)
    release()
    return page
  }

  const services = await before('/services', async (page) => {
    await page.locator('a[data-service="Social Engineering"]').dblclick()
    await page.locator('[name=name]').fill('Ada')
  })
  await expect
    .poll(() => services.locator('[name=message]').inputValue())
    .toMatch(/social engineering/i)
  expect(await services.locator('[name=name]:focus').inputValue()).toBe('Ada')

  const calculator = await before('/calculator', (page) =>
    page.getByText('Start the calculator').click(),
  )
  await calculator.getByRole('dialog').waitFor()

  const blog = await before('/blog', (page) => page.getByRole('searchbox').fill('spoofing'))
  await blog.getByRole('list', { name: 'Search results' }).waitFor()

  const report = await before('/loss-calc-result', async (page) => {
    await page.evaluate(() => void (window.print = () => document.body.append('Printed once.')))
    await page.getByRole('button', { name: 'Print' }).click()
  })
  await expect.poll(() => report.locator('body').innerText()).toMatch(/(?<!once\.)Printed once\.$/)
  expect(problems).toEqual([])
})

test('a page is fetched while its link is pointed at, and that copy hides no later publish', async () => {
  const whole = await launchWithBackForwardCache()
  onTestFinished(() => whole.close())
  const { context, page, problems } = await newVisitor(whole, site)
  const client = await site.client()
  const protocol = await context.newCDPSession(page)
  const ready: string[] = []
  protocol.on('Preload.prefetchStatusUpdated', ({ status, prefetchUrl }) => {
    if (status === 'Ready') ready.push(new URL(prefetchUrl).pathname)
  })
  await protocol.send('Preload.enable')
  const link = page.getByRole('contentinfo').getByRole('link', { name: 'Privacy' })
  const pointAtLink = async () => {
    await page.goto(ARTICLE)
    ready.length = 0
    await link.hover()
    await expect.poll(() => ready).toContain('/privacy')
  }
  const followLink = async () => {
    await link.click()
    await page.waitForURL('/privacy')
    return page.evaluate(() => performance.getEntriesByType('navigation')[0].deliveryType)
  }

  await pointAtLink()
  expect(await followLink()).toBe('navigational-prefetch')

  await pointAtLink()
  await page.mouse.move(0, 300)
  await client.patch('privacyPage').set({ heading: 'Newer notice' }).commit()
  await expect.poll(() => site.text('/privacy')).toContain('Newer notice')
  await followLink()
  expect(await page.locator('h1').innerText()).toBe('Newer notice')
  expect(problems).toEqual([])
})

test('pointing at a link that redirects to another site makes no request there, and a click does', async () => {
  const asked: string[] = []
  const other = createServer((request, response) => {
    asked.push(request.url)
    response.end('Elsewhere')
  })
  await once(other.listen(0, '127.0.0.1'), 'listening')
  const whole = await launchWithBackForwardCache()
  onTestFinished(() => whole.close().then(() => void other.close()))
  const to = `http://127.0.0.1:${(other.address() as AddressInfo).port}/book`
  await (await site.client()).create({ _type: 'redirect', from: '/book', to })
  await expect
    .poll(async () => (await site.fetch('/book', { redirect: 'manual' })).status)
    .toBe(308)

  const { context, page } = await newVisitor(whole, site)
  const protocol = await context.newCDPSession(page)
  const outcomes: string[] = []
  protocol.on('Preload.prefetchStatusUpdated', ({ status }) => outcomes.push(status))
  await protocol.send('Preload.enable')
  await page.goto(ARTICLE)
  const link = page.getByRole('contentinfo').getByRole('link', { name: 'Privacy' })
  await link.evaluate((element) => element.setAttribute('href', '/book'))
  await link.hover()
  await expect.poll(() => outcomes.join()).toMatch(/Ready|Failure/)
  expect(asked).toEqual([])
  await link.click()
  await page.waitForURL(to)
})

test.each(['light', 'dark'] as const)(
  'in the %s theme, whatever the keyboard reaches has a ring of at least 3 : 1',
  async (colorScheme) => {
    const { page } = await newVisitor(browser, site, { colorScheme, reducedMotion: 'reduce' })
    for (const path of [ARTICLE, '/calculator', '/']) {
      await page.goto(path)
      await page.keyboard.press('Tab')
      const rings = await page.locator(':is(a, button, input, pre, summary):visible').evaluateAll(
        (stops, [measure]) =>
          stops.map((stop) => {
            stop.focus()
            return { text: stop.textContent, contrast: measure() }
          }),
        await page.evaluateHandle<[() => number]>(`[${focusRingContrast}]`),
      )
      expect(rings.length).toBeGreaterThan(5)
      for (const { text, contrast } of rings)
        expect(contrast, `${path} ${text}`).toBeGreaterThanOrEqual(3)
    }
    await page.locator('form[novalidate]').waitFor()
    for (const link of ['a[href="#main"]', 'a[data-message]']) {
      await page.locator(link).press('Enter')
      expect(await page.evaluate(focusRingContrast), link).toBeGreaterThanOrEqual(3)
    }
  },
)

slowTest('a page that Back brings back as it was left shows what later pages changed', async () => {
  const keeping = await launchWithBackForwardCache()
  const { page, problems } = await newVisitor(keeping, site, { reducedMotion: 'reduce' })
  const write = async (message: string, employees: string) => {
    await page.locator('form[novalidate] [name=message]').fill(message)
    await page.getByRole('button', { name: 'the calculator' }).click()
    await page.locator('dialog input').fill(employees)
    await page.keyboard.press('Escape')
    await page.waitForFunction(() => !history.state.calculatorDepth)
  }
  await page.goto('/calculator')
  await write('First thoughts', '12')
  await page.evaluate('window.isTheSamePage = true')
  await page.goto('/calculator?again')
  await write('Second thoughts', '34')

  // Playwright's locators do not follow a page out of that cache.
  const tools = await page.context().newCDPSession(page)
  const run = async (expression: string) =>
    (await tools.send('Runtime.evaluate', { expression }).catch(() => undefined))?.result.value
  await run('history.back()')
  const message = 'window.isTheSamePage && document.querySelector("[name=message]").value'
  await expect.poll(() => run(message)).toBe('Second thoughts')
  await run('document.querySelector("main [aria-haspopup]").click()')
  await expect.poll(() => run('document.querySelector("dialog input")?.value')).toBe('34')
  expect(problems).toEqual([])
  await keeping.close()
})

test.each([
  ['dark', '#111'],
  ['light', '#fff'],
])('a wide %s logo can be seen everywhere, and a phone’s header is one row', async (_, ink) => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="100"><path d="M20 20H280V80H20ZM320 20H580V80H320Z" fill="${ink}"/></svg>`
  const client = await site.client()
  const { _id } = await client.assets.upload(
    'image',
    await sharp(Buffer.from(svg)).png().toBuffer(),
  )
  await client.patch('settings').set({ 'logo.asset._ref': _id }).commit()
  await expect.poll(() => site.text('/')).toContain(_id.split('-')[1])
  const expectInkAndGround = async (picture: Buffer, name: string) => {
    const greys = await sharp(picture).removeAlpha().greyscale().raw().toBuffer()
    const share = greys.filter((grey) => grey > 128).length / greys.length
    expect(Math.min(share, 1 - share), name).toBeGreaterThan(0.2)
  }

  const { page } = await newVisitor(browser, site, { viewport: { width: 320, height: 700 } })
  for (const path of ['/', '/contact']) {
    await page.goto(path)
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme })
      const logos = await page.locator(`img[src*="${_id.split('-')[1]}"]:visible`).all()
      expect(logos).toHaveLength(2)
      for (const logo of logos)
        await expectInkAndGround(await logo.screenshot(), `${path} ${colorScheme}`)
    }
  }
  const name = page.getByRole('banner').getByText('Example Security')
  expect((await name.boundingBox())!.height).toBeLessThan(30)
  expect((await page.getByRole('banner').boundingBox())!.height).toBeLessThan(75)

  const fetchImage = async (path: string) => sharp(await (await site.fetch(path)).arrayBuffer())
  const corner = { left: 70, top: 68, width: 200, height: 36 }
  const social = (await fetchImage('/social/home.png')).extract(corner)
  await expectInkAndGround(await social.toBuffer(), 'social image')
  await expectInkAndGround(await (await fetchImage('/icon.png')).toBuffer(), 'icon')
})
