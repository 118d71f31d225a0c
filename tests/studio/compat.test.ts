// Tests of the workarounds in studio/compat/ that no other browser test covers.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { slowTest } from '../support/slow-test'
import { PASSWORD } from '../support/site'
import {
  field,
  formLoaded,
  openDocument,
  openPreview,
  openStudio,
  paneAction,
} from '../support/studio'
import { openOffice } from './office'

const office = openOffice()

const hostedLinks = (page: Page) => page.locator('a[href*="sanity.io"]:visible').count()

test('Sanity’s code still has each private name that a workaround relies on', () => {
  const folder = 'node_modules/sanity/lib'
  const code = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join()
  const names = [
    'https://sanity-cdn.com',
    'https://api.sanity.io/vX/intake/feedback',
    'sanity-studio.network.check.snooze',
    '"workspace-menu"',
    'button-resources-menu',
    '/manage/project/',
    '__internal_actions',
    'enableResume',
  ]
  expect(names.filter((name) => !code.includes(name))).toEqual([])
})

test('an owner is offered no feature that needs Sanity’s service, and no other host is called', async () => {
  await office.addArticle('features')
  const { page, problems } = await office.staff('administrator')
  await openDocument(page, 'article', 'features', { withList: true })
  await field(page, 'title').hover()
  for (const selector of [
    '#workspace-menu',
    '[data-testid=button-resources-menu]',
    '[data-testid=field-actions-trigger]',
    '[data-testid=tasks-toolbar]',
    'a[href*="/studio/releases"]',
    'button[aria-label*=comment i]',
  ]) {
    expect.soft(await page.locator(`${selector}:visible`).count(), selector).toBe(0)
  }
  for (const menu of ['#global-presence-menu', '#releases-menu', '#user-menu']) {
    await page.locator(menu).click()
    await page.getByRole('menu').waitFor()
    expect.soft(await hostedLinks(page), menu).toBe(0)
    await page.keyboard.press('Escape')
    await page.getByRole('menu').waitFor({ state: 'hidden' })
  }
  await page.getByTestId('action-menu-button').click()
  await page.getByRole('menuitem', { name: 'Duplicate' }).waitFor()
  expect
    .soft(await page.getByRole('menuitem').allInnerTexts())
    .toEqual(['Schedule a take-down', 'Unpublish', 'Duplicate', 'Delete'])
  expect(problems).toEqual([])
})

slowTest(
  'a writer finds an article by search, gets an editor as high as the window, and presses View site',
  async () => {
    const id = await office.client.fetch('*[title == "What is phishing?"][0]._id')
    const { page, context, problems } = await office.staff('editor')
    await openStudio(page)
    await page.getByTestId('studio-search').click()
    await page.keyboard.type('what is phishing')
    await page.getByTestId('search-results').getByText('What is phishing?').click()
    await page.waitForURL(new RegExp(id))

    expect.soft((await page.getByTestId('pt-editor').boundingBox())!.height).toBeGreaterThan(600)

    const [tab] = await Promise.all([
      context.waitForEvent('page'),
      page.getByRole('button', { name: 'View site' }).click(),
    ])
    await tab.waitForURL(`${office.site.url}/`)
    expect(problems).toEqual([])
  },
)

slowTest('a writer leaves Preview with one tap, straight from a field', async () => {
  await office.addArticle('leaving')
  const { page, problems } = await office.staff('editor', undefined, { hasTouch: true })
  await openPreview(page, '/blog/leaving')
  await field(page, 'title').tap()
  await page.waitForURL(/leaving\/title/)
  await page.getByRole('link', { name: 'Content', exact: true }).tap()
  await page.getByRole('link', { name: 'Launch checklist' }).waitFor()
  expect(page.url()).toContain('/studio/structure')
  expect(problems).toEqual([])
})

slowTest(
  'an owner reuses a picture, compares versions and signs in again, with no other host',
  async () => {
    const _id = await office.client.fetch('*[title == "What is phishing?"][0]._id')
    const { page, problems } = await office.staff('administrator')
    await openDocument(page, 'article', _id)

    const cover = async () => (await office.client.getDocument(`drafts.${_id}`))?.cover.asset._ref
    await page.getByTestId('image-input').getByTestId('options-menu-button').click()
    await page.getByRole('menuitem', { name: 'Reuse an upload' }).click()
    await page.getByRole('dialog').locator('button[data-id^="image-"]').first().click()
    await expect.poll(cover).toMatch(/^image-/)

    await paneAction(page, 'Compare versions')
    await page.getByRole('dialog').getByTestId('field-title').nth(1).waitFor()
    await page.keyboard.press('Escape')

    await page.setViewportSize({ width: 375, height: 700 })
    await page.getByTestId('studio-navbar').getByRole('button').first().click()
    await page.getByRole('button', { name: 'Sign out' }).waitFor()
    expect(await hostedLinks(page)).toBe(0)
    await page.getByRole('button', { name: 'Sign out' }).click()
    await page.locator('[name=email]').fill('test.administrator@example.com')
    await page.locator('[name=password]').fill(PASSWORD)
    await page.keyboard.press('Enter')
    await formLoaded(page)
    expect(page.url()).toContain(_id)
    expect(problems).toEqual([])
  },
)
