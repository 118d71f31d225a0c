import { readFileSync } from 'node:fs'
import type { Browser, Page, Route } from 'playwright-core'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import type { Lead } from '@/model/leads/lead'
import { launchBrowser } from '../support/browser'
import { MAIL_TO, MailServer } from '../support/mail'
import { slowTest } from '../support/slow-test'
import { Site } from '../support/site'
import { newStaff, openStudio } from '../support/studio'
import { askReport, filesHolding, leadFrom, leadsFrom, leadsOf, newLead, report } from './submit'

let site: Site
let browser: Browser
let mail: MailServer
let page: Page
let problems: string[]
let firstLead: Lead

// One tab serves all the tests, as the Studio takes long to load.
beforeAll(async () => {
  ;[site, browser, mail] = await Promise.all([
    Site.start({ LEAD_RATE_LIMIT: '0' }),
    launchBrowser(),
    MailServer.start(),
  ])
  ;({ page, problems } = await newStaff(browser, site, await site.addUser('administrator')))
  await openStudio(page, '/inbox')
})
afterEach(() => expect(problems).toEqual([]))
afterAll(() => Promise.all([browser.close(), site.remove(), mail.stop()]))

const list = () => page.getByRole('region', { name: 'Leads', exact: true })
const opened = () => page.getByRole('article', { name: 'Lead' })
const names = () =>
  list()
    .getByRole('listitem')
    .locator('bdi')
    .allInnerTexts()
    .then((texts) => texts.filter((_, at) => at % 2 === 0))
const show = (folder: string) =>
  list().getByRole('group').getByRole('button', { name: folder }).click()
const press = (name: string) => opened().getByRole('button', { name }).click()
const search = (text: string) => page.getByLabel('Search the leads').fill(text)

async function open(name: string) {
  await list().getByRole('link', { name }).click()
  await opened().getByRole('heading', { name }).waitFor()
}

/** As after three days of failures, when only the owner can start the mail again. */
async function giveUpMailing(email: string) {
  const client = await leadsOf(site)
  const giveUp = async () => {
    const { _id, _rev, deliveries } = await leadFrom(site, email)
    expect(deliveries?.ownerMail?.failedAt).toBeDefined()
    return client
      .patch(_id)
      .ifRevisionId(_rev)
      .set({ 'deliveries.ownerMail.state': 'failed' })
      .commit()
  }
  await expect.poll(giveUp).toBeDefined()
}

test('the owner is warned that nobody is told, and sees leads arrive, newest first', async () => {
  await page.getByText('Nobody is being told of new leads.').waitFor()
  await list().getByText('No new leads.').waitFor()
  firstLead = await newLead(site, { name: 'Ann First', phone: '(202) 555-0199' })
  await newLead(site, { name: 'Łukasz Čech', email: 'l.cech@zubr.example', message: 'Phishing?' })
  await expect.poll(names).toEqual(['Łukasz Čech', 'Ann First'])
  await page.getByRole('link', { name: 'Inbox (2)' }).waitFor()

  await list().getByRole('link').first().press('Tab')
  const outline = () => getComputedStyle(document.activeElement!).outlineStyle
  expect(await page.evaluate(outline)).toBe('solid')
})

test('the owner reads a lead, with HTML as text, and can reply by mail', async () => {
  const message = '<img src=x onerror=alert(1)>\nSecond line'
  await newLead(site, {
    name: '<b>Bold</b>',
    email: "o'neil+x@example.co.uk",
    message,
    service: 'Red Team',
  })
  await open('<b>Bold</b>')
  expect(await opened().innerText()).toContain(message)
  expect(await opened().getByRole('region', { name: 'Details' }).innerText()).toContain('Red Team')
  expect(
    await page.locator('[aria-label=Lead], [aria-label=Leads]').locator('img, b').count(),
  ).toBe(0)
  const reply = await opened().getByRole('link', { name: 'Reply by mail' }).getAttribute('href')
  expect(decodeURIComponent(reply!)).toMatch(
    /^mailto:o'neil\+x@example\.co\.uk\?subject=.*\r\n\r\n> <img.*\r\n> Second line$/,
  )
})

test('the owner reads a report’s answers and total', async () => {
  const { body } = await askReport(site, report({ name: 'Pat Prospect', auto_backups: false }))
  await open('Pat Prospect')
  expect(await opened().innerText()).toMatch(/\$140,529\.60[^]*Annual revenue\s+\$5,200,000/)
  const link = opened().getByRole('link', { name: 'Open the report' })
  expect(await link.getAttribute('href')).toBe(site.url + body.url)
})

test('the owner files a lead by status and finds it by any part of what is known', async () => {
  await open('Łukasz Čech')
  await press('Contacted')
  await expect.poll(names).toEqual(['Pat Prospect', '<b>Bold</b>', 'Ann First'])
  await show('Contacted')
  await expect.poll(names).toEqual(['Łukasz Čech'])
  for (const [typed, ...found] of [
    ['2025550199', 'Ann First'],
    ['lukasz cech', 'Łukasz Čech'],
    ['red team', '<b>Bold</b>'],
    [' L.Cech@zubr.example ', 'Łukasz Čech'],
    ['"] nothing *'],
    ['ČECH phish', 'Łukasz Čech'],
  ]) {
    await search(typed!)
    await expect.poll(names).toEqual(found)
  }
  await page.getByLabel('Clear the search').click()
})

test('the owner’s note is saved, even if the server is down and they move on', async () => {
  await open('Ann First')
  await site.stop()
  await page.getByLabel('Your note').pressSequentially('Ring at 9:17')
  await opened().getByText('Saving…').waitFor()
  await list().getByRole('link', { name: 'Pat Prospect' }).click()
  await site.start(mail.env)
  await expect.poll(async () => (await leadFrom(site, firstLead.email)).note).toBe('Ring at 9:17')
  await newLead(site, { name: 'After Restart' })
  await expect.poll(names).toContain('After Restart')
  // The toast about the lost connection is no problem here.
  expect(problems.splice(0).filter((problem) => !/^Toast: .*connect/i.test(problem))).toEqual([])
})

test('a note that a colleague changes meanwhile is not overwritten, and both can be kept', async () => {
  const { _id, email } = await newLead(site, { name: 'Two Notes' })
  const client = await leadsOf(site)
  await open('Two Notes')
  // The colleague's save lands after the typing, as this tab reads the lead in order to save it.
  const colleagueSaves = async (route: Route) => {
    await client.patch(_id).set({ note: 'Wants a quote' }).commit()
    await route.continue()
  }
  await page.route(`**/data/doc/**`, colleagueSaves, { times: 1 })
  await page.getByLabel('Your note').fill('Ring on Monday')
  await opened().getByRole('alert').getByText('Wants a quote').waitFor()
  expect((await leadFrom(site, email)).note).toBe('Wants a quote')
  expect(await page.getByLabel('Your note').inputValue()).toBe('Ring on Monday')

  await client.patch(_id).set({ note: 'Wants a quote by May' }).commit()
  await opened().getByRole('alert').getByText('Wants a quote by May').waitFor()
  await press('Keep both')
  await opened().getByText('Saved.').waitFor()
  expect((await leadFrom(site, email)).note).toBe('Wants a quote by May\nRing on Monday')
  await client.mutate([{ delete: { id: _id, purge: true } }])
})

test('the owner opens a lead from its link, sees why its mail fails, and tries again', async () => {
  await openStudio(page, `/inbox/${firstLead._id}`)
  expect(await page.getByLabel('Your note').inputValue()).toBe('Ring at 9:17')
  expect(await page.getByText('Nobody is being told').count()).toBe(0)
  await opened().getByText('Not sent: mail was not set up').waitFor()

  mail.refusal = { code: 550, text: 'mailbox is full' }
  await press('Send now')
  await opened().getByText('mailbox is full').waitFor()
  await list().getByRole('button', { name: 'Show', exact: true }).click()
  await expect.poll(names).toEqual(['Ann First'])

  await giveUpMailing(firstLead.email)
  await opened().getByText('It will not be tried again by itself.').waitFor()
  mail.refusal = undefined
  await press('Try again now')
  await opened()
    .getByText(/^Sent /)
    .waitFor()
  expect(mail.find({ text: firstLead.email })).toHaveLength(1)
})

slowTest(
  'the owner sees which of two addresses was refused, and dismisses the warning',
  async () => {
    const partner = 'partner@example.com'
    // An open Studio would warn of the lost connection.
    await page.goto('about:blank')
    await site.restart({ MAIL_TO: `${MAIL_TO}, ${partner}` })
    mail.refusal = { code: 550, text: 'no such user', to: partner }
    const lead = await newLead(site, { name: 'Half Told' })
    await openStudio(page, `/inbox/${lead._id}`)
    await opened().getByText(`Sent to ${MAIL_TO} only.`).waitFor()
    await opened().getByText(`The mail server refused ${partner}: 550`).waitFor()
    const warning = list().getByText('Delivery has failed for 1 lead.')
    await warning.waitFor()

    await giveUpMailing(lead.email)
    await press('Dismiss the warning')
    await opened().getByText('Warning dismissed').waitFor()
    await warning.waitFor({ state: 'detached' })
    await list().getByText('Not delivered').waitFor({ state: 'detached' })

    // A new failure warns again.
    await press('Try again now')
    await warning.waitFor()
    mail.refusal = undefined
    await warning.waitFor({ state: 'detached' })
    await expect.poll(() => mail.find({ to: partner, text: lead.email })).toHaveLength(1)
    await page.goto('about:blank')
    await site.restart({ MAIL_TO })
    await openStudio(page, '/inbox')
  },
)

test('the owner rescues a lead from spam, and erases the rest', async () => {
  const [real] = await Promise.all(
    ['Real Person', 'Robot One', 'Robot Two'].map((name) => newLead(site, { name, antispam: '' })),
  )
  await show('Spam')
  await open('Real Person')
  await press('New')
  await expect.poll(() => mail.find({ text: real!.email })).toHaveLength(1)
  await list().getByRole('button', { name: 'Erase all spam' }).click()
  await page.getByText('This erases 2 leads marked as spam').waitFor()
  await page.getByRole('button', { name: 'Erase for good' }).click()
  await list().getByText('No spam.').waitFor()
  await leadFrom(site, real!.email)
  await page.getByText('Erased', { exact: true }).waitFor()
  expect(filesHolding(site, 'Robot')).toEqual([])
  await page.locator('[data-ui="Toast"]').getByRole('button').click()
  await page.getByText('Erased', { exact: true }).waitFor({ state: 'detached' })
})

test('the owner erases a lead, and its text is in no file', async () => {
  await show('All')
  await open('Ann First')
  await press('Erase this lead')
  await page.getByRole('button', { name: 'Erase for good' }).click()
  await expect.poll(names).not.toContain('Ann First')
  expect(await leadsFrom(site, firstLead.email)).toEqual([])
  const traces = ['Ann First', firstLead.email, '555-0199', 'at 9:17']
  await page.getByText('Erased', { exact: true }).waitFor()
  expect(traces.flatMap((text) => filesHolding(site, text))).toEqual([])
})

test('the owner is told when the store cannot finish erasing, and stays on the lead opened meanwhile', async () => {
  await Promise.all(['Una Finished', 'Nick Next'].map((name) => newLead(site, { name })))
  await open('Una Finished')
  await press('Erase this lead')
  // This would take half a minute. lake/store/scrubber.test.ts shows that the store answers like this.
  await page.route(
    '**/data/mutate/leads*',
    async (route) => {
      const { results, ...json } = await (await route.fetch()).json()
      await page.getByText('This lead is not here').waitFor()
      await page.getByText('Erasing…').waitFor()
      await open('Nick Next')
      await route.fulfill({
        json: { ...json, results: [{ ...results[0], unfinishedPurge: true }] },
      })
    },
    { times: 1 },
  )
  await page.getByRole('button', { name: 'Erase for good' }).click()
  await expect.poll(() => problems).toEqual([expect.stringContaining('Erasing is unfinished')])
  problems.length = 0
  expect(await opened().innerText()).toContain('Nick Next')
  await page.locator('[data-ui="Toast"]', { hasText: 'unfinished' }).getByRole('button').click()

  await press('Erase this lead')
  await page.getByRole('button', { name: 'Erase for good' }).click()
  await page.waitForURL(/\/inbox$/)
})

test('the owner pages through many leads, and downloads what `leads export` writes', async () => {
  const old = Array.from({ length: 1100 }, (_, at) => ({
    create: {
      _id: `lead.old${at}`,
      _type: 'lead',
      _createdAt: new Date(2020, 0, at).toISOString(),
      kind: 'contact',
      status: 'closed',
      name: `Old ${at}`,
      email: 'old@example.org',
    },
  }))
  await (await leadsOf(site)).mutate(old, { returnDocuments: false })
  await show('Closed 1,100')
  await expect.poll(names).toHaveLength(50)
  await list().getByRole('button', { name: 'Show older' }).click()
  await expect.poll(async () => (await names()).at(-1)).toBe('Old 1000')

  await show('All')
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download this list' }).click(),
  ])
  const csv = readFileSync(await download.path(), 'utf8')
  expect(csv.match(/"Old \d+"/g)).toHaveLength(1100)
  expect(csv).toContain('Łukasz Čech')
  await site.cli(['leads', 'export', 'leads.csv'])
  expect(readFileSync(`${site.folder}/leads.csv`, 'utf8')).toBe(csv)
})

test('the owner reads a lead on a phone, and goes back to the list', async () => {
  await page.setViewportSize({ width: 360, height: 740 })
  await open('Old 1099')
  await list().waitFor({ state: 'hidden' })
  await page.getByRole('button', { name: 'Inbox', exact: true }).click()
  await list().waitFor()
})

test('an editor has no inbox, and a link to a lead says who may open it', async () => {
  const editor = await newStaff(browser, site, await site.addUser('editor'))
  const asked: string[] = []
  editor.page.on('request', (request) => asked.push(request.url()))
  await openStudio(editor.page, `/inbox/${firstLead._id}`)
  await editor.page.getByText('Only administrators and sales can open the inbox').waitFor()
  await editor.page.getByTestId('studio-navbar').getByRole('link', { name: 'Preview' }).waitFor()
  expect(await editor.page.getByRole('link', { name: 'Inbox' }).count()).toBe(0)
  expect(asked.filter((url) => url.includes('/leads'))).toEqual([])
  expect(editor.problems).toEqual([])
})

slowTest('the leads leave the screen of an administrator who is demoted', async () => {
  await list().getByRole('listitem').first().waitFor()
  await site.addUser('administrator', 'Other Owner')
  const client = await site.client()
  const { people } = await client.request({ uri: '/people' })
  const { id } = people.find(({ name }: any) => name === 'Test administrator')
  await client.request({ method: 'PATCH', uri: `/people/${id}`, body: { role: 'editor' } })
  await page.getByText('Only administrators and sales can open the inbox').waitFor()
  expect(await list().count()).toBe(0)
  expect(await page.getByRole('link', { name: 'Inbox' }).count()).toBe(0)
})

slowTest(
  'the owner dismisses one mail that a restore has held, and releases the rest',
  async () => {
    await page.context().close()
    await site.restart(mail.env)
    const owner = await site.addUser('administrator', 'Restoring Owner')
    ;({ page, problems } = await newStaff(browser, site, owner))
    const client = await leadsOf(site)
    const deliveries = { ownerMail: { state: 'paused', reason: 'It may have been sent since.' } }
    for (const name of ['Held Anna', 'Held Bert']) {
      const fields = { kind: 'contact', status: 'new', name, email: 'held@example.org', deliveries }
      await client.create({ _type: 'lead', ...fields })
    }
    await openStudio(page, '/inbox')
    const warning = list()
      .getByRole('status')
      .filter({ hasText: 'held after a restore for 2 leads' })
    await warning.getByRole('button', { name: 'Show' }).click()
    await open('Held Anna')
    await opened().getByRole('button', { name: 'Send now' }).waitFor()
    await press('Dismiss the warning')
    await opened().getByText('Warning dismissed').waitFor()
    await list().getByRole('button', { name: 'Send all held mail' }).dblclick()
    await expect.poll(() => mail.find({ text: 'Held Bert' })).toHaveLength(1)
    await list().getByText('No delivery is failing.').waitFor()
    expect(mail.find({ text: 'Held Anna' })).toEqual([])
  },
)
