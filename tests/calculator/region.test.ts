// The calculator as a firm outside the United States sets it up.
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { writeAnswers } from '@/calculator/codec'
import { totalOf } from '@/calculator/stored-estimate'
import { anyAnswers } from '@/calculator/testing/examples'
import { askReport, newAddress, report } from '../leads/submit'
import { openOffice } from '../studio/office'
import { MAIL_TO, MailServer } from '../support/mail'
import { pdfPages } from '../support/pdf'
import { slowTest } from '../support/slow-test'
import { openStudio } from '../support/studio'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { wordingFor } from '@/wording/catalogs'
import { translator } from '@/wording/translate'

const mail = await MailServer.start()
afterAll(() => mail.stop())
const office = openOffice(async () => ({ ...mail.env, LEAD_RATE_LIMIT: '0' }))

const RATES = {
  ransomPerEndpoint: 1000,
  outsourcedItHourly: 90,
  securityHourly: 180,
  itSalary: 52_000,
}
const spaced = (text: string) => text.replace(/\s+/g, ' ')
const leadOf = (email: string) =>
  office.client.withConfig({ dataset: 'leads' }).fetch('*[email == $email][0]', { email })
const pdfAt = async (url: string) =>
  pdfPages(
    await (
      await office.site.fetch(url.replace('/loss-calc-result', '/api/report/pdf'))
    ).arrayBuffer(),
  )

/** Resolves once the site shows the change. */
async function publish(calculator: object, settings: object = {}) {
  const heading = `Version ${Math.random()}`
  await office.client
    .transaction()
    .patch('settings', { set: settings })
    .patch('calculatorPage', { set: { ...calculator, heading } })
    .commit()
  await expect.poll(() => office.site.text('/calculator')).toContain(heading)
}

const british = {
  language: 'en-GB',
  country: 'GB',
  currency: 'GBP',
  revenue: '£1,200,000',
  unclear: '1.200',
  salary: '£41,600',
  phone: '020 7946 0958',
  total: '£61,012.80',
}
const german = {
  language: 'de',
  country: 'DE',
  currency: 'EUR',
  revenue: '1.200.000',
  unclear: '1,200',
  salary: '41.600,00 €',
  phone: '030 901820',
  total: '61.012,80 €',
}
const TITLE = 'a site in $currency takes $revenue and $phone, and shows no dollar sign anywhere'
test.each([british])(TITLE, calculateAbroad)
slowTest.each([german])(TITLE, calculateAbroad)

async function calculateAbroad(given: typeof british) {
  const { language, country, currency, total } = given
  await publish({ currency, rates: { ...RATES, ransomPerEndpoint: 1 } }, { language, country })
  const { page, problems } = await office.visitor({ reducedMotion: 'reduce' })
  const scripts: Promise<string>[] = []
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()))
  const hasPhoneData = async () =>
    (await Promise.all(scripts)).some((code) => code.includes('country_calling_codes'))
  const t = translator(wordingFor(language))
  await page.goto('/calculator')
  const seen = [await page.locator('main').innerText()]
  await page.getByRole('button', { name: t('calculator.start') }).click()
  const answer = async (name: string, text: string) => {
    await page.locator(`dialog [name=${name}]`).fill(text)
    seen.push(await page.locator('dialog').innerText())
    await page.keyboard.press('Enter')
  }
  await answer('employees', '12')
  await answer('computers', '15')
  await answer('revenue', given.unclear)
  await page
    .getByText(t('calculator.hint.digits', { label: '', example: given.revenue.replace('£', '') }))
    .waitFor()
  await answer('revenue', given.revenue)
  await answer('salary', given.salary)
  await page.getByRole('radio', { name: t('report.yes') }).press('Space')
  for (const next of ['measures', 'simulation', 'email'] as const) {
    await page.getByRole('button', { name: t('calculator.continue') }).press('Enter')
    await page.getByRole('heading', { name: t(`calculator.question.${next}`) }).waitFor()
  }
  const email = newAddress()
  await answer('email', email)
  expect(await hasPhoneData()).toBe(false)
  await answer('name', 'Jane Doe')
  // The page still has the earlier ransom, and must end up agreeing with the mail.
  await publish({ rates: RATES })
  await answer('phone', given.phone)
  await page.getByText(t('calculator.mail.sent', { email })).waitFor()
  expect(await hasPhoneData()).toBe(true)

  const results = [await page.locator('main').innerText()]
  await page.emulateMedia({ media: 'print' })
  results.push(await page.locator('article').innerText())
  await expect.poll(() => mail.find({ to: MAIL_TO, text: email })).toHaveLength(1)
  const [toProspect, toOwner] = [
    ...mail.find({ to: email }),
    ...mail.find({ to: MAIL_TO, text: email }),
  ]
  results.push(
    toProspect.text,
    toOwner.text,
    (await pdfPages(toProspect.attachments[0].content)).join(' '),
  )

  const staff = await office.staff('sales')
  await openStudio(staff.page, `/inbox/${(await leadOf(email))._id}`)
  const lead = staff.page.getByRole('article', { name: 'Lead' })
  await lead.getByText(total).waitFor()
  results.push(await lead.innerText())
  for (const text of results) expect(spaced(text)).toContain(total)

  await office.site.cli(['leads', 'export', 'leads.csv'])
  const csv = readFileSync(join(office.site.folder, 'leads.csv'), 'utf8')
  expect(csv).toMatch(new RegExp(`,61012.8,.*"${currency}"`))
  expect(
    [...seen, ...results, csv].join('\n').match(/.*(\$|dollar|\(USD\)).*/)?.[0],
  ).toBeUndefined()
  expect([...problems, ...staff.problems]).toEqual([])
}

test('page, PDF, mail and inbox agree to the cent, and a link keeps its figures when the rates change', async () => {
  const rate = fc.integer({ min: 0, max: 200_000 })
  const anyRates = fc.record({
    ransomPerEndpoint: rate,
    outsourcedItHourly: rate,
    securityHourly: rate,
    itSalary: rate,
  })
  const cases = fc.sample(fc.tuple(anyAnswers, anyRates, fc.constantFrom('USD', 'GBP', 'JPY')), {
    seed: 18,
    numRuns: 6,
  })
  // As commit a47d9c9 wrote it.
  const sent = [
    {
      total: '$140,529.60',
      url: '/loss-calc-result?employee_count=12&endpoint_count=15&annual_revenue=5200000&median_salary=75000&it_outsourced=true&it_sec_outsourced=true&auto_backups=false&sec_training=false&automated_sftwr_ptchng=false&nids=false&inc_resp_capable=false&date=2026-12-01',
    },
  ]
  for (const [answers, rates, currency] of cases) {
    await publish({ rates, currency }, { language: 'en-US' })
    const request = report({ ...writeAnswers(answers), rate_ransom: 1, currency: 'EUR' })
    const { url } = (await askReport(office.site, request)).body
    const total = totalOf(await leadOf(request.email))
    await expect
      .poll(() => mail.find({ to: request.email })[0]?.subject)
      .toBe(`Your ransomware cost report: ${total}`)
    sent.push({ total, url })
  }
  for (const { total, url } of sent) {
    expect(await office.site.text(url)).toContain(`>${total}</span>`)
    expect((await pdfAt(url))[0]).toContain(`one attack ${total} `)
  }
})

test('the switch takes the calculator and every link to it off the site, and sent reports still open', async () => {
  const { site, client } = office
  const link = {
    _type: 'siteLink',
    _key: 'a',
    label: 'Work it out',
    href: `${site.url}/Calculator/`,
  }
  const paths = [
    '/',
    '/blog/protect-your-org-risk-assessment',
    '/loss-calc-result?downtime=8',
    '/loss-calc-result?downtime=x',
  ]
  const linking = async () =>
    (await Promise.all(paths.map((path) => site.text(path)))).map((html) =>
      /href="[^"]*\/calculator\/?"/i.test(html),
    )
  await publish({}, { menu: [link], 'calculatorCall.heading': 'An invitation' })
  expect(await linking()).toEqual([true, true, true, true])

  await client.patch('calculatorPage').set({ hidden: true }).commit()
  await expect.poll(async () => (await site.fetch('/calculator')).status).toBe(404)
  expect(await linking()).toEqual([false, false, false, false])
  expect(await site.text('/')).not.toContain('An invitation')
  expect((await askReport(site, report())).status).toBe(404)
  expect(await pdfAt('/loss-calc-result?downtime=8')).toHaveLength(3)
})
