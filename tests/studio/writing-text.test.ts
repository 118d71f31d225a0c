import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sharp from 'sharp'
import { expect, onTestFinished, test } from 'vitest'
import { markedPicture, squaresOf } from '@/convert/testing/marked-picture'
import * as word from '@/convert/testing/word-file'
import { article, paragraph } from '../support/articles'
import { slowTest } from '../support/slow-test'
import {
  field,
  focusRichText,
  openDocument,
  openStudio,
  publish,
  publishButton,
} from '../support/studio'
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

slowTest('a writer pastes a few words into the middle of a sentence', async () => {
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

test('blacked-out and white words reach neither the text nor a field', async () => {
  const { page } = desk
  await write('redacted', { title: 'Our test' })
  await focusRichText(page)
  const url = 'https://harbour.test/'
  await paste({ 'text/html': `<span style="color:white">${url}</span>`, 'text/plain': url })
  await page.getByText('Text that was blacked out or invisible was left out').waitFor()
  const sentence = {
    'text/html': `<p>We tested <span style='background:black;mso-highlight:black'>Harbour</span>.`,
    'text/plain': 'We tested Harbour.',
  }
  await paste(sentence)
  await page.getByText('Near “We tested”').waitFor()
  await expect.poll(() => outline('redacted')).toEqual(['normal: We tested █████.'])

  await field(page, 'title').click()
  await paste(sentence)
  await page.getByText('Nothing was pasted').waitFor()
  expect(await field(page, 'title').inputValue()).toBe('Our test')
  const dataTransfer = await page.evaluateHandle((flavors) => {
    const data = new DataTransfer()
    for (const [type, text] of Object.entries(flavors)) data.setData(type, text)
    return data
  }, sentence)
  await page.getByTestId('pt-editor').getByText('We tested').dispatchEvent('drop', { dataTransfer })
  await expect
    .poll(() => desk.problems)
    .toEqual([
      expect.stringContaining('Nothing was pasted'),
      expect.stringContaining('Nothing was added'),
    ])
  desk.problems.length = 0
  expect(JSON.stringify(await draft('redacted'))).not.toMatch(/harbour/i)
})

slowTest('a writer pastes what an article cannot hold, and is told what became of it', async () => {
  const { page } = desk
  const callout = { _type: 'callout', _key: 'note', tone: 'note', content: [paragraph('Note:')] }
  await write('told', { content: [callout, { ...paragraph(''), _key: 'empty' }] })
  await focusRichText(page)
  const html = `<p class=MsoNormal>Daily.<span style='mso-spacerun:yes'>&nbsp; </span>Try
    2<sup>128</sup><b> </b>keys <s>twice</s></p><pre>sudo -l</pre>
    <table><tr><td>What<td>Where<tr><td><ul><li>Mail<li>Files</ul><td><a href="https://a.example/x">Ask</a></table>`
  const sentence = 'normal: Daily.  Try 2<sup>128</><strong> </>keys <strike-through>twice</>'
  await paste({ 'text/html': html, 'text/plain': 'Daily.' })
  await page.getByText('A table’s lists').waitFor()
  await expect
    .poll(async () => (await outline('told')).slice(1))
    .toEqual([
      sentence,
      'code: sudo -l',
      [
        ['What', 'Where'],
        ['• Mail • Files', 'Ask'],
      ],
    ])

  await page.getByTestId('pte-block-object').getByText('Note:').dblclick()
  await page.getByRole('dialog').getByRole('textbox').getByText('Note:').click()
  await page.keyboard.press('End')
  await page.keyboard.press('Enter')
  const inCallout = async () => outlineOf((await draft('told')).content[0].content)
  await expect.poll(inCallout).toEqual(['normal: Note:', 'normal: '])
  await paste({ 'text/html': html, 'text/plain': 'Daily.' })
  await expect
    .poll(inCallout)
    .toEqual([
      'normal: Note:',
      sentence,
      'normal: sudo -l',
      'normal: What',
      'normal: Where',
      'bullet 1: Mail',
      'bullet 1: Files',
      'normal: <https://a.example/x>Ask</>',
    ])
})

slowTest(
  'a writer numbers steps around other blocks, and readers see the same numbers',
  async () => {
    const { page, site } = desk
    const step = (text: string) => ({ ...paragraph(text), listItem: 'number', level: 1 })
    const content = [step('Open'), step('Run'), paragraph('Wait'), step('Check'), step('Leave')]
    await write('steps', { content: [...content, { ...paragraph(''), _key: 'empty' }] })
    const editor = await focusRichText(page)
    await paste({
      'text/html': '<p>Later:</p><ol start=8><li>Copy<pre>cp</pre><li>Test</ol>',
      'text/plain': 'Later:',
    })
    await editor.getByText('Numbering starts at 8').waitFor()

    await editor.getByText('Check').click()
    await page.getByTestId('insert-menu-button').click()
    await page.getByRole('menuitem', { name: 'Numbering' }).click()
    await page.getByRole('dialog').getByLabel('Number of the next item').waitFor()
    // Sanity's dialog ignores Escape during its first frames, until it has become the top layer.
    await page.getByRole('dialog').getByRole('button', { name: 'Close dialog' }).click()
    await editor.getByText('Open').click()
    await page.keyboard.press('End')
    await page.getByRole('button', { name: 'Code block' }).click()
    await page.getByRole('dialog').getByRole('textbox', { name: 'Code' }).fill('sudo')
    await page.keyboard.press('Escape')
    await expect
      .poll(() => outline('steps'))
      .toEqual([
        'number 1: Open',
        'code: sudo',
        'numbering: continues',
        'number 1: Run',
        'normal: Wait',
        'numbering: continues',
        'number 1: Check',
        'number 1: Leave',
        'normal: Later:',
        'numbering: 8',
        'number 1: Copy',
        'code: cp',
        'numbering: continues',
        'number 1: Test',
      ])
    const counters = await editor
      .locator('.pt-list-item')
      .evaluateAll((items) => items.map((item) => getComputedStyle(item).counterSet))
    expect(counters).toEqual([1, 2, 3, 4, 8, 9].map((number) => `list-level-1 ${number}`))

    await publish(page, site, 'steps')
    const lists = async () =>
      [...(await site.text('/blog/steps')).matchAll(/<ol(?: start="(\d+)")?><li[^>]*>(\w+)/g)].map(
        ([, start = 1, text]) => `${start}. ${text}`,
      )
    await expect.poll(lists).toEqual(['1. Open', '2. Run', '3. Check', '8. Copy', '9. Test'])
  },
)

slowTest(
  'an owner takes the site’s time zone from the computer, or finds it by its name',
  async () => {
    const { page } = desk
    await openDocument(page, 'settings', 'settings')
    const zone = async () => (await draft('settings'))?.timeZone
    await page.getByRole('button', { name: 'Use this computer’s: New York (Eastern Time)' }).click()
    await expect.poll(zone).toBe('America/New_York')
    await field(page, 'timeZone').fill('india st')
    await page.getByRole('option', { name: 'Kolkata (India Standard Time)' }).click()
    await expect.poll(zone).toBe('Asia/Kolkata')
  },
)

slowTest(
  'a pasted or dropped PDF becomes a download in its place, and another kind of file gets advice',
  async () => {
    const { page, problems } = desk
    await write('files', { content: [paragraph('One'), paragraph('Two')] })
    const line = (await focusRichText(page)).getByText('One')
    await line.evaluate((line) => {
      const clipboardData = new DataTransfer()
      clipboardData.items.add(new File(['%PDF-1.7'], 'pasted.pdf', { type: 'application/pdf' }))
      line.dispatchEvent(
        new ClipboardEvent('paste', { bubbles: true, cancelable: true, clipboardData }),
      )
    })

    await page.getByTestId('pt-editor').getByText('pasted.pdf').waitFor()

    const folder = mkdtempSync(join(tmpdir(), 'dropped-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    const files = [
      join(folder, 'dropped.pdf'),
      join(folder, 'chart.png'),
      join(folder, 'notes.txt'),
    ] as const
    writeFileSync(files[2], 'Not for readers')
    writeFileSync(files[0], '%PDF-1.7')
    await sharp({ create: { width: 20, height: 10, channels: 3, background: 'red' } }).toFile(
      files[1],
    )
    await line.hover()
    const { x, y } = (await line.boundingBox())!
    const drag = {
      x: x + 5,
      y: y + 5,
      data: { items: [], files: [...files], dragOperationsMask: 1 },
    }
    const devTools = await page.context().newCDPSession(page)
    await devTools.send('Input.dispatchDragEvent', { ...drag, type: 'dragEnter' })
    const dropArea = page.getByText('Drop to upload')
    await dropArea.waitFor()
    await devTools.send('Input.dispatchDragEvent', { ...drag, type: 'dragOver' })
    await devTools.send('Input.dispatchDragEvent', { ...drag, type: 'drop' })
    await dropArea.waitFor({ state: 'hidden' })
    await expect
      .poll(async () => (await draft('files')).content.map(({ _type }: any) => _type))
      .toEqual(['block', 'file', 'image', 'block', 'file'])
    await expect
      .poll(() => problems)
      .toEqual([expect.stringMatching(/notes.txt was not added.*press File/)])
    problems.length = 0
  },
)

slowTest('a writer adds a video and a social post by pasting their addresses', async () => {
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

slowTest('a writer links words and fills a table with the buttons above the text', async () => {
  const { page } = desk
  await write('buttons', { content: [paragraph('Our partner')] })
  await focusRichText(page)
  await page.keyboard.press('Shift+Home')
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe('Our partner')
  const [editor, form] = await Promise.all(
    ['pt-editor', 'field-title'].map((id) => page.getByTestId(id).boundingBox()),
  )
  expect(editor!.width).toBeLessThanOrEqual(form!.width)
  await page.getByRole('button', { name: 'Link to a URL' }).first().click()
  const address = page.getByTestId('popover-edit-dialog').getByLabel('URL')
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

slowTest(
  'a writer is told how to fix a duplicate path and a duplicate number in a series',
  async () => {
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
  },
)

test('a writer who mends a mistake and publishes at once is judged on the mended text', async () => {
  const { page, client } = desk
  await write('mended')
  let release = () => {}
  const released = new Promise<void>((resolve) => (release = resolve))
  const isCheck = ({ searchParams }: URL) => searchParams.get('$path') === '"what-is-phishing"'
  await page.route(isCheck, (route) => released.then(() => route.continue()))
  await Promise.all([
    page.waitForRequest((request) => isCheck(new URL(request.url()))),
    field(page, 'path').fill('what-is-phishing'),
  ])
  await field(page, 'path').fill('mended')
  await expect.poll(() => draft('mended')).toMatchObject({ path: { current: 'mended' } })
  await publishButton(page).click()
  await page.getByRole('button', { name: 'Checking…' }).waitFor()
  release()
  await expect
    .poll(() => client.getDocument('mended'))
    .toMatchObject({ path: { current: 'mended' } })
  await page.unroute(isCheck)
})

slowTest(
  'an editor pastes a form’s embed code, and is told how to fix an address that is not HTTPS',
  async () => {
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
      .toMatchObject({
        form_url: 'https://forms.example.org/staff?a=1&embedded=true',
        height: 1450,
      })
    await publish(page, site, 'survey')
    await expect
      .poll(() => site.text('/form/staff-survey'))
      .toMatch(/<iframe[^>]+src="https:\/\/forms.example.org\/staff\?a=1&amp;embedded=true"/)
  },
)

test('a writer starts from a Word file, adds a link to its table, and readers get it all', async () => {
  const { page, site, client } = desk
  const row = (...cells: string[]) =>
    `<w:tr>${cells.map((text) => `<w:tc>${word.paragraph(text)}</w:tc>`).join('')}</w:tr>`
  const buffer = await word.wordFile(
    word.styled('Title', 'From Word') +
      word.paragraph(
        `${word.run('Monday', '<w:strike/>')}${word.FOOTNOTE}<w:r><w:commentReference/></w:r>`,
      ) +
      word.paragraph(word.picture('A rack', '<a:srcRect l="33333"/>')) +
      `<w:tbl>${row('What', 'Where')}${row('Mail', 'Ask us')}</w:tbl>`,
    { footnotes: `<w:footnote w:id="1">${word.paragraph('Moved')}</w:footnote>` },
    { bytes: await markedPicture().png().toBuffer(), ending: 'png' },
  )
  await openStudio(page, '/structure/articles;file')
  const pane = page.getByTestId('from-file')
  const choose = (buffer: Buffer) =>
    pane.locator('input').setInputFiles({ name: 'a.docx', mimeType: 'application/zip', buffer })
  await choose(buffer.subarray(0, 500))
  await pane.getByText('cut off or damaged').waitFor()
  await choose(buffer)
  await pane.getByText('The comments were left out.').waitFor()
  await pane.getByRole('button', { name: 'Open the draft' }).click()

  await page.getByTestId('pte-block-object').getByText('Ask us').dblclick()
  await page.getByLabel('Row 2, column 2', { exact: true }).click()
  await page.getByRole('button', { name: 'Add a link in row 2, column 2' }).click()
  await page.getByLabel('URL of the link').fill('/contact')
  const stored = () => client.fetch('*[title == "From Word"][0]', {}, { perspective: 'raw' })
  await expect.poll(async () => JSON.stringify(await stored())).toContain('/contact')
  await page.keyboard.press('Escape')
  await publish(page, site, (await stored())._id.replace('drafts.', ''))

  await expect.poll(async () => (await site.fetch('/blog/from-word')).status).toBe(200)
  await page.goto('/blog/from-word')
  expect(await page.locator('article del').innerText()).toBe('Monday')
  expect(await page.getByRole('img', { name: 'A rack' }).count()).toBe(1)
  const url = await client.fetch('*[originalFilename == "picture-1.png"][0].url')
  const upload = await (await site.fetch(new URL(url, site.url).pathname)).arrayBuffer()
  expect(await squaresOf(new Uint8Array(upload))).toEqual(['rg', 'bk'])
  expect(await page.getByRole('link', { name: 'Ask us' }).getAttribute('href')).toBe('/contact')
  await page.getByLabel('Footnote 1', { exact: true }).click()
  expect(await page.locator(':target').innerText()).toContain('Moved')
})
