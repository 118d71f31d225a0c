import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core'
import { chromiumFlags, findChromium, HEADLESS_SHELL } from '../../scripts/browsers.mjs'
import type { Site } from './site'

/** A test's page is gone before optimizing its code pays off, and collects garbage less often. */
const SHORT_LIVED = [
  '--js-flags=--no-turbofan --no-maglev --min-semi-space-size=64 --max-semi-space-size=128',
]

/** Headless Chromium calls itself so, and is not counted as a visitor. */
export const ORDINARY_BROWSER =
  'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0'

/** Plain Chromium. Unlike Cypress it keeps the security policy and HTTP/1.1's six connections. */
export function launchBrowser(flags = SHORT_LIVED) {
  return chromium.launch({
    executablePath: findChromium([HEADLESS_SHELL]),
    args: [...chromiumFlags, ...flags],
  })
}

/** The whole browser, where Back brings a page back as it was left, with its script still running. */
export function launchWithBackForwardCache() {
  return chromium.launch({
    executablePath: findChromium(),
    args: chromiumFlags,
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  })
}

/**
 * One person's browser, with cookies of its own. `problems` gathers, from all its tabs and frames,
 * uncaught errors, policy violations and requests to another host.
 */
export async function newVisitor(
  browser: Browser,
  site: Site,
  options: BrowserContextOptions = {},
) {
  const context = await browser.newContext({
    baseURL: site.url,
    viewport: { width: 1280, height: 900 },
    ...options,
  })
  context.setDefaultTimeout(60_000)
  const problems: string[] = []
  const ownHost = new URL(options.baseURL ?? site.url).host
  context.on('weberror', (event) => problems.push(`Uncaught: ${event.error().message}`))
  context.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) problems.push(`Policy: ${message.text()}`)
  })
  context.on('request', (request) => {
    const { protocol, host } = new URL(request.url())
    if (protocol.startsWith('http') && host !== ownHost)
      problems.push(`Another host: ${request.url()}`)
  })
  if (options.javaScriptEnabled !== false) context.on('page', awaitReactOnLoad)
  return { context, page: await context.newPage(), problems }
}

/** React starts after the `load` event, on a page that has it. */
export function reactStarted(page: Page) {
  return page.waitForFunction(
    () =>
      !document.querySelector('script[data-deferred^="/"]') ||
      Object.keys(document.querySelector('main') ?? {}).some((key) =>
        key.startsWith('__reactFiber'),
      ),
  )
}

/** A test that acts before React has started passes an earlier `waitUntil`. */
function awaitReactOnLoad(page: Page) {
  for (const name of ['goto', 'reload'] as const) {
    const load = page[name].bind(page) as (...given: any[]) => ReturnType<Page['reload']>
    page[name] = async (...given: any[]) => {
      const response = await load(...given)
      if ([undefined, 'networkidle'].includes(given.at(-1)?.waitUntil)) await reactStarted(page)
      return response
    }
  }
}

/** Through the real form, without loading the Studio. */
export async function signIn(page: Page, { email, password }: { email: string; password: string }) {
  await page.goto('/lake/auth/sign-in')
  const landing = new URL('/api/health', page.url()).href
  await page.goto(`/lake/auth/sign-in?origin=${encodeURIComponent(landing)}`)
  await page.locator('[name=email]').fill(email)
  await page.locator('[name=password]').fill(password)
  await page.keyboard.press('Enter')
  await page.waitForURL(landing)
}
