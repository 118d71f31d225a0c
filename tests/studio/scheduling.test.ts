import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { slowTest } from '../support/slow-test'
import { documentAction, field, openDocument, openStudio } from '../support/studio'
import { openOffice } from './office'

const office = openOffice()
const press = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click()
const stepsIn = (page: Page) =>
  expect.poll(async () =>
    (await page.getByRole('region', { name: 'What will happen' }).innerText()).replace(/\s+/g, ' '),
  )

test('an editor in Tokyo corrects an embargoed article, moves it and calls it off, all in London’s time', async () => {
  const { client } = office
  await client.patch('settings').set({ timeZone: 'Europe/London' }).commit()
  const date = '2099-07-01T08:00:00.000Z'
  await office.addArticle('embargo', { date })
  await office.addArticle('drafts.embargo', { date, title: 'Corrected' })
  const { page, problems } = await office.staff('editor', 'Eda', { timezoneId: 'Asia/Tokyo' })
  const when = page.getByRole('dialog').getByLabel('When')
  await openDocument(page, 'article', 'embargo')
  await expect.poll(() => field(page, 'date').inputValue()).toBe('2099-07-01T09:00')
  await documentAction(page, 'Share this draft')
  await press(page, 'Make a link')
  await page.getByRole('dialog').getByLabel('Link').waitFor()
  await press(page, 'Close dialog')

  await documentAction(page, 'Schedule this version')
  await when.fill('2099-06-01T12:00')
  await stepsIn(page).toMatch(/still hidden.*Jun 1.*Appears: Wed, Jul 1, 2099, 9:00 AM GMT\+1/)
  await press(page, 'Schedule')
  await page.getByText('will replace the hidden one on Mon, Jun 1').waitFor()
  await documentAction(page, 'Schedule a take-down')
  await when.fill('2099-06-15T12:00')
  await page.getByText('before it appears on Wed, Jul 1').waitFor()
  await press(page, 'Cancel')

  await openStudio(page, '/structure/scheduled')
  const row = page.getByTestId('scheduled').getByRole('listitem').filter({ hasText: 'Appears' })
  await row.getByRole('button', { name: 'Move' }).click()
  await when.fill('2099-07-02T09:00')
  await page.getByRole('dialog').getByRole('button', { name: 'Move' }).dblclick()
  await page.getByRole('dialog').waitFor({ state: 'hidden' })
  await row.getByText('Thu, Jul 2, 2099, 9:00 AM GMT+1').waitFor()
  const records = () => client.fetch('*[documentId == "embargo" && !defined(failure)]._type')
  expect(await records()).toEqual(['workflow.schedule', 'workflow.share'])

  await row.getByRole('button', { name: 'Cancel' }).click()
  await press(page, 'Call it off')
  await page.getByText('Nothing is scheduled').waitFor()
  expect(await office.read('embargo')).toBeNull()
  expect(await office.read('drafts.embargo')).toHaveProperty('title', 'Corrected')
  expect(problems).toEqual([])
})

slowTest('Publish asks once about all that it would do, and Cancel changes nothing', async () => {
  const { client } = office
  await office.addArticle('live')
  await office.addArticle('drafts.live', { title: 'Next', date: '2099-07-01T08:00:00.000Z' })
  const { page, problems } = await office.staff('editor', 'Eda')
  const stored = () => client.getDocuments(['live', 'drafts.live', 'schedule.publish.live'])
  const publish = page.getByRole('button', { name: 'Schedule', exact: true })
  await openDocument(page, 'article', 'live')
  await publish.click()
  await press(page, 'Keep it on the site, and schedule the change')
  await press(page, 'Schedule')
  await page.getByText('will be published on').waitFor()
  const before = await stored()

  await publish.click()
  const dialog = page.getByRole('dialog', { name: 'Take this article off the site?' })
  await dialog.getByText('Publishing now cancels').waitFor()
  await press(page, 'Cancel')
  await dialog.waitFor({ state: 'hidden' })
  expect(await stored()).toEqual(before)

  await publish.click()
  await press(page, 'Hide it until then')
  await expect.poll(stored).toMatchObject([{ title: 'Next' }, null, null])
  expect(problems).toEqual([])
})

slowTest('a writer sees the whole exchange, and who discarded their draft', async () => {
  await office.addArticle('piece')
  await office.addArticle('drafts.piece', { title: 'Reworded' })
  const writer = await office.staff('contributor', 'Wren')
  const editor = await office.staff('editor', 'Eda')
  const say = async ({ page }: { page: Page }, button: string, action: string, note: string) => {
    await page.getByTestId('workflow-notice').getByRole('button', { name: button }).click()
    await page.getByRole('dialog').getByRole('textbox').fill(note)
    await press(page, action)
  }
  for (const { page } of [writer, editor]) await openDocument(page, 'article', 'piece')
  await say(writer, 'Ask for review', 'Ask for review', 'Ready?')
  await say(editor, 'Send back', 'Send back', 'Shorter.')
  await say(writer, 'Ask for review again', 'Ask for review', 'Now?')
  await say(editor, 'Send back', 'Send back', 'Add a picture.')
  await writer.page
    .getByText('Wren: Ready? Eda: Shorter. Wren: Now? Eda sent it back: Add a picture.')
    .waitFor()

  await documentAction(editor.page, 'Discard changes')
  await press(editor.page, 'Discard')
  await expect.poll(() => field(editor.page, 'title').inputValue()).toBe('A title')
  await openStudio(writer.page, '/structure/reviews')
  await writer.page.getByText('Eda discarded the draft. It was not published.').waitFor()
  expect([...writer.problems, ...editor.problems]).toEqual([])
})
