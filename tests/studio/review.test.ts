import { afterAll, beforeAll, expect, test } from 'vitest'
import { paragraph } from '../support/articles'
import { MailServer } from '../support/mail'
import { slowTest } from '../support/slow-test'
import { documentAction, field, openDocument, openStudio, publishButton } from '../support/studio'
import { openOffice } from './office'

const office = openOffice()
let mail: MailServer
beforeAll(async () => {
  mail = await MailServer.start()
})
afterAll(() => mail.stop())

test('a contributor asks for review; an editor sends it back, shares it and schedules it; a later edit stays behind', async () => {
  const { site, client } = office
  await site.restart(mail.env)
  await office.addArticle('piece', { title: 'Ten tips' })
  await client.patch('settings').set({ timeZone: 'Europe/London' }).commit()
  const writer = await office.staff('contributor', 'Wren')
  const editor = await office.staff('editor', 'Eda')
  const dialogOf = ({ page }) => page.getByRole('dialog')
  const press = (who, name: string) =>
    dialogOf(who).getByRole('button', { name, exact: true }).click()

  await openDocument(writer.page, 'article', 'piece')
  await field(writer.page, 'title').fill('Nine tips')
  await expect.poll(() => office.read('drafts.piece')).toHaveProperty('title', 'Nine tips')
  const broken = paragraph('See', { mark: { _type: 'link', href: '/gone' } })
  await client.patch('drafts.piece').append('content', [broken]).commit()
  await writer.page.getByRole('button', { name: 'Ask for review' }).click()
  await dialogOf(writer).getByRole('textbox').fill('One <b>was</b> weak.')
  await press(writer, 'Ask for review')
  await expect.poll(() => mail.find({ text: 'One <b>was</b> weak.' })).toHaveLength(1)

  await openStudio(editor.page, '/structure/reviews')
  await editor.page.getByRole('img', { name: '1 draft' }).waitFor()
  await editor.page.getByTestId('reviews').getByRole('link', { name: 'Nine tips' }).click()
  await editor.page.getByRole('button', { name: 'Send back' }).waitFor()
  await publishButton(editor.page).click()
  await dialogOf(editor).getByText('leads to /gone').waitFor()
  expect(await dialogOf(editor).locator('del').allInnerTexts()).toEqual(['Ten '])
  await press(editor, 'Cancel')
  await editor.page.getByRole('button', { name: 'Send back' }).click()
  await dialogOf(editor).getByRole('textbox').fill('Mend the link.')
  await press(editor, 'Send back')
  await writer.page.getByText('Eda sent it back: Mend the link.').waitFor()

  await documentAction(editor.page, 'Share this draft')
  await press(editor, 'Make a link')
  const outsider = await office.visitor()
  await outsider.page.goto(await dialogOf(editor).getByLabel('Link').inputValue())
  await outsider.page.getByRole('heading', { name: 'Nine tips', level: 1 }).waitFor()
  await outsider.page.getByText('One draft was shared with you').waitFor()
  await press(editor, 'Close dialog')

  await documentAction(editor.page, 'Schedule this version')
  await dialogOf(editor).getByLabel('When').fill('2099-07-01T09:30')
  await press(editor, 'Schedule')
  const schedule = () => client.getDocument('schedule.publish.piece')
  await expect.poll(schedule).toHaveProperty('at', '2099-07-01T08:30:00.000Z')
  await field(writer.page, 'title').fill('Unseen tips')
  await outsider.page.getByRole('heading', { name: 'Unseen tips', level: 1 }).waitFor()

  await openStudio(editor.page, '/structure/scheduled')
  await editor.page.getByRole('button', { name: 'Move' }).click()
  await dialogOf(editor).getByLabel('When').fill('2099-12-01T09:30')
  await press(editor, 'Move')
  await expect.poll(schedule).toHaveProperty('at', '2099-12-01T09:30:00.000Z')
  expect(await site.text('/blog/piece')).toContain('Ten tips')
  // The field takes only whole minutes, so the API brings the time forward.
  await client.patch('schedule.publish.piece').set({ at: new Date().toISOString() }).commit()
  await expect.poll(() => site.text('/blog/piece')).toContain('Nine tips')
  await editor.page.getByText('Nothing is scheduled').waitFor()
  await outsider.page.getByText('This preview has ended').waitFor()
  expect([...writer.problems, ...editor.problems]).toEqual([])
})

slowTest('discarding or publishing a scheduled draft cancels its schedule', async () => {
  const { client } = office
  const { page, problems } = await office.staff('editor', 'Eda')
  const live = await office.addArticle('twice')
  const id = 'schedule.publish.twice'
  const schedule = async () => {
    const approved = JSON.stringify(await office.addArticle('drafts.twice', { title: 'Next' }))
    await client.create({
      _id: id,
      _type: 'workflow.schedule',
      documentId: 'twice',
      liveRevision: live._rev,
      action: 'publish',
      at: '2099-01-01T00:00:00Z',
      approved,
    })
    await page.getByText('will be published on').waitFor()
  }
  const dialog = page.getByRole('dialog')
  await openDocument(page, 'article', 'twice')
  await schedule()
  await documentAction(page, 'Discard changes')
  await dialog.getByRole('button', { name: 'Discard', exact: true }).click()
  await expect.poll(() => client.getDocuments([id, 'drafts.twice'])).toEqual([null, null])
  await page.getByText('will be published on').waitFor({ state: 'hidden' })

  await schedule()
  await publishButton(page).click()
  await dialog.getByText('Publishing now cancels').waitFor()
  await dialog.getByRole('button', { name: 'Publish' }).click()
  await expect
    .poll(() => client.getDocuments([id, 'twice']))
    .toMatchObject([null, { title: 'Next' }])
  expect(problems).toEqual([])
})
