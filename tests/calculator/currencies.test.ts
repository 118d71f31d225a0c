import fc from 'fast-check'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { writeAnswers } from '@/calculator/codec'
import { anyAnswers, seeded } from '@/calculator/testing/examples'
import { askReport, leadFrom, report } from '../leads/submit'
import { launchBrowser, newVisitor } from '../support/browser'
import { MailServer } from '../support/mail'
import { pdfPages } from '../support/pdf'
import { Site } from '../support/site'
import { newStaff, openStudio } from '../support/studio'
import { readFileSync } from 'node:fs'

let site: Site
let mail: MailServer
let browser: Awaited<ReturnType<typeof launchBrowser>>
beforeAll(async () => {
  mail = await MailServer.start()
  ;[site, browser] = await Promise.all([Site.start(mail.env), launchBrowser()])
})
afterAll(async () => {
  await browser.close()
  await site.remove()
  await mail.stop()
})

const squeezed = (text: string) => text.replace(/\s/g, '')

test('screen, print, PDF, mail, Inbox and CSV agree in five currencies', async () => {
  const { page } = await newVisitor(browser, site)
  const staff = await newStaff(browser, site, await site.addUser('sales'))
  await openStudio(staff.page, '/inbox')
  const cases = fc.sample(anyAnswers, { ...seeded, numRuns: 10 })
  // Each currency, its worth in dollars as a round figure, and its decimals.
  for (const [currency, unit, decimals] of [
    ['USD', 1, 2],
    ['EUR', 0.9, 2],
    ['JPY', 150, 0],
    ['KRW', 1400, 0],
    ['KWD', 0.3, 3],
  ] as const) {
    const rates = {
      ransomPerEndpoint: 610 * unit,
      outsourcedItHourly: 150 * unit,
      securityHourly: 210 * unit,
      itSalary: 80_000 * unit,
    }
    await (await site.client()).patch('calculatorPage').set({ currency, rates }).commit()
    await expect
      .poll(() => site.text('/calculator'))
      .toContain(`ransomPerEndpoint\\":${rates.ransomPerEndpoint}`)
    for (const answers of cases.splice(0, 2)) {
      const body = report(
        writeAnswers({
          ...answers,
          employees: (answers.employees % 5000) + 1,
          revenue: (answers.revenue % 1e10) + 1000,
        }),
      )
      const { url } = (await askReport(site, body)).body
      const { total, _id } = await leadFrom(site, body.email)
      const digits = Number.isInteger(total) ? 0 : decimals
      expect(Number(total!.toFixed(decimals))).toBe(total)
      const shown = squeezed(
        total!.toLocaleString('en-US', {
          style: 'currency',
          currency,
          minimumFractionDigits: digits,
        }),
      )
      await page.goto(url)
      await expect.poll(() => mail.find({ to: body.email })).toHaveLength(1)
      const [{ text, attachments }] = mail.find({ to: body.email })
      const places = {
        screen: await page.locator('main').innerText(),
        print: (await pdfPages(await page.pdf()))[0],
        pdf: (await pdfPages(new Uint8Array(attachments[0].content)))[0],
        mail: text,
      }
      for (const [place, words] of Object.entries(places))
        expect(squeezed(words!), place).toContain(shown)
      await expect
        .poll(async () => squeezed(await staff.page.locator(`a[href$="${_id}"]`).innerText()))
        .toContain(shown)
      await site.cli(['leads', 'export', 'leads.csv'])
      expect(
        readFileSync(`${site.folder}/leads.csv`, 'utf8')
          .split('\r\n')
          .find((line) => line.includes(_id)),
      ).toContain(`,${total},"${currency}"`)
    }
  }
})
