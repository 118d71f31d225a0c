import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { paragraph } from '../support/articles'
import { slowTest } from '../support/slow-test'
import {
  documentAction,
  field,
  focusRichText,
  formLoaded,
  openDocument,
  openPreview,
  paneAction,
  publish,
  typeInto,
} from '../support/studio'
import { openOffice } from './office'

const office = openOffice()

const editorText = (page: Page) => () => page.getByTestId('field-content').innerText()

/** Each save is marked on its own, and one can fall in the middle of a word. */
const additions = (page: Page) => page.getByTestId('review-changes-pane').locator('ins')
const addedText = (page: Page) => async () =>
  (await additions(page).allTextContents()).join('').trim()

slowTest('an editor keeps three tabs open, one in Preview, and all of them stay live', async () => {
  await office.addArticle('tabs')
  const { context, page: first, problems } = await office.staff('editor', 'Ada Lovelace')
  const [second, third] = [await context.newPage(), await context.newPage()]
  await openDocument(first, 'article', 'tabs')
  await openDocument(second, 'article', 'tabs')
  const frame = await openPreview(third, '/blog/tabs')
  await formLoaded(third)
  const protocol = () => (performance.getEntriesByType('navigation')[0] as any).nextHopProtocol
  expect(await third.evaluate(protocol)).toBe('http/1.1')

  const tabs = [first, second, third]
  for (const [index, tab] of tabs.entries()) {
    const title = `From tab ${index + 1}`
    await field(tab, 'title').fill(title)
    for (const other of tabs)
      await expect.poll(() => field(other, 'title').inputValue()).toBe(title)
    await frame.locator('h1', { hasText: title }).waitFor()
  }

  expect(await office.site.text('/blog/tabs')).not.toContain('From tab')
  await publish(third, office.site, 'tabs')
  await expect.poll(() => office.site.text('/blog/tabs')).toContain('From tab 3')
  expect(problems).toEqual([])
})

test('two people type in one article, see each other, and both keep their text', async () => {
  await office.addArticle('shared', { content: [paragraph('First.'), paragraph('Second.')] })
  const ada = await office.staff('editor', 'Ada Lovelace')
  const bob = await office.staff('contributor', 'Bob Kahn')
  // The list is where the Studio shows who else has the article open.
  await Promise.all(
    [ada, bob].map(({ page }) => openDocument(page, 'article', 'shared', { withList: true })),
  )
  await focusRichText(bob.page)
  await focusRichText(ada.page)
  await ada.page.getByTestId('field-content').getByText('First.').click()
  await ada.page.keyboard.press('End')
  await ada.page.getByLabel('Bob Kahn').first().waitFor()
  await bob.page.getByLabel('Ada Lovelace').first().waitFor()

  await Promise.all([
    ada.page.keyboard.type(' Ada adds her part.', { delay: 80 }),
    bob.page.keyboard.type(' Bob adds his own.', { delay: 80 }),
  ])
  const both = ['First. Ada adds her part.', 'Second. Bob adds his own.']
  await expect.poll(() => office.read('drafts.shared')).toMatchObject({ text: both.join('\n\n') })
  for (const { page } of [ada, bob])
    for (const text of both) await expect.poll(editorText(page)).toContain(text)

  await bob.context.close()
  await expect.poll(() => ada.page.getByLabel('Bob Kahn').count()).toBe(0)

  // The review of changes names the writer of each one.
  await paneAction(ada.page, 'History')
  await ada.page.getByRole('tab', { name: 'Review changes' }).click()
  // One letter cannot be split between two saves, and only that person typed it.
  for (const [letter, name] of [
    ['w', 'Bob Kahn'],
    ['p', 'Ada Lovelace'],
  ] as const) {
    const isNamed = async () => {
      await additions(ada.page).filter({ hasText: letter }).hover()
      return ada.page.getByText(name, { exact: true }).filter({ visible: true }).count()
    }
    await expect.poll(isNamed, { interval: 1500 }).toBe(1)
  }
  expect([...ada.problems, ...bob.problems]).toEqual([])
})

test('the caret stays where a writer has just put it when a colleague writes', async () => {
  await office.addArticle('drafts.caret', {
    content: ['One', 'Two', 'Three'].map((text) => paragraph(text)),
  })
  const { page, problems } = await office.staff('editor', 'Ada Lovelace')
  await openDocument(page, 'article', 'caret')
  const editor = await focusRichText(page)
  await page.keyboard.type('!')
  await expect
    .poll(() => office.read('drafts.caret'))
    .toMatchObject({ text: 'One\n\nTwo\n\nThree!' })
  // The editor handles this event up to 100 ms late. Blocking it keeps that gap open for the test.
  await page.evaluate(() =>
    addEventListener('selectionchange', (event) => event.stopPropagation(), true),
  )
  const colleagueWrites = async (text: string) => {
    await office.client.patch('drafts.caret').set({ 'content[1].children[0].text': text }).commit()
    await editor.getByText(text).waitFor()
  }

  const first = editor.getByText('One')
  await first.hover({ position: { x: (await first.boundingBox())!.width - 1, y: 8 } })
  await page.mouse.down()
  await colleagueWrites('Second')
  await page.mouse.up()
  await page.keyboard.type(' clicked')

  await page.keyboard.down('Home')
  await colleagueWrites('Middle')
  await page.keyboard.up('Home')
  await page.keyboard.type('Home ')

  const text = 'Home One clicked\n\nMiddle\n\nThree!'
  await expect.poll(() => office.read('drafts.caret')).toMatchObject({ text })
  expect(problems).toEqual([])
})

test('an editor reviews a change, restores an earlier version and discards a draft', async () => {
  await office.addArticle('versions', { title: 'Original' })
  const { page, problems } = await office.staff('editor', 'Ada Lovelace')
  await openDocument(page, 'article', 'versions')
  await typeInto(page, 'title', ' revised')
  await expect
    .poll(() => office.read('drafts.versions'))
    .toMatchObject({ title: 'Original revised' })
  await publish(page, office.site, 'versions')
  await typeInto(page, 'title', ' again')

  await paneAction(page, 'History')
  await page.getByRole('tab', { name: 'Review changes' }).click()
  await expect.poll(addedText(page)).toBe('again')

  await page.getByRole('tab', { name: 'History' }).click()
  const entries = page.getByTestId('timeline-item-button')
  await entries.filter({ hasText: 'Published' }).getByLabel('Ada Lovelace').first().waitFor()
  await entries.filter({ hasText: 'Changed' }).last().click()
  await page.getByTestId('action-reverttorevision').click()
  await page.getByTestId('confirm-popover-confirm-button').click()
  await expect.poll(() => office.read('drafts.versions')).toMatchObject({ title: 'Original' })
  expect(await office.read('versions')).toMatchObject({ title: 'Original revised' })

  await documentAction(page, 'Discard changes')
  await page.getByTestId('confirm-button').click()
  await expect.poll(() => office.read('drafts.versions')).toBeNull()
  await expect.poll(() => field(page, 'title').inputValue()).toBe('Original revised')
  expect(problems).toEqual([])
})

slowTest('the review of a first change to starter content shows only that change', async () => {
  const { page, problems } = await office.staff('editor', 'Ada Lovelace')
  await openDocument(page, 'article', 'article-where-to-start')
  await typeInto(page, 'title', ' today')
  await paneAction(page, 'History')
  await page.getByRole('tab', { name: 'Review changes' }).click()
  await expect.poll(addedText(page)).toBe('today')
  expect(problems).toEqual([])
})
