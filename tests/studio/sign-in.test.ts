import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { DatabaseSync } from '@photostructure/sqlite'
import type { Page } from 'playwright-core'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { leadsOf, newLead } from '../leads/submit'
import { appCode } from '../support/authenticator'
import { signIn } from '../support/browser'
import { MailServer } from '../support/mail'
import { slowTest } from '../support/slow-test'
import { PASSWORD } from '../support/site'
import {
  field,
  focusRichText,
  formLoaded,
  newStaff,
  openDocument,
  openPreview,
  openStudio,
  publish,
} from '../support/studio'
import { openOffice } from './office'

const mail = await MailServer.start()
const office = openOffice(async () => mail.env)
afterAll(() => mail.stop())

/** Moves every session into the past. */
function age(minutes: number) {
  const database = new DatabaseSync(join(office.site.dataDir, 'lake.sqlite'), { timeout: 30_000 })
  const earlier = (column: string) => `${column} = ${column} - ${minutes * 60_000}`
  database.exec(`UPDATE sessions SET ${['started_at', 'used_at', 'expires_at'].map(earlier)}`)
  database.close()
}

async function signInAgain(page: Page, heading: string) {
  const frame = page.frameLocator('iframe[title="Sign in"]')
  await frame.getByRole('heading', { name: heading }).waitFor()
  await frame.locator('[type=password]:focus').fill(PASSWORD)
  await frame.getByRole('button', { name: 'Sign in' }).click()
  await page.getByRole('dialog', { name: 'Sign in' }).waitFor({ state: 'detached' })
}

const logged = async () =>
  (await office.client.request({ uri: '/activity' })).entries.map(
    ({ actor, summary }) => `${actor}: ${summary}`,
  )

test('a session expires with text unsaved, and nothing is lost', async () => {
  await office.addArticle('expiry')
  const { page, context, problems } = await office.staff('editor', 'Ed')
  const frame = await openPreview(page, '/blog/expiry')
  await formLoaded(page)
  await focusRichText(page)
  await page.keyboard.type(' Saved.')
  await frame.getByText('Saved.').first().waitFor()

  // The saves are held back, so that they meet the expired session.
  let release = () => {}
  const released = new Promise<void>((resolve) => (release = resolve))
  await context.route('**/data/{actions,mutate}/**', (route) =>
    released.then(() => route.continue()),
  )
  await page.keyboard.type(' Unsaved.')
  // A busy machine can leave gaps between the test's keys, so the page keeps up a typist's pace.
  const pace = await page.evaluate(() =>
    window.setInterval(() => dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift' })), 200),
  )
  age(61)
  await Promise.all([page.waitForResponse((response) => response.status() === 401), release()])
  await page.getByText('Your session has expired').waitFor()
  await page.keyboard.type('Typing on.', { delay: 100 })
  await page.evaluate((timer) => clearInterval(timer), pace)
  await page.getByRole('dialog', { name: 'Sign in' }).waitFor()
  await page.keyboard.press('Escape')
  await frame.getByRole('heading', { name: 'This preview has ended' }).waitFor()
  expect((await office.read('drafts.expiry')).text).toBe('Some words. Saved.')
  await office.client.patch('drafts.expiry').set({ title: 'Changed meanwhile' }).commit()

  await context.route('**/auth/sign-in?*', (route) => route.abort(), { times: 1 })
  await page.getByRole('button', { name: 'Start again' }).click()
  await page.getByText('The site did not answer').waitFor()
  await page.getByRole('button', { name: 'Start again' }).click()
  await signInAgain(page, 'Sign in again')
  expect(await page.getByLabel('Anything that you type now').inputValue()).toBe('Typing on.')
  await page.getByRole('button', { name: 'Continue without it' }).click()
  // The colleague changed another field, so both changes are kept.
  await frame.getByText('Unsaved.').first().waitFor()
  await expect
    .poll(() => office.read('drafts.expiry'))
    .toMatchObject({ title: 'Changed meanwhile', text: 'Some words. Saved. Unsaved.' })
  await expect.poll(() => field(page, 'title').inputValue()).toBe('Changed meanwhile')
  await publish(page, office.site, 'expiry')
  expect(await logged()).toContain('Ed (ed@example.com): Published the article “Changed meanwhile”')
  expect(problems).toEqual([])
})

test('when someone else signs in over unsaved text, it is shown and waits for its writer', async () => {
  await office.addArticle('takeover')
  const [writer, other] = [
    await office.site.addUser('editor', 'Wanda'),
    await office.site.addUser('editor', 'Otto'),
  ]
  const { page, context } = await newStaff(office.browser, office.site, writer)
  await openDocument(page, 'article', 'takeover')
  await focusRichText(page)
  let release = () => {}
  const held = new Promise<void>((resolve) => (release = resolve))
  await context.route('**/data/actions/**', (route) => held.then(() => route.continue()))
  await page.keyboard.type(' Unsaved.')
  age(61)
  release()
  await page.getByRole('dialog', { name: 'Sign in' }).waitFor()

  const tab = await context.newPage()
  await signIn(tab, other)
  const warning = page.getByRole('dialog', { name: 'Your last changes are not saved' })
  await warning.getByText('Some words. Unsaved.').waitFor()
  await page.getByRole('dialog', { name: 'Sign in' }).waitFor({ state: 'detached' })
  expect(await office.read('drafts.takeover')).toBeNull()

  await context.clearCookies()
  await signIn(tab, writer)
  await expect
    .poll(() => office.read('drafts.takeover'))
    .toMatchObject({ text: 'Some words. Unsaved.' })
  await warning.waitFor({ state: 'detached' })
})

slowTest(
  'an administrator confirms who they are, mails an invitation, and reads the log',
  async () => {
    const { page, context, problems } = await office.staff('administrator', 'Olive')
    age(11)
    await openStudio(page, '/people')
    await page.getByRole('button', { name: 'Invite someone' }).click()
    await page.getByLabel('Email address').fill('new@example.com')
    const invite = page.getByRole('button', { name: 'Make the invitation link' })
    await invite.click()
    await page
      .getByRole('dialog', { name: 'Sign in' })
      .getByRole('button', { name: 'Cancel' })
      .click()
    await page.getByText('Nothing was changed').waitFor()
    await invite.click()
    await signInAgain(page, 'Confirm that it is you')

    mail.refusal = { code: 550, text: 'No such mailbox' }
    await page.getByRole('button', { name: 'Mail the link' }).click()
    await page.getByText(/Nothing was sent.*No such mailbox/).waitFor()
    mail.refusal = undefined
    await page.getByRole('button', { name: 'Mail the link' }).click()
    await page.getByText('has been mailed to new@example.com').waitFor()
    const text = await page.getByRole('textbox', { name: 'Link' }).inputValue()
    expect(mail.find({ to: 'new@example.com', text })).toHaveLength(1)
    await page.getByRole('button', { name: 'Done' }).click()

    await page.getByRole('link', { name: 'Activity' }).click()
    await page.getByLabel('Show').selectOption('People and tokens')
    await page.getByRole('listitem').getByText('Mailed a link to new@example.com').waitFor()

    const [tab] = await Promise.all([
      context.waitForEvent('page'),
      page.getByRole('button', { name: 'Account' }).click(),
    ])
    await tab.getByRole('heading', { name: 'Your account' }).waitFor()
    expect(problems).toEqual([])
  },
)

test('a forgotten password is chosen anew through a real mail', async () => {
  const { email } = await office.site.addUser('viewer', 'Vic')
  const { page } = await office.visitor()
  await page.goto('/lake/auth/sign-in')
  await page.getByRole('link', { name: 'Forgot your password?' }).click()
  await page.getByLabel('Email address').fill(` ${email.toUpperCase()}`)
  await page.keyboard.press('Enter')
  // The mail can arrive before this page does, and the page would then interrupt the next step.
  await page.getByRole('heading', { name: 'Check your mail' }).waitFor()
  await expect.poll(() => mail.find({ to: email })).toHaveLength(1)
  await page.goto(/http\S+/.exec(mail.find({ to: email })[0].text!)![0])
  await page.getByLabel('Password').fill('another handful of odd words')
  await page.keyboard.press('Enter')
  await page.getByRole('heading', { name: 'Set up two-factor authentication' }).waitFor()
  await expect.poll(() => mail.find({ to: email, text: 'password was reset' })).toHaveLength(1)
})

test('sales lands in the inbox, works a lead and exports, and cannot erase', async () => {
  const { _id } = await newLead(office.site, { name: 'Pat Prospect' })
  const leads = await leadsOf(office.site)
  const { page, problems } = await office.staff('sales', 'Sam')
  await openStudio(page)
  await page.getByRole('link', { name: 'Pat Prospect' }).click()
  const lead = page.getByRole('article', { name: 'Lead' })
  await lead.getByRole('textbox').fill('Call on Monday')
  await lead.getByRole('button', { name: 'Spam' }).click()
  await expect
    .poll(() => leads.getDocument(_id))
    .toMatchObject({ status: 'spam', note: 'Call on Monday' })
  expect(await page.getByRole('button', { name: /Erase/ }).count()).toBe(0)
  await Promise.all([page.waitForEvent('download'), page.getByText('Download this list').click()])
  await leads.mutate([{ delete: { id: _id, purge: true } }])

  const entries = await logged()
  expect(entries.filter((entry) => /lead|not allowed/.test(entry))).toEqual([
    'The token “test-administrator”: Erased 1 lead',
    'Sam (sam@example.com): Exported the leads',
  ])
  expect(entries.join()).not.toMatch(/Pat|Monday/)
  expect(problems).toEqual([])
})

slowTest('signing out waits for a note that is being saved', async () => {
  const { _id } = await newLead(office.site)
  const { page, context } = await office.staff('sales', 'Sam')
  await openStudio(page, `/inbox/${_id}`)
  await context.route('**/data/mutate/**', (route) => sleep(2000).then(() => route.continue()))
  await page.getByLabel('Your note').fill('Last words')
  await page.locator('#user-menu').click()
  await page.getByRole('menuitem', { name: 'Sign out' }).click()
  await page.getByRole('heading', { name: 'Sign in' }).waitFor()
  expect(await (await leadsOf(office.site)).getDocument(_id)).toMatchObject({ note: 'Last words' })
})

slowTest('when a trial goes live, an open Studio asks for two-factor authentication', async () => {
  const baseURL = `http://office.test:${office.site.port}`
  const { page } = await office.staff('administrator', 'Tess', { baseURL })
  await openStudio(page, '/people')
  await page.getByText('This is a trial').waitFor()
  onTestFinished(() => office.site.restart({ SITE_URL: undefined }))
  await office.site.restart({ SITE_URL: baseURL })

  const frame = page.frameLocator('iframe[title="Sign in"]')
  await frame.getByLabel('Password').fill(PASSWORD)
  await frame.getByRole('button', { name: 'Sign in' }).click()
  await frame.getByRole('link', { name: 'Set up an app' }).click()
  await frame.getByRole('textbox').fill(appCode(await frame.locator('#key').innerText()))
  await frame.getByRole('button', { name: 'Add the app' }).click()
  await frame.getByRole('button', { name: 'I have kept them' }).click()
  await page.getByRole('dialog', { name: 'Sign in' }).waitFor({ state: 'detached' })

  // Whoever resets their own sets up another before they are back in.
  await page.reload()
  await page.getByRole('listitem', { name: 'Tess' }).getByRole('button', { name: 'More' }).click()
  await page.getByRole('menuitem', { name: 'Reset two-factor authentication' }).click()
  await page.getByRole('button', { name: 'Reset it' }).click()
  await page.getByLabel('Email address').fill('tess@example.com')
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD)
  await page.keyboard.press('Enter')
  await page.getByText('Everyone here must use it').waitFor()
})
