import type { Browser, BrowserContextOptions, Page } from 'playwright-core'
import { expect } from 'vitest'
import { parseSettings } from '../../config/settings'
import { isTrial } from '../../config/trial'
import { appCode } from './authenticator'
import { newVisitor, signIn } from './browser'
import type { Site } from './site'

interface Account {
  email: string
  password: string
  /** Those that are left, once an authenticator app is set up. */
  recoveryCodes?: string[]
}

/**
 * A signed-in person's browser, with the Studio not loaded yet. Besides what `newVisitor` gathers,
 * `problems` gets each error or warning toast and each request that the store does not implement.
 */
export async function newStaff(
  browser: Browser,
  site: Site,
  account: Account,
  options: BrowserContextOptions = {},
) {
  const staff = await newVisitor(browser, site, options)
  const { context, page, problems } = staff
  await context.exposeFunction('reportToast', (text: string) => problems.push(`Toast: ${text}`))
  await context.addInitScript(watchToasts)
  await context.addInitScript(skipStudioAnimations)
  context.on('response', async (response) => {
    if (response.status() !== 404 || !response.url().includes('/lake/v')) return
    const body = await response.text().catch(() => '')
    if (body.includes('does not implement')) problems.push(`Not implemented: ${response.url()}`)
  })
  await (isTrial(parseSettings(site.env)) ? signIn : signInWithTwoFactors)(page, account)
  return staff
}

/** Sets up an app the first time. Later it takes a recovery code, as an app's works once in 30 seconds. */
async function signInWithTwoFactors(page: Page, account: Account) {
  const enter = async (name: string, text: string) => {
    await page.locator(`[name=${name}]`).fill(text)
    await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')])
  }
  await page.goto('/lake/auth/sign-in?then=signed-in')
  await page.locator('[name=email]').fill(account.email)
  await enter('password', account.password)
  if (account.recoveryCodes) return enter('code', account.recoveryCodes.pop()!)
  await page.getByRole('link', { name: 'Set up an app' }).click()
  await enter('code', appCode(await page.locator('#key').innerText()))
  account.recoveryCodes = await page.getByRole('listitem').allInnerTexts()
  await page.getByRole('button', { name: 'I have kept them' }).click()
  await page.waitForURL('**/signed-in')
}

function watchToasts() {
  const seen = new WeakSet()
  new MutationObserver(() => {
    for (const toast of document.querySelectorAll('[data-ui="Toast"][role="alert"]')) {
      const isBad = toast.matches(':is([data-tone="critical"], [data-tone="caution"])')
      if (!isBad || seen.has(toast)) continue
      seen.add(toast)
      ;(window as any).reportToast(toast.textContent)
    }
  }).observe(document, { childList: true, subtree: true })
}

/** Without a graphics card, drawing spinners and loading placeholders takes a tenth of a test. */
function skipStudioAnimations() {
  if (!location.pathname.startsWith('/studio')) return
  const sheet = new CSSStyleSheet()
  sheet.replaceSync('* { animation-duration: 0s !important; transition-duration: 0s !important }')
  document.adoptedStyleSheets.push(sheet)
}

export async function openStudio(page: Page, path = '') {
  await page.goto(`/studio${path}`)
  await page.getByTestId('studio-navbar').waitFor()
}

/**
 * A document that does not exist yet opens as an empty form. The list of articles is slow to draw,
 * so an article opens without it unless `withList` is set.
 */
export async function openDocument(
  page: Page,
  type: string,
  id: string,
  { withList = false } = {},
) {
  const alone = `/structure/__edit__${id},type=${type}`
  const isAlone = type === 'article' && !withList
  await openStudio(page, isAlone ? alone : `/intent/edit/id=${id};type=${type}`)
  await formLoaded(page)
}

export async function formLoaded(page: Page) {
  await page.locator('[data-testid="form-view"] [data-testid^="field-"]').first().waitFor()
}

/** The input of a string, text, number or slug field, by its path: `title`, `cover.alt`. */
export function field(page: Page, path: string) {
  return page.getByTestId(`field-${path}`).locator('input, textarea').first()
}

/** Adds to the end of a field's text, as soon as the form allows it. */
export async function typeInto(page: Page, path: string, text: string) {
  await field(page, path).and(page.locator(':read-write')).press('End')
  await page.keyboard.type(text)
}

/** Puts the caret at the end of a rich-text field, and returns its editor. */
export async function focusRichText(page: Page, path = 'content') {
  const owner = page.getByTestId(`field-${path}`)
  const editor = owner.locator('[contenteditable="true"]').first()
  await editor.waitFor()
  const cover = owner.getByTestId('activate-overlay')
  if (await cover.isVisible()) await cover.click()
  await editor.focus()
  await page.keyboard.press('Control+End')
  return editor
}

export function publishButton(page: Page) {
  return page.getByTestId('action-publish')
}

/** Presses Publish, and waits until the store holds no draft of the document. */
export async function publish(page: Page, site: Site, id: string) {
  const client = await site.client()
  const draft = () => client.getDocument(`drafts.${id}`)
  await expect.poll(draft).toBeDefined()
  await publishButton(page).click()
  await expect.poll(draft).toBeUndefined()
}

/** Chooses from the menu beside Publish. */
export async function documentAction(page: Page, name: string | RegExp) {
  await page.getByTestId('action-menu-button').and(page.locator(':enabled')).click()
  await page.getByRole('menuitem', { name }).click()
}

/** Chooses from the menu at the top of the form. */
export async function paneAction(page: Page, name: string) {
  await page.getByTestId('document-pane').getByTestId('pane-context-menu-button').click()
  await page.getByRole('menuitem', { name }).click()
}

/** Opens the Preview tool on a page of the site, with a document beside it if one is given. */
export async function openPreview(page: Page, href: string, beside?: { type: string; id: string }) {
  const path = beside ? `/${beside.type}/${beside.id}` : ''
  await openStudio(page, `/presentation${path}?preview=${encodeURIComponent(href)}`)
  const frame = previewFrame(page)
  await frame.locator('main').waitFor()
  return frame
}

export function previewFrame(page: Page) {
  return page.frameLocator('iframe').first()
}
