import sharp from 'sharp'
import { beforeAll, expect, test, vi } from 'vitest'
import { writersDesk } from '../studio/writing-desk'
import { axeFindings } from '../support/axe'
import { newVisitor } from '../support/browser'
import { pdfPages } from '../support/pdf'
import { focusRichText, openDocument } from '../support/studio'

const { desk, draft, paste, toast } = writersDesk()

const samples = {
  sh: `curl -s "https://portal.example/api/v1/session?next=%2Fadmin" -H 'X-Debug:  1' | jq -r '.token' # two  spaces`,
  PowerShell: 'Get-ChildItem $env:TEMP | Where-Object { $_.Length -gt 1MB }',
  python: 'def check(host):\n\tif host != "a":\n\t\treturn 0x10\n',
  go: 'func main() {\n\tfmt.Println("<b>")\n}',
  http: 'POST /login HTTP/1.1\nHost: portal.example',
  diff: '-allow = true\n+allow = false',
}
const hashOf = (row: number, column: number) => `${row}${column}`.padEnd(64, 'e3b0c44298fc1c14')
const cellsOf = (cell: (column: number) => string) =>
  Array.from({ length: 10 }, (_, at) => cell(at))

beforeAll(async () => {
  const picture = sharp({ create: { width: 1080, height: 2340, channels: 3, background: '#579' } })
  const { _id } = await desk.client.assets.upload('image', await picture.png().toBuffer())
  const rows = [
    { cells: cellsOf((at) => `Column${at}`) },
    { cells: cellsOf((at) => hashOf(1, at)) },
    {
      cells: cellsOf((at) => (at ? hashOf(2, at) : 'run a  -> b')),
      marks: [{ _key: 'm', _type: 'cellMark', column: 0, mark: 'code', text: 'a  -> b' }],
    },
  ]
  const content = [
    ...Object.entries(samples).map(([language, code]) => ({ _type: 'code', language, code })),
    { _type: 'table', rows: rows.map((row, at) => ({ _key: `r${at}`, ...row })) },
    {
      _type: 'image',
      alt: 'A phone',
      asset: { _type: 'reference', _ref: _id },
      crop: { top: 0.1, bottom: 0, left: 0, right: 0 },
    },
  ].map((block, at) => ({ _key: `b${at}`, ...block }))
  const reference = (_ref: string) => ({ _type: 'reference', _key: _ref, _ref })
  await desk.client
    .transaction()
    .create({
      _id: 'write-up',
      _type: 'article',
      title: 'A write-up',
      path: { current: 'write-up' },
      date: '2024-03-09T12:00:00Z',
      author: reference('author-alex-example'),
      coAuthors: [reference('author-sam-placeholder')],
      content,
    })
    .patch('settings', { set: { showsDay: true } })
    .patch('homePage', {
      set: {
        hiddenSections: ['contact', 'testing'],
        content: [
          {
            _type: 'logos',
            _key: 'l',
            items: [
              {
                _key: 'a',
                name: 'Placeholder Ltd',
                href: 'https://example.com',
                image: { asset: reference(_id) },
              },
            ],
          },
        ],
      },
    })
    .commit()
  await vi.waitUntil(
    async () => (await desk.site.text('/blog/write-up')).includes('March 9, 2024'),
    30_000,
  )
})

test.each([
  [360, 'dark'],
  [1280, 'light'],
] as const)(
  'at %i px in %s mode a write-up is whole, copies exactly and enlarges its picture',
  async (width, colorScheme) => {
    const { page, problems } = await newVisitor(desk.browser, desk.site, {
      viewport: { width, height: 800 },
      colorScheme,
      permissions: ['clipboard-read', 'clipboard-write'],
    })
    await page.goto('/blog/write-up')
    await page.getByText('Alex Example and Sam Placeholder').waitFor()
    const overflowing = await page
      .locator('html, pre, :has(> table)')
      .evaluateAll((all) =>
        all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.tagName),
      )
    expect([overflowing, await axeFindings(page)]).toEqual([[], []])
    for (const [at, code] of Object.values(samples).entries()) {
      await page.locator('[data-copied]').nth(at).click()
      await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(code)
    }
    expect(await page.locator('code.language-powershell .token').count()).toBeGreaterThan(0)
    expect(await page.locator('td:has(code)').innerText()).toBe('run a  -> b')
    await page.getByRole('img', { name: 'A phone' }).click()
    const large = page.getByRole('dialog').getByRole('img')
    await expect
      .poll(() => large.evaluate((image: HTMLImageElement) => image.naturalHeight))
      .toBe(2106)
    await page.keyboard.press('Escape')
    await large.waitFor({ state: 'detached' })
    expect(problems).toEqual([])
  },
)

test('on A4 every column of the table is printed', async () => {
  const { page } = await newVisitor(desk.browser, desk.site)
  await page.goto('/blog/write-up')
  const text = (await pdfPages(new Uint8Array(await page.pdf({ format: 'A4' }))))
    .join('')
    .replace(/\s/g, '')
  for (const hash of cellsOf((at) => hashOf(1, at))) expect(text).toContain(hash)
})

test('the feed has the whole article, and the home page its own section', async () => {
  const feed = await desk.site.text('/feed.xml')
  expect(feed).toContain(hashOf(2, 9))
  expect(feed).toContain('&amp;lt;b&amp;gt;')
  expect(feed).toContain(`img src=&quot;${desk.site.url}/lake/images/`)
  const home = await desk.site.text('/')
  expect(home).toContain('alt="Placeholder Ltd"')
  expect(home).not.toMatch(/<form|href="#contact"/)
})

test('pasted Markdown becomes rich text, and one undo gives the plain text', async () => {
  await openDocument(desk.page, 'article', 'pasted')
  await focusRichText(desk.page)
  await paste({
    'text/plain':
      '## Findings\n\n- one\n- two\n\n```py\nif a:\n    b()\n```\n\n| A | B |\n|---|---|\n| `x` | y |\n',
  })
  await toast('Pasted as Markdown')
  const content = async () => (await draft('pasted'))?.content
  await expect
    .poll(content)
    .toMatchObject([
      { style: 'h2' },
      { listItem: 'bullet' },
      { listItem: 'bullet' },
      { _type: 'code', language: 'py', code: 'if a:\n    b()' },
      { _type: 'table', rows: [{}, { cells: ['x', 'y'], marks: [{ mark: 'code' }] }] },
    ])
  await desk.page.keyboard.press('Control+Z')
  const lines = async () => (await content())?.map(({ children }) => children?.[0].text)
  await expect
    .poll(lines)
    .toEqual([
      '## Findings',
      '',
      '- one',
      '- two',
      '',
      '```py',
      'if a:',
      '    b()',
      '```',
      '',
      '| A | B |',
      '|---|---|',
      '| `x` | y |',
    ])
})
