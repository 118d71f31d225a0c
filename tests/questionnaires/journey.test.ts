import { readFileSync } from 'node:fs'
import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { filesHolding, leadFrom, newAddress } from '../leads/submit'
import { axeFindings } from '../support/axe'
import { launchBrowser, newVisitor } from '../support/browser'
import { MailServer } from '../support/mail'
import { Site } from '../support/site'
import { newStaff, openDocument, openStudio, publish } from '../support/studio'
import { invite, scope } from './support'

let site: Site
let mail: MailServer
let browser: Browser
beforeAll(async () => {
  mail = await MailServer.start()
  ;[site, browser] = await Promise.all([Site.start(mail.env), launchBrowser()])
  await (await site.client()).create(scope)
})
afterAll(async () => {
  await browser.close()
  await site.remove()
  await mail.stop()
})

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click()
const heading = (page: Page, name: string) => page.getByRole('heading', { name }).first().waitFor()

test('staff add a question and send a link, a client answers on two devices, and staff read and erase it', async () => {
  const { page: staff, problems } = await newStaff(
    browser,
    site,
    await site.addUser('administrator'),
  )
  await openDocument(staff, 'externalForm', 'scope')
  await staff.getByTestId('field-sections').getByText('Network').click()
  await staff.getByRole('dialog').getByRole('button', { name: 'Add item' }).click()
  await staff
    .getByRole('textbox', { name: 'Question', exact: true })
    .fill('Who may we call at night?')
  const client = await site.client()
  await expect
    .poll(async () => (await client.getDocument('drafts.scope'))?.sections[0].questions[3])
    .toMatchObject({ key: expect.any(String), label: 'Who may we call at night?' })
  await openDocument(staff, 'externalForm', 'scope')
  await publish(staff, site, 'scope')

  const email = newAddress()
  await openStudio(staff, '/inbox')
  await press(staff, 'Send a questionnaire')
  await staff.locator('select[name=questionnaire]').selectOption('scope')
  await staff.getByRole('dialog').getByLabel('Name').fill('Una Client')
  await staff.getByRole('dialog').getByLabel('Email').fill(email)
  await press(staff, 'Mail the link')
  await expect.poll(() => mail.find({ to: email })).toHaveLength(1)
  const [link] = /http\S+\/form\/for\/\w+/.exec(mail.find({ to: email })[0].text!)!

  const phone = await newVisitor(browser, site, { viewport: { width: 320, height: 640 } })
  await phone.page.goto(link)
  await press(phone.page, 'Continue')
  expect(await axeFindings(phone.page)).toEqual([])
  await phone.page.getByRole('link', { name: /IP ranges/ }).click()
  await phone.page.keyboard.type('198.18.44.77/32')
  await phone.context.setOffline(true)
  await phone.page.getByLabel('Who may we call').fill('Night Porter')
  await phone.page.getByText(/not saved/i).waitFor()
  await phone.context.setOffline(false)
  await phone.page
    .getByRole('status')
    .getByText(/^(all .*)?saved/i)
    .waitFor()
  expect(await phone.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320)

  const { page: desktop, ...other } = await newVisitor(browser, site)
  await desktop.goto(link)
  await heading(desktop, 'Systems')
  await desktop.getByLabel('Host name').fill('vault')
  await press(desktop, 'Add another')
  await desktop.keyboard.type('mail')
  await desktop.getByLabel('Diagram').setInputFiles({
    name: 'net.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('drawn-in-confidence'),
  })
  await desktop.getByRole('button', { name: 'Remove: net.txt' }).waitFor()
  expect(await axeFindings(desktop)).toEqual([])
  await press(desktop, 'Continue')
  await desktop.goBack()
  expect(await desktop.getByLabel('Host name').last().inputValue()).toBe('mail')
  await press(desktop, 'Continue')
  await desktop.getByText('Night Porter').waitFor()
  expect(await axeFindings(desktop)).toEqual([])
  await desktop.getByRole('button', { name: /^Send/ }).dblclick()
  await desktop.getByRole('link', { name: /PDF/ }).waitFor()
  expect(await axeFindings(desktop)).toEqual([])

  await staff.getByText('198.18.44.77/32').waitFor()
  for (const [name, text] of [
    ['net.txt', 'drawn-in-confidence'],
    ['JSON', '"host": "mail"'],
    ['PDF', '%PDF'],
    ['Everyone’s answers as CSV', 'Night Porter'],
  ]) {
    const [download] = await Promise.all([
      staff.waitForEvent('download'),
      staff.getByText(name, { exact: true }).click(),
    ])
    expect(readFileSync(await download.path(), 'utf8')).toContain(text)
  }
  await staff
    .getByRole('button', { name: /^Erase/ })
    .first()
    .click()
  await staff
    .getByRole('dialog')
    .getByRole('button', { name: /^Erase/ })
    .click()
  await expect
    .poll(() =>
      ['198.18.44.77', 'drawn-in-confidence', 'net.txt', email].filter(
        (text) => filesHolding(site, text).length > 0,
      ),
    )
    .toEqual([])
  expect([...problems, ...phone.problems, ...other.problems]).toEqual([])
})

test('without JavaScript, a visitor answers the public page and a client adds a file', async () => {
  const { page } = await newVisitor(browser, site, { javaScriptEnabled: false })
  const email = newAddress()
  await page.goto('/form/scope')
  await page.getByLabel('Name', { exact: true }).fill('Una')
  await page.getByLabel('Email').fill(email)
  await page.getByLabel('Yes').check()
  await press(page, 'Continue')
  await page.getByLabel('Which provider?').fill('Nimbus')
  await press(page, 'Continue')
  await page.getByRole('link', { name: /IP ranges/ }).waitFor()
  await page.getByRole('textbox', { name: 'IP ranges' }).fill('10.0.0.0/8')
  await press(page, 'Continue')
  await press(page, 'Continue')
  await page.getByRole('button', { name: /^Send/ }).click()
  await page.getByRole('link', { name: /PDF/ }).waitFor()
  expect((await leadFrom(site, email)).entries).toContainEqual({
    field: 'provider',
    values: ['Nimbus'],
  })

  const una = await invite(site)
  await page.goto(`${una.href}?step=2`)
  await page.getByLabel('Host name').fill('vault')
  await page
    .getByLabel('Diagram')
    .setInputFiles({ name: 'net.txt', mimeType: 'text/plain', buffer: Buffer.from('a') })
  await press(page, 'Back')
  await heading(page, 'Network')
  expect(await una.stored()).toMatchObject({
    entries: [{ values: ['vault'] }],
    files: [{ name: 'net.txt' }],
  })
})

test('nothing is sent without a file that failed, and a double-click ticks nothing', async () => {
  const una = await invite(site)
  await una.save('ranges', '10.0.0.0/8')
  const { page } = await newVisitor(browser, site)
  await page.goto(`${una.href}?step=2`)
  await press(page, 'Back')
  const { x, y } = (await page.getByLabel('Yes').boundingBox())!
  await page.mouse.move(x + 5, y + 5)
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  expect(await page.getByLabel('Yes').isChecked()).toBe(false)

  await press(page, 'Continue')
  const files = Object.entries({ 'empty.txt': '', 'after.txt': 'a' })
  await page
    .getByLabel('Diagram')
    .setInputFiles(
      files.map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })),
    )
  await page.getByLabel('Host name').fill('vault')
  await press(page, 'Continue')
  await page.getByRole('button', { name: /^Send/ }).click()
  await page.locator('[value^=give-up]:focus').waitFor()
  expect(await page.locator('form [role=alert]').innerText()).toContain(
    'empty.txt: That file is empty',
  )
  expect(await una.stored()).toMatchObject({ progress: 'started', files: [{ name: 'after.txt' }] })
  await press(page, 'Go on without this file')
  await page.getByRole('button', { name: /^Send/ }).click()
  await page.getByRole('link', { name: /PDF/ }).waitFor()
})
