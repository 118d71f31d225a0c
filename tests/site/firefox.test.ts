// The main journeys in a second browser engine. The details are tested in Chromium.
// Playwright needs its own build of Firefox, so Puppeteer drives this one.
import { launch, type Browser, type Page } from 'puppeteer-core'
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest'
import { findFirefox } from '../../scripts/browsers.mjs'
import { leadFrom } from '../leads/submit'
import { article, paragraph } from '../support/articles'
import { Site } from '../support/site'

let site: Site
let browser: Browser
let page: Page
let errors: string[]

beforeAll(async () => {
  site = await Site.start()
  browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    timeout: 90_000,
    // Every host name resolves to this machine, so that the browser can reach no other.
    extraPrefsFirefox: { 'network.dns.forceResolve': '127.0.0.1', 'network.proxy.type': 0 },
  })
})
beforeEach(async () => {
  page = await (await browser.createBrowserContext()).newPage()
  page.setDefaultTimeout(60_000)
  await page.setViewport({ width: 1280, height: 900 })
  errors = []
  page.on('pageerror', (error) => errors.push(String(error)))
})
afterEach(async () => {
  await page.browserContext().close()
  // Firefox also reports a WebSocket that is closed while it connects, which is no script error.
  expect(errors.filter((error) => !/connection to (the server at )?ws:/.test(error))).toEqual([])
})
afterAll(() => Promise.all([browser?.close(), site?.remove()]))

const click = (selector: string) => page.locator(selector).click()
const textOf = (selector: string) => () =>
  page.$eval(selector, (element) => (element as HTMLElement).innerText)

async function typeInto(selector: string, text: string) {
  await click(selector)
  await page.keyboard.type(text)
}

function reactStarted() {
  return page.waitForFunction(() =>
    Object.keys(document.querySelector('main') ?? {}).some((key) => key.startsWith('__reactFiber')),
  )
}

test('a visitor on a phone opens the menu, searches the blog and reads an article', async () => {
  await (await site.client()).create(article('zebra', { content: [paragraph('About zebras.')] }))
  await expect.poll(() => site.text('/blog/zebra')).toContain('About zebras.')
  await page.setViewport({ width: 360, height: 640 })
  await page.goto(site.url)
  await click('[command=show-modal]')
  await Promise.all([page.waitForNavigation(), click('#site_menu a[href="/blog"]')])
  await reactStarted()
  await typeInto('[type=search]', 'zebras')
  const result = '[aria-label="Search results"] a[href="/blog/zebra"]'
  await page.waitForSelector(result)
  await Promise.all([page.waitForNavigation(), click(result)])
  await expect.poll(textOf('article')).toContain('About zebras.')
  const overflow = () => document.documentElement.scrollWidth - innerWidth
  expect(await page.evaluate(overflow)).toBeLessThanOrEqual(0)
})

test('a prospect sends a message', async () => {
  await page.goto(`${site.url}/contact`)
  await page.waitForSelector('form[novalidate]')
  const typed = { name: 'Łukasz Čech', email: 'fox@example.com', message: 'Please call me.' }
  for (const [name, text] of Object.entries(typed)) await typeInto(`form [name=${name}]`, text)
  await click('form [type=submit]')
  await expect.poll(textOf('main')).toContain('Form Submitted')
  expect(await leadFrom(site, typed.email)).toMatchObject(typed)
})

test('a prospect answers the calculator and gets a report', async () => {
  const answer = async (answers: Record<string, string>) => {
    for (const [name, text] of Object.entries(answers)) {
      await page.waitForSelector(`dialog [name=${name}]:focus`)
      await page.keyboard.type(text)
      await page.keyboard.press('Enter')
    }
  }
  await page.goto(`${site.url}/calculator`)
  await reactStarted()
  await click('button::-p-text(Start the calculator)')
  await answer({ employees: '12', computers: '15', revenue: '5200000', salary: '75000' })
  await page.waitForSelector('dialog [type=radio]:focus')
  await page.keyboard.press(' ')
  await page.keyboard.press('Enter')
  await page.waitForSelector('dialog [type=checkbox]')
  await page.waitForSelector('dialog [type=submit]:enabled')
  await page.focus('dialog [type=submit]')
  await page.keyboard.press('Enter')
  await page.waitForSelector('dialog [type=checkbox]', { hidden: true })
  await page.waitForSelector('dialog [type=submit]:enabled')
  await page.keyboard.press('Enter')
  await answer({ email: 'report@example.com', name: 'Ann Other', phone: '202 555 0142' })
  await expect.poll(textOf('main')).toMatch(/Estimated cost of one attack\s+\$\d/)
  await expect.poll(textOf('main')).toContain('Download PDF')
  await expect.poll(() => leadFrom(site, 'report@example.com')).toMatchObject({ name: 'Ann Other' })
})

test('an editor signs in, writes and publishes', async () => {
  const client = await site.client()
  await client.create(article('drafts.fox', { content: [paragraph('Written')] }))
  const { email, password } = await site.addUser('editor', 'Ed')
  const form = `${site.url}/studio/structure/__edit__fox,type=article`
  await page.goto(`${site.url}/lake/auth/sign-in?${new URLSearchParams({ origin: form })}`)
  await typeInto('[name=email]', email)
  await typeInto('[name=password]', password)
  await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')])

  await click('[contenteditable=true] [data-child-key=words]')
  await page.keyboard.press('End')
  await page.keyboard.type(' in Firefox.')
  const draftText = () => client.fetch('pt::text(*[_id == "drafts.fox"][0].content)')
  await expect.poll(draftText).toBe('Written in Firefox.')
  await click('[data-testid=action-publish]')
  await expect.poll(() => site.text('/blog/fox')).toContain('Written in Firefox.')
})
