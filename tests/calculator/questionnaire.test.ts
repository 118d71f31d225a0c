// What Cypress cannot do or see: the Tab key, reloads, the security policy, a site without mail.
import { createRequire } from 'node:module'
import type { Browser, BrowserContextOptions, Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { leadsFrom } from '../leads/submit'
import { launchBrowser, newVisitor } from '../support/browser'
import { MailServer } from '../support/mail'
import { Site } from '../support/site'
import { holdLongTimers } from '../support/timers'

let site: Site
let mail: MailServer
let browser: Browser
let visitor: Awaited<ReturnType<typeof newVisitor>>
let page: Page

beforeAll(async () => {
  mail = await MailServer.start()
  ;[site, browser] = await Promise.all([
    Site.start({ LEAD_RATE_LIMIT: '0', ...mail.env }),
    launchBrowser(),
  ])
})
afterEach(async () => {
  await visitor.context.close()
  expect(visitor.problems).toEqual([])
})
afterAll(() => Promise.all([browser?.close(), site?.remove(), mail?.stop()]))

const button = (name: string) => page.getByRole('button', { name })
const sees = (text: string | RegExp) => page.getByText(text).first().waitFor()
const total = () => page.locator('dt:text("Estimated cost") + dd').innerText()

async function arrive(options: BrowserContextOptions = {}) {
  visitor = await newVisitor(browser, site, { reducedMotion: 'reduce', ...options })
  page = visitor.page
  await page.goto('/calculator')
}

async function start() {
  await page.waitForFunction(() =>
    Object.keys(document.querySelector('main button')!).join().includes('__react'),
  )
  await button('Start the calculator').click()
}

async function answer(...texts: string[]) {
  for (const text of texts) {
    await page.keyboard.insertText(text)
    await page.keyboard.press('Enter')
  }
}

/** By keyboard alone: outsourced IT and no measure, up to the simulation. */
async function describeFirm() {
  await start()
  await answer('12', '15', '5200000', '75000')
  await page.keyboard.press('Space')
  await page.keyboard.press('Enter')
  await page.locator('dialog [type=submit]:enabled').press('Enter')
}

async function finish(email: string) {
  await describeFirm()
  await page.keyboard.press('Enter')
  await answer(email, 'Łukasz Čech', '202 555 0142')
  await sees('Download PDF')
}

describe('in the questionnaire a visitor', () => {
  test('cannot tab out, and can close it, reload and go on where they were', async () => {
    await arrive()
    await start()
    await answer('12')
    await page.keyboard.insertText('1,5')
    for (const key of ['Tab', 'Shift+Tab']) {
      const stops = []
      for (let presses = 0; presses < 3; presses++) {
        await page.keyboard.press(key)
        stops.push(
          await page
            .locator('dialog :focus')
            .evaluate((stop: any) => stop.ariaLabel ?? (stop.name || stop.innerText)),
        )
      }
      expect(stops.toSorted()).toEqual(['Back', 'Close', 'computers'])
    }
    await sees('Computers must be a whole number')
    await page.keyboard.press('Escape')
    expect(await page.locator(':focus').innerText()).toBe('Resume the calculator')
    await page.keyboard.press('Enter')
    await page.reload()
    expect(await page.getByRole('textbox', { name: 'How many computers' }).inputValue()).toBe('1,5')
    await button('Back').click()
    expect(await page.locator(':focus').inputValue()).toBe('12')
  })

  test('gets the right keyboard on a phone, and can skip each animation', async () => {
    await arrive({ reducedMotion: 'no-preference', viewport: { width: 320, height: 568 } })
    const keyboard = () =>
      page.locator(':focus').evaluate((input: HTMLInputElement) => input.inputMode || input.type)
    const keyboards: string[] = []
    const answerEach = async (...texts: string[]) => {
      for (const text of texts) {
        keyboards.push(await keyboard())
        await answer(text)
      }
    }
    await (await page.evaluateHandle('window')).evaluate(holdLongTimers)
    await start()
    await answerEach('1', '1,000,000', '1000000000000', '10000000')
    await page.getByLabel('Yes').check()
    await button('Continue').click()
    await button('Continue').click()
    await button('Skip the animation').click()
    await page.keyboard.press('Enter')
    await answerEach('a.very.long.address.for.a.small.screen@example.com', 'Sam', '2025550142')
    expect(keyboards).toEqual(['numeric', 'numeric', 'numeric', 'numeric', 'email', 'text', 'tel'])

    await sees('Calculating employee time lost')
    expect(await axeViolations()).toEqual([])
    await button('Skip the animation').click()
    await sees('Your estimate')
    expect(await axeViolations()).toEqual([])
    await button('Skip the animation').click()
    await sees('The five expenses')
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320)
  })

  test('whose browser stores nothing still gets results', async () => {
    await arrive()
    await page.addInitScript(() =>
      Object.defineProperty(window, 'sessionStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError')
        },
      }),
    )
    await page.reload()
    await finish('private@example.com')
    expect(await total()).toBe('$140,529.60')
  })
})

describe('with their results a visitor', () => {
  test('can try measures, change an answer, have that mailed, and start over', async () => {
    const email = 'changer@example.com'
    await arrive()
    await finish(email)
    await page.getByRole('switch', { name: 'Automated patching' }).check()
    await sees('Cost with 1 more measure $94,966.80')
    await page.getByRole('switch', { name: 'Incident response' }).check()
    await sees('That saves $81,852.')
    expect(await total()).toBe('$140,529.60')

    await button('Change: Measures in place').click()
    await page.getByRole('checkbox', { name: 'Automated patching' }).check()
    await button('Update the estimate').click()
    expect(await total()).toBe('$94,966.80')
    expect(await page.locator(':focus').getAttribute('aria-label')).toBe(
      'Change: Measures in place',
    )
    await sees('has your earlier answers')
    await page.reload()
    expect(await total()).toBe('$94,966.80')
    expect(await leadsFrom(site, email)).toHaveLength(1)

    await button('Email the updated report').click()
    await expect
      .poll(() => mail.find({ to: email, text: 'report: $94,966.80' }), { timeout: 120_000 })
      .toHaveLength(1)

    await button('start over').click()
    await button('Start the calculator').waitFor()
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(email)
  })

  test('can ask about them without typing anything again', async () => {
    const email = 'asker@example.com'
    await arrive()
    await finish(email)
    await page.getByRole('link', { name: 'Ask us about this result' }).click()
    await button('Send message').click()
    await sees('Form Submitted')
    expect((await leadsFrom(site, email)).find(({ kind }) => kind === 'contact')).toMatchObject({
      name: 'Łukasz Čech',
      message: expect.stringContaining('$140,529.60'),
      source: { page: '/calculator' },
    })
  })

  test('can send again after an answer was lost, and is stored once', async () => {
    const email = 'unlucky@example.com'
    await arrive()
    await page.route('**/api/report', (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    })
    await finish(email)
    await sees('We could not send your report')
    expect(await total()).toBe('$140,529.60')
    expect(await axeViolations()).toEqual([])
    await button('Send again').click()
    await sees(`on its way to ${email}`)
    expect(await leadsFrom(site, email)).toHaveLength(1)
  })

  test('is promised no mail by a site that has none', async () => {
    await site.restart({ SMTP_URL: undefined, MAIL_FROM: undefined, MAIL_TO: undefined })
    await arrive()
    await describeFirm()
    await page.keyboard.press('Enter')
    expect(await page.locator('dialog').innerText()).not.toMatch(/send|email you/i)
    await answer('nomail@example.com', 'Sam', '2025550142')
    await sees('We have your details. Download the PDF')
    const download = page.waitForEvent('download')
    await page.getByRole('link', { name: 'Download PDF' }).click()
    expect((await download).suggestedFilename()).toBe('ransomware-cost-report.pdf')
  })
})

async function axeViolations() {
  await page.evaluate(createRequire(import.meta.url)('axe-core').source)
  const { violations } = await page.evaluate<any>('axe.run()')
  return violations.map(({ id, nodes }: any) => `${id}: ${nodes[0].target}`)
}
