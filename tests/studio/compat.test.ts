// docs/studio.md lists the workarounds. These tests fail when an upgrade outdates one.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { releaseTest } from '../support/release-test'
import { PASSWORD } from '../support/site'
import { formLoaded, openDocument, paneAction } from '../support/studio'
import { openOffice } from './office'

const office = openOffice()

test('the Studio still holds everything that a workaround refers to', () => {
  const folder = 'node_modules/sanity/lib'
  const code = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join()
  const handles = [
    'https://sanity-cdn.com',
    'https://api.sanity.io/vX/intake/feedback',
    'sanity-studio.network.check.snooze',
    '"workspace-menu"',
    'button-resources-menu',
    '/manage/project/',
    '__internal_actions',
    'enableResume',
  ]
  expect(handles.filter((handle) => !code.includes(handle))).toEqual([])
})

releaseTest(
  'an owner tries what the menus offer, and all of it works with no other host',
  async () => {
    const { _id, author } = await office.client.fetch('*[title == "What is phishing?"][0]')
    const { page, problems } = await office.staff('administrator')
    const hostedLinks = () => page.locator('a[href*="sanity.io"]:visible').count()
    await openDocument(page, 'author', author._ref)
    expect(await page.locator('#workspace-menu').isVisible()).toBe(false)
    expect(await page.getByTestId('button-resources-menu').isVisible()).toBe(false)
    for (const menu of ['#global-presence-menu', '#releases-menu', '#user-menu']) {
      await page.locator(menu).click()
      await page.getByRole('menu').waitFor()
      expect(await hostedLinks(), menu).toBe(0)
      await page.keyboard.press('Escape')
      await page.getByRole('menu').waitFor({ state: 'hidden' })
    }

    await page.getByTestId('studio-search').click()
    await page.keyboard.type('what is phishing')
    await page.getByTestId('search-results').getByText('What is phishing?').click()
    await page.waitForURL(new RegExp(_id))
    await formLoaded(page)

    const cover = async () => (await office.client.getDocument(`drafts.${_id}`))?.cover.asset._ref
    await page.getByTestId('image-input').getByTestId('options-menu-button').click()
    await page.getByRole('menuitem', { name: 'Reuse a picture' }).click()
    await page.getByRole('dialog').locator('button[data-id^="image-"]').first().click()
    await expect.poll(cover).toMatch(/^image-/)

    await paneAction(page, 'Compare versions')
    await page.getByRole('dialog').getByTestId('field-title').nth(1).waitFor()
    await page.keyboard.press('Escape')

    await page.setViewportSize({ width: 375, height: 700 })
    await page.getByTestId('studio-navbar').getByRole('button').first().click()
    await page.getByRole('button', { name: 'Sign out' }).waitFor()
    expect(await hostedLinks()).toBe(0)
    await page.getByRole('button', { name: 'Sign out' }).click()
    await page.locator('[name=email]').fill('test.administrator@example.com')
    await page.locator('[name=password]').fill(PASSWORD)
    await page.keyboard.press('Enter')
    await formLoaded(page)
    expect(page.url()).toContain(_id)
    expect(problems).toEqual([])
  },
)
