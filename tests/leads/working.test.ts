// What a firm does with its leads: learn where they came from, sort them, and let them go.
import { readFileSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import type { Page } from 'playwright-core'
import { afterAll, expect, test } from 'vitest'
import { openOffice } from '../studio/office'
import { openStudio } from '../support/studio'
import { contact, message, newAddress } from './submit'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { ORDINARY_BROWSER } from '../support/browser'

const posted: any[] = []
/** Fails once, as a chat service may. */
const chat = createServer(async (request, response) => {
  response.writeHead(posted.push(JSON.parse(await text(request))) === 1 ? 500 : 200).end()
})
await once(chat.listen(0, '127.0.0.1'), 'listening')
afterAll(() => void chat.close())

const office = openOffice(async () => ({
  CHAT_WEBHOOK_URL: `http://127.0.0.1:${(chat.address() as any).port}/`,
  CHAT_FORMAT: 'slack',
}))
const leads = () => office.client.withConfig({ dataset: 'leads' })
const leadOf = (email: string) => leads().fetch('*[email == $email][0]', { email })

async function download(page: Page, name: string) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name }).click(),
  ])
  return readFileSync(await file.path(), 'utf8')
}

test('a lead knows how its visit began, with no cookie, and is announced in the chat', async () => {
  const { page, context } = await office.visitor({ userAgent: ORDINARY_BROWSER })
  const counted = page.waitForResponse('**/api/visit')
  await page.goto('/blog/what-is-phishing?utm_source=News&utm_campaign=spring&token=x', {
    referer: 'http://search.test/?q=secret',
  })
  await counted
  await page.getByRole('link', { name: 'Contact us' }).first().click()
  const email = newAddress()
  await page.waitForLoadState('networkidle')
  for (const [name, value] of Object.entries({ name: 'Jane', email, message: 'Hello @channel' }))
    await page.locator(`form [name=${name}]`).fill(value)
  await page.getByRole('button', { name: 'Send message' }).click()
  await page.getByText('Form Submitted').waitFor()

  const arrival = {
    firstPage: '/blog/what-is-phishing',
    lastArticle: '/blog/what-is-phishing',
    referrer: 'search.test',
    utm: { source: 'News', campaign: 'spring' },
  }
  expect((await leadOf(email)).source).toEqual({ page: '/contact', ...arrival })
  expect(await context.cookies()).toEqual([])
  await expect
    .poll(async () => (await leadOf(email)).deliveries.chat)
    .toMatchObject({ state: 'sent', attempts: 2 })
  expect(JSON.stringify(posted[1].blocks)).toContain('Hello [@]channel')
})

test('switched off, nothing is kept or stored, and the privacy notice follows', async () => {
  expect(await office.site.text('/privacy')).toContain('How we count visits')
  await office.client.patch('privacyPage').set({ omitArrival: true }).commit()
  await expect.poll(() => office.site.text('/privacy')).not.toContain('How we count visits')
  const { page } = await office.visitor()
  await page.goto('/privacy?utm_source=News', { waitUntil: 'networkidle' })
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0)
  const sent = message({ arrival: { firstPage: '/blog' } })
  await contact(office.site, sent)
  expect((await leadOf(sent.email)).source?.firstPage).toBeUndefined()
})

test('the owner filters, counts, exports, erases one person and sets an expiry', async () => {
  await leads().delete({ query: '*[_type == "lead"]' })
  const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString()
  const add = (name: string, days: number, fields: object) =>
    leads().create({
      _type: 'lead',
      kind: 'contact',
      status: 'new',
      name,
      email: 'ann@example.org',
      _createdAt: daysAgo(days),
      ...fields,
    })
  await add('Ann First', 30, {
    source: { service: 'Audit', firstPage: '/blog/a', referrer: 'search.test' },
    note: 'Called',
  })
  await add('Ann Again', 1, { kind: 'report', email: 'Ann@example.org' })
  await add('Bob Old', 500, {
    email: 'bob@example.org',
    status: 'won',
    source: { service: 'Audit' },
  })
  await add('Cy Recent', 2, { email: 'cy@example.org' })

  const { page, problems } = await office.staff('administrator')
  await openStudio(page, '/inbox')
  const list = page.getByRole('region', { name: 'Leads', exact: true })
  const names = async () =>
    (await list.getByRole('listitem').allInnerTexts()).map((row) => row.split('\n')[0])
  await page.getByText('4 leads, not counting spam. 1 won.').waitFor()
  expect(await page.getByRole('region', { name: 'By source' }).innerText()).toMatch(
    /Not recorded\s+3\s+1\s+search.test\s+1\s+0/,
  )

  await list.getByRole('button', { name: 'All', exact: true }).click()
  await list.getByRole('button', { name: 'Filters' }).click()
  await list.getByLabel('Service').selectOption('Audit')
  await expect.poll(names).toEqual(['Ann First', 'Bob Old'])
  await list.getByLabel('From').fill(daysAgo(100).slice(0, 10))
  await expect.poll(names).toEqual(['Ann First'])
  await page.getByText('1 lead within the filters').waitFor()
  expect((await download(page, 'Download this list')).match(/"(Ann|Bob|Cy) \w+"/g)).toEqual([
    '"Ann First"',
  ])
  await list.getByRole('button', { name: 'Clear the filters' }).click()
  await list.getByLabel('Kind').selectOption('report')
  await expect.poll(names).toEqual(['Ann Again'])

  await list.getByText('Ann Again').click()
  await page
    .getByRole('region', { name: '2 leads from this person' })
    .getByText('Ann First')
    .waitFor()
  expect(JSON.parse(await download(page, 'Download all their data'))).toMatchObject([
    { name: 'Ann Again' },
    { note: 'Called' },
  ])
  await page.getByRole('button', { name: 'Erase all their data' }).click()
  await page.getByRole('button', { name: 'Erase for good' }).click()
  const stored = () => leads().fetch('*[_type == "lead"] | order(name).name')
  await expect.poll(stored).toEqual(['Bob Old', 'Cy Recent'])

  await page.getByRole('button', { name: 'Set an expiry' }).click()
  await page.getByLabel('Erase a lead, whatever').selectOption('12')
  await page.getByText('1 lead will be erased at once, with notes and history (1 won)').waitFor()
  expect(await stored()).toHaveLength(2)
  await page.getByRole('button', { name: 'Save, and erase 1 lead' }).click()
  await expect.poll(stored).toEqual(['Cy Recent'])
  await expect
    .poll(() => office.site.text('/privacy'))
    .toContain('erases an inquiry 12 months after')
  expect((await office.site.cli(['activity'])).stdout).toContain(
    'Set leads to expire after 12 months',
  )
  const sales = await office.site.client({ role: 'sales', dataset: 'leads' })
  await expect(sales.patch('leadExpiry').set({ months: 1 }).commit()).rejects.toMatchObject({
    statusCode: 403,
  })
  expect(problems).toEqual([])
})
