import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { paragraph } from '../support/articles'
import { slowTest } from '../support/slow-test'
import {
  field,
  focusRichText,
  formLoaded,
  openDocument,
  openPreview,
  previewFrame,
  publish,
  typeInto,
} from '../support/studio'
import { openOffice } from './office'
import { startLine } from './unreliable-line'

const office = openOffice()

const pause = (page: Page) => page.getByRole('dialog', { name: 'Editing is paused' })
const notSaved = (page: Page) => page.getByRole('region', { name: 'Text that was not saved' })
const storedText = (id: string) => async () => (await office.read(`drafts.${id}`))?.text
const besidesNotice = (problems: string[]) =>
  problems.filter((text) => !/^Toast: .*connect/i.test(text))
const asksBeforeClosing = (page: Page) => () =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })))

async function writerOnLine(id: string) {
  const line = await startLine(office.site.port)
  const writer = await office.staff('editor', 'Ada Lovelace', {
    baseURL: line.url,
    permissions: ['clipboard-read', 'clipboard-write'],
  })
  await openDocument(writer.page, 'article', id)
  return { ...writer, line }
}

async function goToEndOf(page: Page, text: string) {
  const editor = await focusRichText(page)
  await editor.getByText(text).first().click()
  await page.keyboard.press('End')
}

test('editing pauses while the server is down, and goes on where it was', async () => {
  await office.addArticle('restart')
  const { page, problems } = await office.staff('editor')
  const frame = await openPreview(page, '/blog/restart')
  await formLoaded(page)
  await focusRichText(page)

  await page.keyboard.type(' Before.', { delay: 50 })
  await frame.getByText('Before.').first().waitFor()
  await page.keyboard.type(' Last.')
  await office.site.stop('SIGKILL')
  await pause(page).waitFor()
  // This leaves an error page in the frame, as a refresh during the crash would.
  await frame
    .locator('html')
    .evaluate(() => location.reload())
    .catch(() => {})
  await office.site.start()
  await page.locator('dialog').waitFor({ state: 'detached' })
  await page.locator('[contenteditable=true]:focus').waitFor()
  await page.keyboard.type(' After.')

  const text = 'Some words. Before. Last. After.'
  await expect.poll(storedText('restart')).toBe(text)
  await frame.getByText('After.').first().waitFor()
  await publish(page, office.site, 'restart')
  await expect.poll(() => office.site.text('/blog/restart')).toContain(text)
  expect(await notSaved(page).count()).toBe(0)
  expect(besidesNotice(problems)).toEqual([])
})

test('a writer types through a dropped connection, and each word is saved once or shown', async () => {
  await office.addArticle('dropped')
  const { page, line, problems } = await writerOnLine('dropped')
  await focusRichText(page)
  await page.keyboard.type(' And')
  await expect.poll(storedText('dropped')).toBe('Some words. And')

  // The worst case: the store receives a save, and its response never reaches the Studio.
  line.turnsOneWayAt = /^POST \S+\/data\/actions\//
  await page.keyboard.type('!')
  await expect.poll(storedText('dropped')).toBe('Some words. And!')
  await page.keyboard.type(' More.')
  line.cut()
  await pause(page).getByText('More.').waitFor()
  await page.keyboard.type(' Too late.')
  await page.keyboard.press('Escape')
  await expect.poll(asksBeforeClosing(page)).toBe(true)

  line.restore()
  await expect.poll(storedText('dropped')).toBe('Some words. And! More.')
  await page.getByRole('button', { name: 'Copy and continue' }).click()
  await page.locator('dialog').waitFor({ state: 'detached' })
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('Too late.')

  // Text also survives a move to another tool, whose code has not been loaded yet.
  await focusRichText(page)
  line.stall()
  await page.keyboard.type(' The end.')
  await page.getByRole('link', { name: 'Preview', exact: true }).click()
  await page.getByTestId('form-view').waitFor({ state: 'hidden' })
  line.cut()
  // The Studio by itself drops a closed document after five seconds.
  await page.waitForTimeout(8000)
  line.restore()
  await expect.poll(storedText('dropped')).toBe('Some words. And! More. The end.')
  await previewFrame(page).locator('h1').waitFor()
  await expect.poll(asksBeforeClosing(page)).toBe(false)
  expect(besidesNotice(problems)).toEqual([])
})

const TYPED = ' Typed while cut off.'
const SENTENCE = 'Backups need regular tests.'

/** What a colleague does, with the caret at the end of the sentence. */
const changes = {
  bolds: ['Home', 'Shift+Control+ArrowRight', 'Control+b'],
  splits: ['Home', 'Control+ArrowRight', 'Enter'],
  joins: ['Home', 'Backspace'],
  deletes: ['Shift+Home', 'Backspace', 'Backspace'],
}

/** Ada types at the end of the sentence, unaware that nothing gets through. Bob has it open too. */
async function typeUnheard(id: string) {
  const content = ['First.', SENTENCE, 'Last.'].map((text) => paragraph(text))
  await office.addArticle(`drafts.${id}`, { content })
  const [ada, bob] = await Promise.all([writerOnLine(id), office.staff('editor', 'Bob Kahn')])
  await openDocument(bob.page, 'article', id)
  for (const { page } of [ada, bob]) await goToEndOf(page, SENTENCE)
  ada.line.stall()
  await ada.page.keyboard.type(TYPED)
  return { ada, bob }
}

/** Presses the keys, and returns the draft once they are saved. */
async function change(page: Page, id: string, keys: string[]) {
  const draft = () => office.client.getDocument(`drafts.${id}`)
  const before = await draft()
  for (const key of keys) await page.keyboard.press(key, { delay: 150 })
  await expect.poll(async () => (await draft())!.content).not.toEqual(before!.content)
  await expect.poll(asksBeforeClosing(page)).toBe(false)
  return draft()
}

for (const [name, keys] of Object.entries(changes)) {
  const run = name === 'bolds' ? test : slowTest
  run(`a colleague ${name} the paragraph during a cut, and its writer chooses`, async () => {
    const { ada, bob } = await typeUnheard(name)
    ada.line.cut()
    await pause(ada.page).getByText(TYPED).waitFor()
    const theirs = await change(bob.page, name, keys)

    ada.line.restore()
    await notSaved(ada.page)
      .getByText(SENTENCE + TYPED)
      .waitFor()
    expect(await office.client.getDocument(`drafts.${name}`)).toEqual(theirs)

    await notSaved(ada.page).getByRole('button', { name: 'Add my version' }).dblclick()
    await expect.poll(storedText(name)).toContain(`\n\n${SENTENCE}${TYPED}\n\nLast.`)
    const { content } = (await office.client.getDocument(`drafts.${name}`))!
    expect(content.toSpliced(-2, 1)).toEqual(theirs!.content)
    for (const { page } of [ada, bob])
      await page.getByTestId('field-content').getByText(TYPED).waitFor()
    expect(await notSaved(ada.page).count()).toBe(0)
    expect(besidesNotice([...ada.problems, ...bob.problems])).toEqual([])
  })
}

test('a colleague publishes a new draft during a cut, and the words go into the next draft', async () => {
  const { ada, bob } = await typeUnheard('published')
  await typeInto(ada.page, 'title', ' too')
  ada.line.cut()
  await pause(ada.page).waitFor()
  await publish(bob.page, office.site, 'published')

  ada.line.restore()
  await expect
    .poll(() => office.read('drafts.published'))
    .toMatchObject({ title: 'A title too', text: `First.\n\n${SENTENCE}${TYPED}\n\nLast.` })
  await ada.page.getByTestId('field-content').getByText(TYPED).waitFor()
  expect(await field(ada.page, 'title').inputValue()).toBe('A title too')
  expect((await office.read('published')).text).not.toContain(TYPED)
  expect(await notSaved(ada.page).count()).toBe(0)
  expect(besidesNotice([...ada.problems, ...bob.problems])).toEqual([])
})

slowTest(
  'a save that arrives late, after its paragraph is gone, is shown to its writer',
  async () => {
    const { ada } = await typeUnheard('late')
    await office.client.patch('drafts.late').unset(['content[1]']).commit()
    ada.line.restore()
    await notSaved(ada.page)
      .getByText(SENTENCE + TYPED)
      .waitFor()

    await ada.page.reload()
    await notSaved(ada.page).getByRole('button', { name: 'Discard' }).click()
    await expect.poll(asksBeforeClosing(ada.page)).toBe(false)
    expect(await storedText('late')()).toBe('First.\n\nLast.')
  },
)

slowTest(
  'a line that stays silent pauses editing, and a deleted draft is not brought back',
  async () => {
    const { ada } = await typeUnheard('silent')
    await pause(ada.page).getByText(TYPED).waitFor()
    ada.line.cut()
    await office.client.delete('drafts.silent')
    ada.line.restore()
    await notSaved(ada.page)
      .getByText(SENTENCE + TYPED)
      .waitFor()
    expect(await office.read('drafts.silent')).toBeNull()
  },
)
