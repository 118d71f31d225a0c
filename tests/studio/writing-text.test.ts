import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { article, paragraph } from '../support/articles'
import { releaseTest } from '../support/release-test'
import { field, focusRichText, openDocument, publish, publishButton } from '../support/studio'
import { writersDesk } from './writing-desk'
import { outlineOf } from './writing-outline'

const { desk, draft, paste, advice } = writersDesk()

async function write(id: string, fields?: object) {
  await desk.client.create(article(`drafts.${id}`, { content: undefined, ...fields }))
  await openDocument(desk.page, 'article', id)
}

const outline = async (id: string) => outlineOf((await draft(id)).content ?? [])

test.each([
  ['Word', 'word'],
  ['Google Docs', 'google-docs'],
])('a writer pastes from %s, and keeps headings, lists, bold and links', async (_, id) => {
  await write(id)
  await focusRichText(desk.page)
  const html = readFileSync(new URL(`writing-samples/${id}.html`, import.meta.url), 'utf8')
  await paste({
    'text/html': html.replace(/\r?\n/g, '\r\n'),
    'text/plain': 'Why backups matter',
  })
  await desk.page.getByText('A picture was left out').waitFor()
  await expect
    .poll(() => outline(id))
    .toEqual([
      'h2: Why backups matter',
      'normal: Keep <strong>three</> <em>separate</> copies, says <https://example.org/guide>the guide</>. One stays offline, always.',
      'h3: What to copy',
      'bullet 1: Accounts',
      'bullet 2: Payroll',
      'normal: Then, as the plan says:',
      'number 1: Copy',
      'number 1: Restore',
      [
        ['What', 'How often'],
        ['Mail', 'Daily'],
      ],
    ])
})

test('a writer pastes a few words into the middle of a sentence', async () => {
  const { page } = desk
  await write('middle', {
    content: [paragraph('Keep copies'), paragraph('Next', { style: 'h2' })],
  })
  const editor = await focusRichText(page)
  // The editor learns of a moved caret a moment later, and then shows the style that it is in.
  const style = page.getByTestId('block-style-select').first()
  await expect.poll(() => style.innerText()).toBe('Heading')
  await editor
    .getByText('Keep copies')
    .evaluate(({ firstChild }) => getSelection()!.collapse(firstChild, 'Keep '.length))
  await expect.poll(() => style.innerText()).toBe('Normal')
  await paste({ 'text/html': '<p class=MsoNormal>two <b>good</b> </p>', 'text/plain': 'two good ' })
  await expect
    .poll(() => outline('middle'))
    .toEqual(['normal: Keep two <strong>good</> copies', 'h2: Next'])
})

test('a writer adds a video and a social post by pasting their addresses', async () => {
  const { page, site } = desk
  const video = 'https://youtu.be/abcdefghijk?t=90'
  const post = 'https://x.com/example/status/1234567890'
  await write('embeds')
  await focusRichText(page)
  await paste({ 'text/plain': video })
  const blocks = page.getByTestId('pte-block-object')
  await blocks.getByText('Say what the video is about.').waitFor()
  await page.keyboard.press('Enter')
  await paste({
    'text/plain': `<blockquote class="twitter-tweet"><p>Hello</p><a href="${post}">May 1</a></blockquote> <script async src="https://platform.twitter.com/widgets.js"></script>`,
  })
  await expect.poll(() => outline('embeds')).toEqual([`video: ${video}`, `socialPost: ${post}`])

  await blocks.getByText('Say what the video is about.').dblclick()
  await page
    .getByRole('dialog')
    .getByRole('textbox', { name: 'Title' })
    .fill('How to spot a fake invoice')
  await page.keyboard.press('Escape')
  await expect.poll(async () => (await draft('embeds')).content[0].title).toContain('invoice')
  await publish(page, site, 'embeds')
  await expect.poll(() => site.text('/blog/embeds')).toContain('How to spot a fake invoice')
})

releaseTest('a writer links words and fills a table with the buttons above the text', async () => {
  const { page } = desk
  await write('buttons', { content: [paragraph('Our partner')] })
  await focusRichText(page)
  await page.keyboard.press('Shift+Home')
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe('Our partner')
  const [editor, form] = await Promise.all(
    ['pt-editor', 'field-title'].map((id) => page.getByTestId(id).boundingBox()),
  )
  expect(editor!.width).toBeLessThanOrEqual(form!.width)
  await page.getByRole('button', { name: 'Link to an address' }).first().click()
  const address = page.getByTestId('popover-edit-dialog').getByLabel('Address')
  await address.fill('example.org/partner')
  await address.blur()
  await expect
    .poll(() => outline('buttons'))
    .toEqual(['normal: <https://example.org/partner>Our partner</>'])
  await page.getByTestId('close-popover-edit-dialog-button').click()

  await focusRichText(page)
  await page.getByRole('button', { name: 'Insert Table' }).first().click()
  await page.getByLabel('Row 1, column 1').click()
  await paste({ 'text/plain': 'Plan\tPrice\r\nBasic\t$10\r\n' })
  await page.getByLabel('Row 3, column 1').pressSequentially('Full')
  await expect
    .poll(() => outline('buttons'))
    .toContainEqual([
      ['Plan', 'Price'],
      ['Basic', '$10'],
      ['Full', ''],
    ])
})

test('a writer is told how to fix a duplicate path and a duplicate number in a series', async () => {
  const { page, site, client } = desk
  const series = await client.fetch('*[_id == "article-top-20-audit-logs"][0].series')
  await write('rival', { series, seriesNumber: 6 })
  await field(page, 'path').fill('what-is-phishing')
  await advice('path').toBe(
    'The article “What is phishing?” already has this path. Add or change a word.',
  )
  await advice('seriesNumber').toBe(
    '“Control 6: Keep logs you can use” is already number 6. The next free number is 7.',
  )
  await page.getByText('2 things to mend').waitFor()
  expect(await publishButton(page).isDisabled()).toBe(true)

  await field(page, 'path').fill('rival')
  await field(page, 'seriesNumber').fill('7')
  await advice('seriesNumber').toBe('')
  await publish(page, site, 'rival')
})

test('an editor pastes a form’s embed code, and is told how to fix an address that is not HTTPS', async () => {
  const { page, site } = desk
  await openDocument(page, 'externalForm', 'survey')
  await field(page, 'name').fill('Staff survey')
  await field(page, 'form_url').fill('http://forms.example.org/staff')
  await advice('form_url').toContain('Change the start to https://')

  await field(page, 'form_url').selectText()
  await paste({
    'text/plain':
      '<iframe src="https://forms.example.org/staff?a=1&amp;embedded=true"\n  width="640" height="1450" frameborder="0">Loading…</iframe>',
  })
  await advice('form_url').toBe('')
  await expect
    .poll(() => draft('survey'))
    .toMatchObject({ form_url: 'https://forms.example.org/staff?a=1&embedded=true', height: 1450 })
  await publish(page, site, 'survey')
  await expect
    .poll(() => site.text('/form/staff-survey'))
    .toMatch(/<iframe[^>]+src="https:\/\/forms.example.org\/staff\?a=1&amp;embedded=true"/)
})
