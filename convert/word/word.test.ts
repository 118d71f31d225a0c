import JSZip from 'jszip'
import { expect, test } from 'vitest'
import { drawPicture } from '@/importers/word/draw-picture'
import { readWord } from '.'
import { parseHtml } from '../parse-html'
import { richTextFromHtml } from '../rich-text'
import { read } from '../testing/read-word'
import { cell, FOOTNOTE, paragraph, picture, row, run, style, styled } from '../testing/word-file'
import { table, wordFile } from '../testing/word-file'

test.each([
  [styled('Title', 'A') + styled('Heading1', 'B'), 'A', ['h2: B']],
  [styled('Heading1', 'A') + styled('Heading2', 'B'), 'A', ['h2: B']],
  [styled('Heading1', 'A') + styled('Heading1', 'B'), 'Notes', ['h2: A', 'h2: B']],
])(
  'the title is the one that the text has, or else the file’s name',
  async (body, title, outline) => {
    expect(await read(body)).toMatchObject({ title, outline })
  },
)

test('a template’s own styles count as those that they are based on', async () => {
  const styles =
    style('berschrift2', 'heading 2') +
    style('Firm', 'Firm section', '<w:basedOn w:val="berschrift2"/>') +
    style('Toc', 'toc 1') +
    style('Loud', 'Loud', '<w:rPr><w:b/></w:rPr>')
  const body =
    styled('Toc', 'Scope 3') +
    styled('Firm', 'Scope') +
    paragraph(run('a', '<w:rStyle w:val="Loud"/>') + run('b', '<w:dstrike/>'))
  expect(await read(body, { styles })).toMatchObject({
    outline: ['h2: Scope', 'normal: <strong>a</><strike-through>b</>'],
    notes: [expect.stringContaining('table of contents')],
  })
})

test('deleted text, comments and hidden text arrive nowhere', async () => {
  const body =
    paragraph(
      `${run('Pay ')}<w:del>${run('SECRET', '<w:vanish/>')}${FOOTNOTE}${picture('SECRET')}</w:del>` +
        `<w:moveFrom>${run('SECRET')}</w:moveFrom><w:ins>${run('less')}</w:ins>` +
        `<w:r><w:commentReference w:id="1"/></w:r>${run('SECRET', '<w:vanish/>')}`,
    ) + `<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc>${paragraph('SECRET')}</w:tc></w:tr></w:tbl>`
  const article = await read(body, {
    comments: `<w:comment w:id="1">${paragraph('SECRET')}</w:comment>`,
    footnotes: `<w:footnote w:id="1">${paragraph('SECRET')}</w:footnote>`,
  })
  expect(article.outline).toEqual(['normal: Pay less'])
  expect(article.pictures.size).toBe(0)
  expect(JSON.stringify(article)).not.toContain('SECRET')
  expect(article.notes.join()).toMatch(/tracked changes.*comments.*Hidden text.*Pay less/)
})

test('lists and headings keep the numbers that Word shows', async () => {
  const level = (at: number, format: string, text: string) =>
    `<w:lvl w:ilvl="${at}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`
  const list = (id: number, rest = '') =>
    `<w:num w:numId="${id}"><w:abstractNumId w:val="0"/>${rest}</w:num>`
  const numbering =
    `<w:abstractNum w:abstractNumId="0">${level(0, 'decimal', '%1.')}${level(1, 'bullet', 'o')}${level(2, 'upperLetter', '%1-%3')}</w:abstractNum>` +
    list(1) +
    list(2, '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>')
  const item = (text: string, id: number, at = 0, rest = '') =>
    paragraph(text, `${rest}<w:numPr><w:ilvl w:val="${at}"/><w:numId w:val="${id}"/></w:numPr>`)
  const body = [item('a', 1), item('b', 1, 1), paragraph('c'), item('d', 1), item('e', 2)]
  const heading = item('f', 2, 2, '<w:pStyle w:val="Heading2"/>')
  expect((await read(body.join('') + heading, { numbering })).outline).toEqual([
    'number 1: a',
    'bullet 2: b',
    'normal: c',
    'numbering: continues',
    'number 1: d',
    'numbering: 7',
    'number 1: e',
    'h2: 7-A f',
  ])
})

test('pictures and tables take their captions', async () => {
  const line = row(cell('a'), cell('b'))
  const number = `<w:fldSimple w:instr="SEQ Figure">${run('1')}</w:fldSimple>`
  const { html, outline, pictures, notes } = await read(
    paragraph(picture('A rack')) +
      styled('Caption', run('Figure ') + number) +
      styled('Caption', 'Prices') +
      table([line, line]),
  )
  expect(outline[0]).toEqual({
    image: { alt: 'A rack', caption: 'Figure 1', asset: 'picture-1.png' },
  })
  expect(richTextFromHtml(parseHtml(html)).blocks.at(-1)).toMatchObject({
    _type: 'table',
    caption: 'Prices',
  })
  expect([[...pictures.keys()], notes]).toEqual([['picture-1.png'], []])
})

test('footnotes, links, code and formulas arrive', async () => {
  const link = `<w:fldSimple w:instr='HYPERLINK "https://a.test/" \\l "b" \\o "Tip"'>${run('Guide')}</w:fldSimple>`
  const code = (text: string) => paragraph(run(text, '<w:rFonts w:ascii="Consolas"/>'))
  const term = (name: string, text: string) =>
    `<m:${name}><m:r><m:t>${text}</m:t></m:r></m:${name}>`
  const formula = `<m:oMath><m:f>${term('num', 'a+1')}${term('den', 'b')}</m:f></m:oMath>`
  const { outline } = await read(
    paragraph(link + FOOTNOTE) + code('if a:') + code('  b') + paragraph(formula),
    { footnotes: `<w:footnote w:id="1">${paragraph('Source')}</w:footnote>` },
  )
  expect(outline).toEqual([
    'normal: <https://a.test/#b>Guide</>{normal: Source}',
    { code: { code: 'if a:\n  b' } },
    'normal: (a+1)/b',
  ])
})

const RAISED = '<w:vertAlign w:val="superscript"/>'

test('a title keeps what is raised, and its struck-out text is reported', async () => {
  const title = run('Breaking 2') + run('6', RAISED) + run('4', RAISED) + run('!', '<w:strike/>')
  expect(await read(styled('Title', title) + paragraph('a'))).toMatchObject({
    title: 'Breaking 2⁶⁴',
    notes: ['Struck-out text was left out of the title.'],
  })
})

const shifted = (text: string, position: number | string, size = 20) =>
  run(text, `<w:position w:val="${position}"/><w:sz w:val="${size}"/>`)

test.each([
  [run('10') + shifted('6', 8), '10<sup>6</>'],
  [run('10') + shifted('6', '4pt'), '10<sup>6</>'],
  [run('CO') + shifted('2', -3, 14), 'CO<sub>2</>'],
  [run('10') + shifted('6', 2), '106'],
  [shifted('10', 8) + shifted('6', 8), '106'],
])('text that is shifted against its line is raised or lowered: %#', async (runs, text) => {
  expect((await read(paragraph(runs))).outline).toEqual([`normal: ${text}`])
})

const math = (name: string, ...parts: string[]) =>
  `<m:${name}>${parts.map((part) => (part.startsWith('<') ? part : `<m:r><m:t>${part}</m:t></m:r>`)).join('')}</m:${name}>`
const over = (top: string, bottom: string) => math('f', math('num', top), math('den', bottom))
const power = (base: string, top: string) => math('sSup', math('e', base), math('sup', top))

test.each([
  ['3 1/2', math('oMath', '3', over('1', '2'))],
  ['3 1/2', run('3') + math('oMath', over('1', '2'))],
  ['1/(2n)+10', math('oMath', over('1', '2n'), '+1', '0')],
  ['(1/2) x', math('oMath', over('1', '2'), 'x')],
  ['1÷(1/2)', math('oMath', '1÷', over('1', '2'))],
  ['3 2^(2n) y', math('oMath', '3', power('2', '2n'), 'y')],
  ['(1/2)^64', math('oMath', power(over('1', '2'), '64'))],
])('the parts of the formula %s stay apart', async (text, content) => {
  expect((await read(paragraph(content))).outline).toEqual([`normal: ${text}`])
})

const font = (name: string) => `<w:rFonts w:ascii="${name}" w:hAnsi="${name}"/>`
const dropDown = (choice: string, result = '') =>
  `<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:ddList>${choice}<w:listEntry w:val="Low"/><w:listEntry w:val="High"/></w:ddList></w:ffData></w:fldChar></w:r>` +
  `<w:r><w:instrText>FORMDROPDOWN</w:instrText></w:r>${result}<w:r><w:fldChar w:fldCharType="end"/></w:r>`

test.each([
  ['Symbol', paragraph(run('5 ') + run('m', font('Symbol')) + run('s')), '5 μs'],
  ['Wingdings', paragraph(run('ü\uf04a', font('Wingdings'))), '✓☺'],
  ['a character style’s Symbol', paragraph(run('³', '<w:rStyle w:val="Greek"/>')), '≥'],
  [
    'a paragraph style’s Symbol',
    styled('Greek', run('W', '<w:rFonts w:cs="Arial"/>') + run('m', font('Arial'))),
    'Ωm',
  ],
  [
    'an inserted symbol',
    paragraph(
      '<w:r><w:sym w:font="Symbol" w:char="F06D"/><w:sym w:font="Arial" w:char="2264"/></w:r>',
    ),
    'μ≤',
  ],
  ['a drop-down', paragraph(run('Risk: ') + dropDown('<w:result w:val="1"/>')), 'Risk: High'],
  [
    'a drop-down at its default',
    paragraph(dropDown('<w:default w:val="1"/>') + dropDown('')),
    'HighLow',
  ],
  ['a drop-down with text', paragraph(dropDown('', run('Low'))), 'Low'],
  ['a paragraph style’s strike', styled('Old', '$500'), '<strike-through>$500</>'],
  ['spaces in code', paragraph(run('Run ') + run('a  b', font('Consolas'))), 'Run <code>a  b</>'],
  [
    'a phonetic guide',
    paragraph(
      `<w:r><w:ruby><w:rt>${run('かぎ')}</w:rt><w:rubyBase>${run('鍵')}</w:rubyBase></w:ruby></w:r>`,
    ),
    '鍵(かぎ)',
  ],
])('%s reads as in Word', async (_, body, text) => {
  const styles =
    style('Greek', 'Greek', `<w:rPr>${font('Symbol')}</w:rPr>`) +
    style('Old', 'Old', '<w:rPr><w:strike/></w:rPr>')
  expect(await read(body, { styles })).toMatchObject({ outline: [`normal: ${text}`], notes: [] })
})

test('a symbol of an unknown font is reported with its place', async () => {
  const { notes } = await read(
    paragraph(`${run('Status')}<w:r><w:sym w:font="Icons" w:char="F041"/></w:r>`),
  )
  expect(notes).toEqual([expect.stringMatching(/^A symbol .* near “Status/)])
})

test('a row that starts late or ends early keeps its cells in their columns', async () => {
  const gap = (side: string) => `<w:trPr><w:grid${side} w:val="1"/></w:trPr>`
  const { outline } = await read(
    table([
      row(cell('a'), cell('b'), cell('c')),
      row(gap('Before'), cell('d'), cell('e')),
      row(gap('After'), cell('f'), cell('g')),
    ]),
  )
  expect(outline[0].map(String)).toEqual(['a,b,c', ',d,e', 'f,g,'])
})

test('a table of one row becomes paragraphs, and is reported', async () => {
  expect(await read(table([row(cell('Risk'), cell('High'))]))).toMatchObject({
    outline: ['normal: Risk', 'normal: High'],
    changes: ['layoutTable'],
  })
})

const zipOf = (name: string, text: string) =>
  new JSZip().file(name, text).generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' })

async function bombThatDeclaresOneByte() {
  const zip = await zipOf('word/document.xml', ' '.repeat(11_000_000))
  zip.writeUInt32LE(1, zip.lastIndexOf('PK\x01\x02') + 24)
  return zip
}

test.each([
  ['cut off', async () => (await wordFile(paragraph('a'))).subarray(0, 400)],
  ['cut off or damaged', () => zipOf('word/document.xml', '<a><b')],
  ['unpacks to more than 10 MB', bombThatDeclaresOneByte],
  ['too large for an article', () => wordFile('<w:p/>'.repeat(20_001))],
  ['XML entities', () => zipOf('word/document.xml', '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>')],
  ['not a Word document', () => zipOf('xl/workbook.xml', '<a/>')],
  ['not a Word document', () => Buffer.from('{\\rtf1}')],
  ['has a password', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['is empty', () => Buffer.alloc(0)],
])('a file is refused with “%s”', async (message, make) => {
  await expect(readWord(await make(), 'a.docx', drawPicture)).rejects.toThrow(message)
})
