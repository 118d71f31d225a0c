import { readFileSync } from 'node:fs'
import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { contact, filesHolding, leadFrom, leadsOf, message, newAddress } from '../leads/submit'
import { launchBrowser, newVisitor, ORDINARY_BROWSER as userAgent } from '../support/browser'
import { Site } from '../support/site'
import { newStaff, openStudio } from '../support/studio'

const articles = ['/blog/what-is-phishing', '/blog/hacker-methodology']

let site: Site
let browser: Browser
beforeAll(async () => {
  ;[site, browser] = await Promise.all([Site.start({ TRUST_PROXY: '1' }), launchBrowser()])
})
afterAll(async () => {
  await browser.close()
  await site.remove()
})

const report = (path: string, headers: object = {}) =>
  site.fetch('/api/visit', {
    method: 'POST',
    headers: { 'User-Agent': userAgent, ...headers },
    body: JSON.stringify({ path }),
  })
const campaigns = async () =>
  (await leadsOf(site)).fetch('array::unique(*[_type == "visitCounts"].campaigns[].name)')

test('a tagged link, two articles and an inquiry are credited, and leave no trace of the visitor', async () => {
  const extraHTTPHeaders = { 'X-Forwarded-For': '198.51.100.23' }
  const { page, context, problems } = await newVisitor(browser, site, {
    userAgent,
    extraHTTPHeaders,
  })
  for (const href of [
    `${articles[0]}?utm_source=news&utm_campaign=spring`,
    articles[1],
    '/contact',
  ])
    await Promise.all([page.waitForResponse('**/api/visit'), page.goto(href)])
  const email = newAddress()
  for (const [name, value] of Object.entries({ name: 'Una', email, message: 'Hello' }))
    await page.locator(`#contact [name=${name}]`).fill(value)
  await Promise.all([
    page.waitForResponse('**/api/contact'),
    page.getByRole('button', { name: /^Send/ }).click(),
  ])
  expect((await leadFrom(site, email)).source).toMatchObject({
    firstPage: articles[0],
    lastArticle: articles[1],
    utm: { campaign: 'spring' },
  })
  expect(await context.cookies()).toEqual([])
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(
    /spring|blog/,
  )
  const steps = () =>
    leadsOf(site).then((leads) => leads.fetch('*[_type == "visitCounts"][0].steps'))
  await page.goto('/calculator')
  await page
    .getByRole('button', { name: /^(Start|Calculate|Begin)/ })
    .first()
    .click()
  await expect.poll(steps).toEqual([{ name: 'employees', count: 1 }])

  const staff = await newStaff(browser, site, await site.addUser('sales'), { userAgent })
  await openStudio(staff.page, '/visitors')
  await staff.page.getByText('1 visit, 1 lead, 0 won').waitFor()
  const [download] = await Promise.all([
    staff.page.waitForEvent('download'),
    staff.page.getByRole('button', { name: 'Download CSV' }).click(),
  ])
  const csv = readFileSync(await download.path(), 'utf8')
  for (const row of [
    '"Campaigns","spring"',
    '"Sources","news"',
    ...articles.map((href) => `"Pages","${href}"`),
  ])
    expect(csv).toContain(`${row},1,1,0`)
  expect(filesHolding(site, '198.51.100.23')).toEqual([])

  await Promise.all([
    staff.page.waitForResponse('**/api/visit'),
    staff.page.goto('/?utm_campaign=staff'),
  ])
  const uncounted = [
    { 'Sec-GPC': '1' },
    { 'User-Agent': 'Googlebot/2.1' },
    { 'Sec-Purpose': 'prefetch' },
    { Cookie: '__prerender_bypass=1' },
  ]
  for (const headers of uncounted)
    expect((await report('/?utm_campaign=no', headers)).status).toBe(204)
  await report('/?utm_campaign=last')
  await expect.poll(campaigns).toContain('last')
  expect((await campaigns()).sort()).toEqual(['last', 'spring'])
  expect([...problems, ...staff.problems]).toEqual([])
})

test('a message that is corrected after a lost reply is one lead, with the last text', async () => {
  const headers = { 'Idempotency-Key': 'one', 'Idempotency-Replace': 'true' }
  const first = message({ phone: '202 555 0100' })
  await contact(site, first, headers)
  await contact(site, { ...first, phone: '', message: 'Corrected.' }, headers)
  const lead = await leadFrom(site, first.email)
  expect([lead.message, lead.phone]).toEqual(['Corrected.', undefined])
})

test('counts outlast a restart, and one switch ends the counting and its notice', async () => {
  await report('/?utm_campaign=restart')
  await site.restart()
  expect(await campaigns()).toContain('restart')
  expect(await site.text('/privacy')).toContain('How we count visits')
  await (await site.client()).patch('privacyPage').set({ omitArrival: true }).commit()
  await expect.poll(() => site.text('/privacy')).not.toContain('How we count visits')
  await report('/?utm_campaign=off')
  await site.restart()
  expect(await campaigns()).not.toContain('off')
})
