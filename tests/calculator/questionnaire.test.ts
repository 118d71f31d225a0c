// What Cypress cannot do or see: the Tab key, reloads, the security policy, a site without mail.
import { createRequire } from 'node:module'
import type { Browser, BrowserContextOptions, Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { askReport, leadsFrom, report } from '../leads/submit'
import { launchBrowser, newVisitor } from '../support/browser'
import { MailServer } from '../support/mail'
import { pdfPages } from '../support/pdf'
import { slowTest } from '../support/slow-test'
import { Site } from '../support/site'
import { holdLongTimers } from '../support/timers'
import { translatePage } from './translator'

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
  mail.refusal = undefined
  await visitor.context.close()
  expect(visitor.problems).toEqual([])
})
afterAll(() => Promise.all([browser?.close(), site?.remove(), mail?.stop()]))

const button = (name: string) => page.getByRole('button', { name })
const sees = (text: string | RegExp) => page.getByText(text).first().waitFor()
const total = () => page.locator('dt:text("Estimated cost") + dd').innerText()

const question = () => page.locator('dialog[open] h2').innerText()
const field = (name: string) => page.locator(`#contact [name=${name}]`)
const PHONE = { width: 360, height: 640 }

async function expectOnScreen(text: string) {
  const isOnScreen = (element: Element) => {
    const { top, bottom } = element.getBoundingClientRect()
    return top >= 0 && bottom <= innerHeight
  }
  await expect.poll(() => page.getByText(text).evaluate(isOnScreen)).toBe(true)
}

async function useAddress(email: string) {
  await button('Use another address').click()
  await page.locator('dialog input').fill(email)
  await page.keyboard.press('Enter')
}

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
    await page.keyboard.press('Escape')
    expect(await page.locator(':focus').innerText()).toBe('Resume the calculator')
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

  test.each(['mouse', 'touch'])(
    'who presses twice by %s moves one step, and changes no answer',
    async (by) => {
      await arrive({ viewport: PHONE, hasTouch: by === 'touch' })
      const pressTwice = async (name: string) => {
        const { x, y, height } = (await button(name).boundingBox())!
        const at = { x: x + 20, y: y + height / 2 }
        if (by === 'mouse') return page.mouse.dblclick(at.x, at.y)
        // The times are given, so that a busy machine cannot pull the two taps apart.
        const input = await visitor.context.newCDPSession(page)
        const now = Date.now() / 1000
        for (const [index, type] of (
          ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const
        ).entries()) {
          const touchPoints = type === 'touchStart' ? [at] : []
          await input.send('Input.dispatchTouchEvent', {
            type,
            touchPoints,
            timestamp: now + index * 0.05,
          })
        }
      }
      await start()
      for (const text of ['12', '15', '5200000', '75000']) {
        await page.locator('dialog input:focus').fill(text)
        const asked = await question()
        await pressTwice('Continue')
        await expect.poll(question).not.toBe(asked)
      }
      expect(await page.locator('dialog :checked').count()).toBe(0)
      await page.getByLabel('Yes').check()
      await pressTwice('Continue')
      await expect.poll(question).toContain('in place')
      expect(await page.locator('dialog :checked').count()).toBe(0)
    },
  )

  test('moves between questions with the browser’s Back and Forward, and is not held there', async () => {
    await arrive()
    await page.goto('/contact')
    await page.goto('/calculator')
    await start()
    await answer('12', '15')
    await page.reload()
    await sees('annual revenue')
    await page.goBack()
    await expect.poll(question).toContain('computers')
    await page.goForward()
    await expect.poll(question).toContain('revenue')
    await button('Back').click()
    await page.waitForFunction(() => history.state.calculatorDepth === 2)
    await page.goBack()
    await expect.poll(() => page.locator('dialog input').inputValue()).toBe('12')
    await page.goBack()
    await button('Resume the calculator').click()
    await page.keyboard.press('Escape')
    await page.waitForFunction(() => !history.state.calculatorDepth)
    await page.goBack()
    await page.waitForURL('/contact')
  })

  slowTest('whose browser translates the page always reads the current text', async () => {
    await arrive({ reducedMotion: 'no-preference' })
    await start()
    await page.evaluate(translatePage)
    await answer('12', '15')
    await page.keyboard.insertText('520')
    await page.keyboard.insertText('0000')
    await sees('That is $5,200,000 a year.')
    await sees('34%')
    await page.keyboard.press('Escape')
    await button('Resume the calculator').click()
    await answer('', '75000')
    await page.getByLabel('Yes').check()
    await button('Continue').click()
    await button('Continue').click()
    await button('Skip the animation').click()
    await page.keyboard.press('Enter')
    await answer('traduit@example.com', 'Zoé', '2025550142')
    await sees('Calculating lost revenue')
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await page.keyboard.press('Escape')
    await sees('on its way to traduit@example.com')
    await page.getByRole('switch', { name: 'Automated patching' }).check()
    await sees('Cost with 1 more measure $94,966.80')
    await button('Change: Computers').click()
    await page.locator('dialog input').fill('16')
    await page.keyboard.press('Enter')
    await sees('The ransom is for 9.6 endpoints')

    await button('Send message').click()
    await sees('Enter your email.')
    await page.getByRole('link', { name: 'Ask us about this result' }).click()
    const text = () => page.locator('main').textContent()
    await page.getByRole('switch', { name: 'Automated patching' }).uncheck()
    const translated = (await text())!.split('Clear my answers')[0]!
    await button('Send message').click()
    await sees('Form Submitted')
    await page.reload()
    await sees('The five expenses')
    await expect.poll(text).toContain(translated)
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

  test('who leaves while the report is being sent is stored once, and told so on returning', async () => {
    const email = 'hasty@example.com'
    await arrive({ viewport: PHONE })
    await page.route('**/api/report', (route) => void route.fetch(), { times: 1 })
    await finish(email)
    await expect.poll(() => leadsFrom(site, email)).toHaveLength(1)
    await page.getByRole('banner').getByRole('link').click()
    await page.waitForURL('/blog')
    await page.goBack()
    await sees(`on its way to ${email}`)
    expect(await total()).toBe('$140,529.60')
    expect(await leadsFrom(site, email)).toHaveLength(1)
  })

  test('on a phone sees that the report was not sent, and it goes when the network returns', async () => {
    const email = 'tunnel@example.com'
    await arrive({ viewport: PHONE })
    await describeFirm()
    await visitor.context.setOffline(true)
    await answer('', email, 'Sam', '2025550142')
    await expectOnScreen('We could not send your report')
    await visitor.context.setOffline(false)
    await sees(`on its way to ${email}`)
    expect(await leadsFrom(site, email)).toHaveLength(1)
  })

  test('is told when the address is refused or has had its share, and can give another', async () => {
    mail.refusal = { code: 550, text: 'no such user', to: 'typo@example.com' }
    await Promise.all([1, 2, 3].map(() => askReport(site, report({ email: 'full@example.com' }))))
    await arrive({ viewport: PHONE })
    await finish('typo@example.com')
    await expectOnScreen('the mail server refused typo@example.com')
    await useAddress('full@example.com')
    await sees('full@example.com has had as many reports')
    await useAddress('right@example.com')
    await sees('on its way to right@example.com')
    expect(mail.find({ to: 'right@example.com' })).toHaveLength(1)
  })

  test('who asks for the same report again, also after starting over, is told that it was sent', async () => {
    const email = 'again@example.com'
    await arrive()
    await finish(email)
    await sees(`on its way to ${email}`)
    await useAddress(email)
    await sees(`We already sent this report to ${email}`)
    await button('start over').click()
    await finish(email)
    await sees(`We already sent this report to ${email}`)
    expect(
      [await leadsFrom(site, email), mail.find({ to: email })].map(({ length }) => length),
    ).toEqual([1, 1])
  })

  test('finds the contact form follow a change, and cleared by starting over, but for their own edits', async () => {
    await arrive()
    await finish('cleared@example.com')
    await page.getByRole('link', { name: 'Ask us about this result' }).click()
    await field('name').fill('Luke')
    await button('Change: Measures in place').click()
    await page.getByRole('checkbox', { name: 'Automated patching' }).check()
    await button('Update the estimate').click()
    await expect.poll(() => field('message').inputValue()).toContain('$94,966.80')
    await button('start over').click()
    const values = ['name', 'email', 'phone', 'message'].map((name) => field(name).inputValue())
    expect(await Promise.all(values)).toEqual(['Luke', '', '', ''])
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toMatch(
      /cleared@|Čech|\$/,
    )
  })

  test('keeps them when the PDF fails, and can print the report, with their own date', async () => {
    // At any hour, one of these two zones has another date than UTC.
    const timezoneId = new Date().getUTCHours() < 11 ? 'Etc/GMT+12' : 'Pacific/Kiritimati'
    const today = () =>
      new Date().toLocaleDateString('en-US', { dateStyle: 'long', timeZone: timezoneId })
    const before = today()
    await arrive({ timezoneId })
    await finish('printer@example.com')
    await page.route('**/api/report/pdf?*', (route) => route.fulfill({ status: 503, body: 'Busy' }))
    await page.getByRole('link', { name: 'Download PDF' }).click()
    await sees('The PDF could not be downloaded')
    expect(await total()).toBe('$140,529.60')

    await sees('on its way')
    const mailed = await pdfPages(
      mail.find({ to: 'printer@example.com' })[0]!.attachments[0]!.content,
    )
    const printed = await pdfPages(await page.pdf())
    expect(printed).toHaveLength(3)
    const opening = `(${before}|${today()})Ransomware Cost Report.*140,529.60`.replaceAll(' ', '')
    for (const [first] of [mailed, printed])
      expect(first!.replaceAll(' ', '')).toMatch(new RegExp(opening))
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
