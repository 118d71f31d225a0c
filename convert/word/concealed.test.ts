import { expect, test } from 'vitest'
import { BAR } from '../concealed'
import { read } from '../testing/read-word'
import { cell, floating, FOOTNOTE, paragraph, picture, row, run, style } from '../testing/word-file'
import { styled, table, textBox } from '../testing/word-file'

const NAME = 'Harbour Dental'
const color = (value: string, rest = '') => `<w:color w:val="${value}" ${rest}/>`
const highlight = (value: string) => `<w:highlight w:val="${value}"/>`
const shading = (fill: string, rest = 'w:val="clear"') => `<w:shd w:fill="${fill}" ${rest}/>`
const BLACKED = highlight('black')

const parts = {
  styles:
    style('Redacted', 'Redacted', `<w:rPr>${shading('000000')}</w:rPr>`) +
    style('Firm', 'Firm', '<w:basedOn w:val="Redacted"/>') +
    style('Ghost', 'Ghost', `<w:rPr>${color('FFFFFF')}</w:rPr>`) +
    style('Note', 'Note', '<w:rPr><w:vanish/></w:rPr>') +
    style(
      'Banner',
      'Banner',
      `<w:pPr>${shading('1F3864')}</w:pPr><w:rPr>${color('FFFFFF')}</w:rPr>`,
    ) +
    style(
      'Grid',
      'Grid',
      `<w:tblStylePr w:type="firstRow"><w:rPr>${color('FFFFFF')}</w:rPr><w:tcPr>${shading('1F3864')}</w:tcPr></w:tblStylePr>`,
    ),
  'theme/theme': `<a:clrScheme><a:dk1><a:sysClr val="windowText" lastClr="000000"/></a:dk1><a:lt1><a:sysClr val="window" lastClr="FFFFFF"/></a:lt1><a:accent1><a:srgbClr val="4472C4"/></a:accent1></a:clrScheme>`,
}

const sentence = (look: string) =>
  paragraph(run('We tested ') + run('Harbour ', look) + run('Dental', look) + run(' in May.'))

test.each([
  ['a black highlight', BLACKED, BAR],
  ['a black highlight on dark gray text', BLACKED + color('404040'), BAR],
  ['a dark blue highlight', highlight('darkBlue'), BAR],
  ['red on red', highlight('red') + color('FF0000'), BAR],
  ['black shading', shading('000000'), BAR],
  ['a solid pattern', shading('FFFFFF', 'w:val="solid" w:color="auto"'), BAR],
  ['the theme’s black', shading('auto', 'w:val="clear" w:themeFill="text1"'), BAR],
  ['the theme’s blue on itself', shading('4472C4') + color('auto', 'w:themeColor="accent1"'), BAR],
  ['a style that is based on a black one', '<w:rStyle w:val="Firm"/>', BAR],
  ['white', color('FFFFFF'), ''],
  ['nearly white', color('F2F2F2'), ''],
  ['the theme’s white', color('auto', 'w:themeColor="background1"'), ''],
  ['a pale tint', color('auto', 'w:themeColor="text1" w:themeTint="0D"'), ''],
  ['a white style', '<w:rStyle w:val="Ghost"/>', ''],
  ['letters without a fill', '<w14:textFill><w14:noFill/></w14:textFill>', ''],
  ['one point', '<w:sz w:val="2"/>', ''],
  ['a hidden style', '<w:rStyle w:val="Note"/>', ''],
])('words in %s are left out, and the report says where', async (_, look, standIn) => {
  const article = await read(sentence(look), parts)
  expect(article.outline).toEqual([`normal: We tested ${standIn && `${standIn} `}in May.`])
  expect(article.notes).toEqual([expect.stringMatching(/left out, near “We tested /)])
  expect(JSON.stringify(article)).not.toMatch(/Harbour|Dental/)
})

test.each([
  ['a yellow highlight', highlight('yellow')],
  ['light gray', color('BFBFBF')],
  ['white on a black highlight', BLACKED + color('FFFFFF')],
  ['white on yellow', shading('FFFF00') + color('FFFFFF')],
  ['automatic on dark blue shading, which Word shows in white', shading('002060')],
  ['a white style, recolored', `<w:rStyle w:val="Ghost"/>${color('auto')}`],
  ['a black style, unshaded', `<w:rStyle w:val="Firm"/><w:shd w:val="nil"/>`],
  [
    'a highlight that a tracked change removed',
    `<w:rPrChange><w:rPr>${BLACKED}</w:rPr></w:rPrChange>`,
  ],
])('words in %s stay', async (_, look) => {
  const { outline, notes } = await read(sentence(look), parts)
  expect([outline, notes]).toEqual([[`normal: We tested ${NAME} in May.`], []])
})

const secret = run(NAME, BLACKED)
const white = (text: string) => run(text, color('FFFFFF'))
const field = (code: string, result: string, data = '') =>
  `<w:r><w:rPr>${BLACKED}</w:rPr><w:fldChar w:fldCharType="begin">${data}</w:fldChar></w:r><w:r><w:instrText>${code}</w:instrText></w:r>` +
  `<w:r><w:fldChar w:fldCharType="separate"/></w:r>${result}<w:r><w:fldChar w:fldCharType="end"/></w:r>`
const plainRow = row(cell('a'), cell('b'))

test.each([
  ['a shaded paragraph', paragraph(NAME, shading('000000'))],
  ['a paragraph style', styled('Ghost', NAME)],
  ['a black cell', table([plainRow, row(cell('c'), cell(NAME, shading('000000')))])],
  [
    'a black cell in the first row',
    table([row(cell('c'), cell(NAME, shading('000000'))), plainRow]),
  ],
  [
    'a table style’s dark row',
    table([row(cell(run(NAME, color('1F3864'))), cell('c')), plainRow], 'Grid'),
  ],
  ['a table style’s other rows', table([plainRow, row(cell(white(NAME)), cell('c'))], 'Grid')],
  ['the title', styled('Title', run('Testing ') + secret)],
  ['a caption', paragraph(picture('A rack')) + styled('Caption', secret)],
  ['a footnote', paragraph(run('a') + FOOTNOTE), paragraph(secret)],
  [
    'a footnote’s mark',
    paragraph(FOOTNOTE.replace('<w:r>', `<w:r><w:rPr>${BLACKED}</w:rPr>`)),
    paragraph(NAME),
  ],
  ['a text box', paragraph(textBox(paragraph(white(NAME))))],
  ['a black text box', paragraph(textBox(paragraph(NAME), 'fillcolor="black [3213]"'))],
  [
    'a formula',
    paragraph(`<m:oMath><m:r><m:rPr/><w:rPr>${BLACKED}</w:rPr><m:t>${NAME}</m:t></m:r></m:oMath>`),
  ],
  [
    'a drop-down',
    paragraph(
      field(
        'FORMDROPDOWN',
        '',
        `<w:ffData><w:ddList><w:listEntry w:val="${NAME}"/></w:ddList></w:ffData>`,
      ),
    ),
  ],
  ['a link', paragraph(`<w:hyperlink r:id="link">${run('them', BLACKED)}</w:hyperlink>`)],
  ['a link’s field', paragraph(field('HYPERLINK "https://harbour.test/"', run('them', BLACKED)))],
  [
    'another link’s URL',
    paragraph(`${secret}<w:hyperlink r:id="link">${run('their site')}</w:hyperlink>`),
  ],
  ['alt text', paragraph(picture(`The rack at ${NAME}`)) + paragraph(secret)],
  ['a paragraph with a box over it', paragraph(floating({ top: 0, height: 14 }) + run(NAME))],
])('a name that is concealed in %s arrives nowhere', async (_, body, note = '') => {
  const footnotes = `<w:footnote w:id="1">${note}</w:footnote>`
  const article = await read(body, { ...parts, footnotes })
  expect(JSON.stringify(article)).not.toMatch(/harbour/i)
  expect(article.notes.join()).toContain('left out')
})

test.each([
  ['a dark cell', table([row(cell(white(NAME), shading('1F3864')), cell('c')), plainRow])],
  ['a table style’s first row', table([row(cell(NAME), cell(white('c'))), plainRow], 'Grid')],
  [
    'a black row of headings',
    table([row(cell(NAME, shading('000000')), cell('c', shading('000000'))), plainRow]),
  ],
  ['a dark paragraph style', styled('Banner', NAME)],
  ['a dark text box', paragraph(textBox(paragraph(white(NAME)), 'fillcolor="#1f3864 [1604]"'))],
])('white text in %s stays', async (_, body) => {
  const { html, notes } = await read(body, parts)
  expect([html, notes]).toEqual([expect.stringContaining(NAME), []])
})

test('a box over one line takes only that line’s paragraph', async () => {
  const { outline } = await read(
    paragraph('Before') +
      paragraph(floating({ top: -1, height: 15 }) + run(NAME)) +
      paragraph('After'),
  )
  expect(outline).toEqual(['normal: Before', `normal: ${BAR}`, 'normal: After'])
})

const BLACK_FILL = '<a:solidFill><a:srgbClr val="000000"/></a:solidFill>'
const drawn = (properties: string, settings = {}) =>
  floating({ top: 0, height: 14, ...settings })
    .replace(/(?<=<wps:spPr>).*(?=<\/wps:spPr>)/, properties)
    .replace('<v:rect fillcolor="black"/>', '')
const preset = (name: string) => `<a:prstGeom prst="${name}"/>`
const line = (points: number) =>
  drawn(`${preset('line')}<a:ln w="${points * 12_700}">${BLACK_FILL}</a:ln>`, { top: 6, height: 0 })
const older = (name: string, attributes: string) =>
  `<w:r><w:pict><v:${name} style="position:absolute;z-index:1" ${attributes}/></w:pict></w:r>`

test.each([
  ['a thick line over it', line(15)],
  ['any filled shape over it', drawn(preset('flowChartProcess') + BLACK_FILL)],
  ['a scribble over it', drawn('<a:custGeom/><a:noFill/>')],
  ['a black box behind it', drawn(preset('rect') + BLACK_FILL, { isBehind: true })],
  [
    'a box in the theme’s black behind it',
    drawn(`${preset('rect')}<a:solidFill><a:schemeClr val="tx1"/></a:solidFill>`, {
      isBehind: true,
    }),
  ],
  ['a thick line in the older format', older('line', 'strokeweight="12pt"')],
  ['a shape in the older format', older('shape', 'fillcolor="black"')],
])('a name with %s is neither in the article nor in the report', async (_, drawing) => {
  const article = await read(paragraph(drawing + run(NAME)))
  expect(article.outline).toEqual([`normal: ${BAR}`])
  expect(JSON.stringify(article)).not.toMatch(/harbour/i)
})

test.each([
  ['a thin line', line(1)],
  ['a thin line in the older format', older('line', 'strokeweight=".5pt"')],
  ['an outline', drawn(`${preset('ellipse')}<a:noFill/>`)],
  [
    'a pale box behind it',
    drawn(preset('rect') + BLACK_FILL.replace('000000', 'DDDDFF'), { isBehind: true }),
  ],
])('a name with %s stays', async (_, drawing) => {
  expect((await read(paragraph(drawing + run(NAME)))).outline).toEqual([`normal: ${NAME}`])
})
