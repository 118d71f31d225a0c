import type { Page, Route } from 'playwright-core'
import { expect, test } from 'vitest'
import { signIn } from '../support/browser'
import { slowTest } from '../support/slow-test'
import { PASSWORD } from '../support/site'
import {
  field,
  formLoaded,
  openPreview,
  openStudio,
  publishButton,
  typeInto,
} from '../support/studio'
import { openOffice } from './office'

const office = openOffice()

/** The HTTP status of a write that this person sends straight to the store, not through a form. */
const statusOfWrite = (page: Page, id: string) =>
  page.evaluate(async (id) => {
    const mutations = [{ createOrReplace: { _id: id, _type: 'article' } }]
    const answer = await fetch('/lake/v2025-02-19/data/mutate/production', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ mutations }),
    })
    return answer.status
  }, id)

/** Does what the Studio does to open a preview, without the wait for it to load. */
const enterPreview = (page: Page) =>
  page.evaluate(async () => {
    const { pass } = await (await fetch('/lake/v2025-02-19/auth/pass')).json()
    await fetch('/api/draft-mode/pass', { method: 'POST', headers: { 'x-preview-pass': pass } })
    await fetch('/api/draft-mode/enable')
  })

const tools = (page: Page) =>
  page.getByTestId('tool-collapse-menu').getByRole('link').allInnerTexts()

test('a contributor writes and previews a draft, and cannot publish it', async () => {
  await office.addArticle('contribution')
  const { page, problems } = await office.staff('contributor')
  const frame = await openPreview(page, '/blog/contribution')
  await typeInto(page, 'title', ' proposed')
  await frame.locator('h1', { hasText: 'A title proposed' }).waitFor()
  expect(await page.locator('#share-menu').count()).toBe(0)

  expect(await publishButton(page).isDisabled()).toBe(true)
  expect(await statusOfWrite(page, 'contribution')).toBe(403)
  expect(await office.read('contribution')).toMatchObject({ title: 'A title' })
  expect(await tools(page)).toEqual(['Content', 'Preview', 'Files'])
  expect(problems).toEqual([])
})

slowTest('a viewer previews a draft, and cannot change it', async () => {
  await office.addArticle('drafts.reading', { title: 'For your eyes' })
  const { page, problems } = await office.staff('viewer')
  const frame = await openPreview(page, '/blog/reading')
  await frame.locator('h1', { hasText: 'For your eyes' }).waitFor()
  await formLoaded(page)

  await page.getByTestId('permission-check-banner').waitFor()
  expect(await field(page, 'title').isEditable()).toBe(false)
  expect(await publishButton(page).isDisabled()).toBe(true)
  expect(await statusOfWrite(page, 'drafts.reading')).toBe(403)
  expect(problems).toEqual([])
})

test('an administrator invites someone, changes their role, resets and removes them', async () => {
  await office.addArticle('drafts.secret', { title: 'Not for former staff' })
  const { page, problems } = await office.staff('administrator', 'Olive Owner')
  await openStudio(page, '/people')
  const row = (name: string) => page.getByRole('listitem', { name })
  const confirm = (name: string) => page.getByRole('dialog').getByRole('button', { name }).click()
  const takeLink = async () => {
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue()
    await confirm('Done')
    return link
  }
  expect(await row('Olive Owner').getByRole('button', { name: 'Remove' }).isDisabled()).toBe(true)
  expect(await row('Olive Owner').getByRole('combobox').isDisabled()).toBe(true)

  await page.getByRole('button', { name: 'Invite someone' }).click()
  await page.getByLabel('Name', { exact: true }).fill('Łukasz Čech')
  await page.getByLabel('Email address').fill('olive.owner@example.com')
  await confirm('Make the invitation link')
  await page
    .getByRole('dialog')
    .getByRole('alert')
    .getByText(/already/)
    .waitFor()
  await page.getByLabel('Email address').fill(' Lukasz@Example.COM ')
  await confirm('Make the invitation link')

  const guest = await office.visitor()
  const accept = async (link: string) => {
    await guest.page.goto(link)
    await guest.page.locator('[name=password]').fill(PASSWORD)
    await guest.page.keyboard.press('Enter')
    await guest.page.getByRole('link', { name: 'Not now' }).click()
    await guest.page.getByTestId('studio-navbar').waitFor()
  }
  const signInPage = (tab: Page) => tab.getByRole('heading', { name: 'Sign in' }).waitFor()
  await accept(await takeLink())
  expect(await statusOfWrite(guest.page, 'by-an-editor')).toBe(200)

  await row('Łukasz Čech').getByRole('combobox').selectOption('contributor')
  await confirm('Change the role')
  await expect.poll(() => statusOfWrite(guest.page, 'by-an-editor')).toBe(403)
  await guest.page.getByText('Your role is now Contributor').waitFor()

  await row('Łukasz Čech').getByRole('button', { name: 'Reset password' }).click()
  await confirm('Reset the password')
  await signInPage(guest.page)
  await accept(await takeLink())

  await openPreview(guest.page, '/blog/secret')
  const ownTab = await guest.context.newPage()
  await ownTab.goto('/blog/secret')
  await ownTab.locator('h1', { hasText: 'Not for former staff' }).waitFor()
  const shared = await office.client.create({
    _id: 'drafts.a-colleagues',
    _type: 'sanity.previewUrlSecret',
    secret: 'copied',
  })
  await row('Łukasz Čech').getByRole('button', { name: 'Remove' }).click()
  await confirm('Remove')
  await row('Łukasz Čech').waitFor({ state: 'detached' })

  expect(await office.client.getDocument(shared._id)).toBeUndefined()
  expect((await guest.context.request.get('/blog/secret')).status()).toBe(404)
  await signInPage(guest.page)
  await ownTab.getByRole('heading', { name: 'This preview has ended' }).waitFor()
  expect(problems).toEqual([])
})

slowTest(
  'an administrator corrects an invitation, which counts only once it is accepted',
  async () => {
    const { page, problems } = await office.staff('administrator', 'Olive Owner')
    const body = { name: 'Ana Tpyo', email: 'ana@exmaple.com', role: 'administrator' }
    const { link } = await office.client.request({ method: 'POST', uri: '/people', body })
    await openStudio(page, '/people')
    const row = (name: string) => page.getByRole('listitem', { name })
    const ownRole = row('Olive Owner').getByRole('combobox')
    expect(await ownRole.isDisabled()).toBe(true)
    expect(await row('Ana Tpyo').getByRole('button', { name: 'Remove' }).isEnabled()).toBe(true)

    await row('Ana Tpyo').getByRole('button', { name: 'Edit' }).click()
    const dialog = page.getByRole('dialog')
    await dialog.getByLabel('Name', { exact: true }).fill('Ana Typo')
    await dialog.getByLabel('Email address').fill('olive.owner@example.com')
    await dialog.getByRole('button', { name: 'Save' }).click()
    await dialog
      .getByRole('alert')
      .getByText(/already/)
      .waitFor()
    await dialog.getByLabel('Email address').fill('ana@example.com')
    await dialog.getByRole('button', { name: 'Save' }).click()
    await row('Ana Typo').getByText('ana@example.com').waitFor()

    const invited = await office.visitor()
    await invited.page.goto(link)
    await invited.page.locator('[name=password]').fill(PASSWORD)
    await invited.page.keyboard.press('Enter')
    await invited.page.getByRole('heading', { name: 'Set up two-factor authentication' }).waitFor()
    await invited.context.close()
    await signIn((await office.visitor()).page, { email: 'ana@example.com', password: PASSWORD })
    await page.reload()
    expect(await ownRole.isEnabled()).toBe(true)
    expect((await office.site.cli(['user', 'remove', 'ana@example.com'])).code).toBe(0)
    expect(problems).toEqual([])
  },
)

slowTest('an editor has no People tool, and a link to it says who may open it', async () => {
  const { page, problems } = await office.staff('editor')
  await openStudio(page, '/people')
  await page.getByText('Only administrators can manage people.').waitFor()
  await expect.poll(() => tools(page)).toEqual(['Content', 'Preview', 'Files'])
  expect(problems).toEqual([])
})

test('a preview says that it has ended when the person is removed during a refresh', async () => {
  await office.addArticle('drafts.unpublished')
  await office.addArticle('published')
  const { context, page, problems } = await office.staff('editor', 'Lee Ving')
  await enterPreview(page)

  const status = '**/api/draft-mode/status'
  const openAndHoldRefresh = async (path: string) => {
    const tab = await context.newPage()
    const held = new Promise<Route>((hold) => {
      void tab.route(`**${path}?_rsc=*`, hold)
    })
    await tab.goto(path)
    const refresh = await held
    // Otherwise the next poll could notice the removal before the refresh does.
    await tab.route(status, (route) => route.abort())
    return { tab, refresh }
  }
  // Next reloads a page that has become a 404, and updates any other page in place.
  const paths = ['/blog/unpublished', '/blog/published']
  const previews = await Promise.all(paths.map(openAndHoldRefresh))
  expect((await office.site.cli(['user', 'remove', 'lee.ving@example.com'])).code).toBe(0)

  for (const { tab, refresh } of previews) {
    await refresh.continue()
    await refresh.request().response()
    await tab.unroute(status)
  }
  for (const { tab } of previews)
    await tab.getByRole('heading', { name: 'This preview has ended' }).waitFor()

  // A later visit is an ordinary one.
  await page.goto('/blog/published', { waitUntil: 'networkidle' })
  expect(await page.locator('h1').innerText()).toBe('A title')
  expect(await page.getByRole('link', { name: 'Exit preview' }).count()).toBe(0)
  expect(problems).toEqual([])
})

slowTest('a preview drops its drafts when "Exit preview" is opened in another tab', async () => {
  await office.addArticle('drafts.left')
  const { page } = await office.staff('editor')
  await enterPreview(page)
  // The refresh that follows the first poll would drop the drafts too, so let it finish first.
  await Promise.all([page.waitForResponse('**/blog/left?_rsc=*'), page.goto('/blog/left')])
  await page.getByRole('link', { name: 'Exit preview' }).click({ modifiers: ['ControlOrMeta'] })
  await page.getByRole('heading', { name: 'This preview has ended' }).waitFor()
})
