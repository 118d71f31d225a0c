// The converter alone, in a blank page, where the browser's own `innerText` can judge it.
import { build } from 'esbuild'
import fc from 'fast-check'
import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import type { blocksFromHtml } from '@/studio/writing/paste/html-blocks'
import { launchBrowser } from '../support/browser'
import { outlineOf } from './writing-outline'

declare const converter: { blocksFromHtml: typeof blocksFromHtml }

let browser: Browser
let page: Page

beforeAll(async () => {
  const { outputFiles } = await build({
    entryPoints: ['studio/writing/paste/html-blocks.ts'],
    bundle: true,
    write: false,
    globalName: 'converter',
  })
  browser = await launchBrowser()
  page = await browser.newPage()
  await page.addScriptTag({ content: outputFiles[0]!.text })
})
afterAll(() => browser?.close())

const convert = (html: string, text = '') =>
  page.evaluate(([html, text]) => converter.blocksFromHtml(html, text), [html, text] as const)

const outline = async (html: string, text?: string) => outlineOf((await convert(html, text)).blocks)

const TEXTS = ['one', 'daily.', 'é', '数', ' ', ' ', '  ', '\n', '\r\n', '\t', '&nbsp;', '&emsp;']
const EMPTY = ['<br>', 'a<wbr>b', '<img src="data:,">', '<!--[if !supportLists]-->', '<o:p></o:p>']
const INLINE = [
  ...['b', 'i', 'u', 'code', 'mark', 'ins', 'span', 'font', 'o:p', 'st1:place'],
  'a href="https://example.org"',
  "span style='mso-spacerun:yes'",
  "span style='mso-tab-count:1'",
  'span class=MsoSubtleEmphasis',
  'span class="TextRun SCXW1 BCX0"',
  'span id="docs-internal-guid-1"',
  'span style="display:none"',
  ...['pre', 'pre-wrap', 'pre-line', 'normal'].map((value) => `span style="white-space:${value}"`),
]
const BLOCKS = ['p class=MsoNormal', 'div', 'h2', 'blockquote', 'li', 'section']

const wrapped = (tags: string[], inside: fc.Arbitrary<string>) =>
  fc
    .tuple(fc.constantFrom(...tags), inside)
    .map(([tag, html]) => `<${tag}>${html}</${tag.split(' ')[0]}>`)
const several = (...kinds: fc.Arbitrary<string>[]) =>
  fc.array(fc.oneof(...kinds), { minLength: 1, maxLength: 5 }).map((list) => list.join(''))
const inline = (depth: number): fc.Arbitrary<string> =>
  several(
    fc.constantFrom(...TEXTS),
    fc.constantFrom(...TEXTS, ...EMPTY, 'two', 'three', 'four'),
    ...(depth > 0 ? [wrapped(INLINE, inline(depth - 1))] : []),
  )
const paragraph = wrapped(BLOCKS, inline(3))
const markup = several(inline(3), paragraph, wrapped(['div', 'ul'], several(paragraph, inline(1))))

/** Empty lines and the spaces at a line's ends are not kept, and a no-break space may be plain. */
const linesOf = (text: string) =>
  text
    .replaceAll('\u00a0', ' ')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)

test('pasted text is what the browser shows, space for space, whatever the markup', async () => {
  const results = await page.evaluate(
    (samples) =>
      samples.map((html) => {
        document.body.innerHTML = html
        const pasted = converter
          .blocksFromHtml(`<!doctype html><body>${html}`, '')
          .blocks.map((block: any) => block.children.map(({ text }: any) => text).join(''))
        return { html, shown: document.body.innerText, pasted: pasted.join('\n') }
      }),
    fc.sample(markup, { seed: 7, numRuns: 1000 }),
  )
  const wrong = results
    .filter(({ shown, pasted }) => linesOf(shown).join('\n') !== linesOf(pasted).join('\n'))
    .sort((a, b) => a.html.length - b.html.length)
  expect(wrong.slice(0, 3), `${wrong.length} differ`).toEqual([])
})

test.each([
  [
    'two spaces after a sentence',
    "<p>Back up daily.<span style='mso-spacerun:yes'>&nbsp; </span>Test monthly.</p>",
    ['normal: Back up daily.  Test monthly.'],
  ],
  [
    'a tab',
    "<p>Owner:<span style='mso-tab-count:1'>&nbsp;&nbsp; </span>Robin</p>",
    ['normal: Owner:   Robin'],
  ],
  ['a bold space', '<p>word<b> </b>next</p>', ['normal: word<strong> </>next']],
  ['a no-break space', '<p>10&nbsp;GB<span>&nbsp;</span>free</p>', ['normal: 10\u00a0GB free']],
  [
    'the lines of a mail',
    '<div>Hello</div><div><br></div><div>Bye<br>Robin</div>',
    ['normal: Hello', 'normal: Bye\nRobin'],
  ],
  [
    'a list whose item has two paragraphs and a list',
    '<ol><li><p>Copy</p><p>Then wait</p><ul><li>Mail</ul><li>Restore</ol>',
    ['number 1: Copy\nThen wait', 'bullet 2: Mail', 'number 1: Restore'],
  ],
  [
    'a list of Word’s that is lettered',
    `<p style='mso-list:l0 level2 lfo1'><span style='mso-list:\nIgnore'>a)&nbsp; </span>Copy</p>`,
    ['number 2: Copy'],
  ],
  [
    'the numbers of a list with code in an item',
    '<ol><li>Open<li><p>Run</p><pre>ufw</pre><p>and wait</p><li>Check</ol>',
    [
      'number 1: Open',
      'number 1: Run',
      'code: ufw',
      'normal: and wait',
      'numbering: continues',
      'number 1: Check',
    ],
  ],
  [
    'the numbers that a page gives its lists',
    '<ol start=5><li>A</ol><p>B</p><ol start=6><li>C</ol><ol start=7><li>D<li value=9>E</ol>',
    [
      'numbering: 5',
      'number 1: A',
      'normal: B',
      'numbering: continues',
      'number 1: C',
      'number 1: D',
      'numbering: 9',
      'number 1: E',
    ],
  ],
  [
    'a quotation, without the slant of Word’s style',
    '<style><!-- p.MsoQuote {font-style:italic} --></style><p class=MsoQuote>Trust <b>less</b></p>',
    ['blockquote: Trust <strong>less</>'],
  ],
  [
    'the styles of a style sheet, but not those for print',
    '<style>.a {font-weight:bold} @media print {.b {color:red} .a {display:none}}</style><p><span class=a>Now</span>',
    ['normal: <strong>Now</>'],
  ],
  [
    'a heading and a list from Word in a browser',
    `<p role="heading" aria-level="2"><span class="TextRun">Plan</span><span class="EOP">&nbsp;</span></p>
     <ul><li data-aria-level="2"><p><span class="TextRun" style="font-weight: bold">Mail</span></p></li></ul>`,
    ['h2: Plan', 'bullet 2: <strong>Mail</>'],
  ],
  [
    'code, with its indentation and empty lines',
    '<p>Run:</p><pre><code>if a:\n\n  <b>b</b>()<br>c\n</code></pre><pre>d</pre>',
    ['normal: Run:', 'code: if a:\n\n  b()\nc', 'code: d'],
  ],
  [
    'code that only its font marks',
    '<div style="font-family:Consolas;white-space:pre"><div>if a:</div><br><div>  b()</div></div>',
    ['code: if a:\n\n  b()'],
  ],
  [
    'one word of such code',
    `<span style="font-family:'Roboto Mono';white-space:pre-wrap">sudo</span>`,
    ['normal: <code>sudo</>'],
  ],
  [
    'merged cells',
    '<table><tr><td colspan=2>A<td>B<tr><td rowspan=2>C<td>D<br>E<td>F<tr><td>G<td>H</table>',
    [
      [
        ['A', '', 'B'],
        ['C', 'D E', 'F'],
        ['', 'G', 'H'],
      ],
    ],
  ],
  [
    'the text of a table that is only there for layout',
    '<table><tr><td>Left<td>Right</table>',
    ['normal: Left', 'normal: Right'],
  ],
])('pasting keeps %s', async (_, html, expected) => {
  expect(await outline(html)).toEqual(expected)
})

test.each([
  ['2<sup>128</sup> keys', '2¹²⁸ keys', []],
  ['10<sup>-</sup><sup>6 </sup>of CO<sub>2</sub>', '10⁻⁶ of CO₂', []],
  ['2<span style="font-size:0.6em;vertical-align:super">64</span>', '2⁶⁴', []],
  ['2<sup><span style="vertical-align:super">64</span></sup>', '2⁶⁴', []],
  ['<style>.font5 {vertical-align:sub}</style>H<font class=font5>2</font>O', 'H₂O', []],
  ['the 1<sup>st</sup> Acme<sup>®</sup> audit<sup>[2]</sup>', 'the 1st Acme® audit[2]', []],
  ['2<sup>k + 1</sup> and K<sub>pub</sub>', '2^(k + 1) and K_(pub)', ['raised']],
  ['2<sup>2<sup>n</sup></sup>', '2^(2ⁿ)', ['raised']],
  ['<math><msup><mn>2</mn><mn>8</mn></msup></math>', '2⁸', ['formula']],
  ['Pay <s>$500 </s>$400', 'Pay [struck out: $500] $400', ['struck']],
  ['Do<del> not</del> pay', 'Do [struck out: not] pay', ['struck']],
  ['<strike>a <s>b</s></strike><s> 2<sup>8</sup></s>', '[struck out: a b 2⁸]', ['struck']],
  ['<p style="text-decoration:underline line-through">Old', '[struck out: Old]', ['struck']],
  ['<span style="text-decoration-line: line-through">Old</span>', '[struck out: Old]', ['struck']],
  [
    '5 <span style="font-family:Symbol">m</span>s <font style="font-family:Symbol">³</font> 8',
    '5 μs ≥ 8',
    [],
  ],
  [`<span style="font-family:'Wingdings'"><span>ü</span> &#xf04a;</span>`, '✓ ☺', []],
  ['<p style="font-family:Symbol"><span style="font-family:Arial, Symbol">m</span>', 'm', []],
  [
    '2<span style="mso-text-raise:4.0pt">64</span><span style="mso-text-raise:-.5pt">!</span>',
    '2⁶⁴!',
    [],
  ],
  ['one<s> </s>two', 'one two', []],
  ['Stay <del cite="mailto:Robin">online</del><ins>offline</ins>', 'Stay offline', []],
])('in a cell, %s is pasted as “%s”', async (html, text, changes) => {
  const pasted = await convert(`<table><tr><td>A<td>B<tr><td>${html}</table>`)
  expect([outlineOf(pasted.blocks)[0][1][0], pasted.changes]).toEqual([text, changes])
})

test.each([
  ['2<sup>k + 1</sup> and K<sub>pub</sub>', '2<sup>k + 1</> and K<sub>pub</>'],
  ['2<sup><span style="vertical-align:super">64</span></sup>', '2<sup>64</>'],
  ['2<sup>2<sup>n</sup></sup>', '2<sup>2ⁿ</>'],
  ['Do<span style="text-decoration:line-through"> not</span> pay', 'Do<strike-through> not</> pay'],
  [
    'Half<a href="#_ftn1" name="_ftnref1">[1]</a> pay<div id=ftn1><p><a href="#_ftnref1" name="_ftn1">[1]</a> In 2020</div>',
    'Half{normal: In 2020} pay',
  ],
])('in a paragraph, %s stays as it is', async (html, text) => {
  const pasted = await convert(html)
  expect([outlineOf(pasted.blocks), pasted.changes]).toEqual([[`normal: ${text}`], []])
})

test.each([
  ['<td>See <a href="https://a.example/x">the <b>guide</b> </a>now', 'See the guide now', []],
  ['<td><a href="https://a.example">a.example</a>', 'a.example', []],
  ['<td>Copy:<ul><li>Mail<li><p>Files<p>too</ul>', 'Copy: • Mail • Files too', ['cellList']],
  ['<td><ol><li>Copy<ul><li>Mail</ul><li>Test</ol>', '1. Copy • Mail 2. Test', ['cellList']],
  [
    `<td><p style="mso-list:l0 level1 lfo1"><span style="mso-list:Ignore">· </span>Mail`,
    '• Mail',
    ['cellList'],
  ],
  ['<td><ol start=3><li>Copy<li>Test</ol>', '3. Copy 4. Test', ['cellList']],
  ['<td>2<sup>128</sup>', '2¹²⁸', []],
  ['<td style="text-decoration:line-through">$500', '[struck out: $500]', ['struck']],
  ['<tr style="text-decoration:line-through"><td>$500', '[struck out: $500]', ['struck']],
])('the cell %s is pasted as “%s”', async (html, text, changes) => {
  const pasted = await convert(`<table><tr><td>A<td>B</tr>${html}</table>`)
  expect([outlineOf(pasted.blocks)[0][1][0], pasted.changes]).toEqual([text, changes])
})

const wordItem = (tag: string, marker: string) =>
  `<${tag} style='mso-list:l0 level1 lfo1'><span style='mso-list:Ignore'>${marker}&nbsp; </span>Scope</${tag}>`

test.each([
  ['2. 3.', ['2', 'continues']],
  ['1.1 1.2 2.1', ['continues']],
  ['h) i) j)', ['8', 'continues', 'continues']],
  ['(iv) (v) (i)', ['4', 'continues']],
])('Word’s items %s, with text between them, keep their numbers', async (markers, expected) => {
  const items = markers.split(' ').map((marker) => wordItem('p', marker))
  const lines = await outline(items.join('<p>Between</p>'))
  expect(lines.flatMap((line) => /^numbering: (.*)/.exec(line)?.[1] ?? [])).toEqual(expected)
})

test('a numbered heading from Word keeps its number', async () => {
  const { blocks, changes } = await convert(wordItem('h2', '1.') + wordItem('h3', '1.1'))
  expect([outlineOf(blocks), changes]).toEqual([['h2: 1. Scope', 'h3: 1.1 Scope'], []])
})

test.each([
  [wordItem('p', '(a)'), ['labels']],
  [wordItem('p', '3.1'), ['labels']],
  [wordItem('p', 'Step 4:'), ['labels']],
  ['<ol type=A><li>Scope</ol>', ['labels']],
  ['<ol><li style="list-style-type:lower-roman">Scope</ol>', ['labels']],
  [wordItem('p', '(4)') + wordItem('p', '·') + '<ol><li>Scope</ol>', []],
  ['<table><tr><td colspan=2>A<tr><td>B<td>C</table>', ['mergedCells']],
  ['<table><tr><td>A<td>B<tr><td>C<td><table><tr><td>D</table></table>', ['nestedTable']],
])('the writer is told what %s loses', async (html, changes) => {
  expect((await convert(html)).changes).toEqual(changes)
})

const blackedOut = (inside: string) =>
  `<span style='background:black;mso-highlight:black'>${inside}</span>`

test.each([
  ['a black highlight', blackedOut('Harbour <b>Dental</b>'), '█████ '],
  [
    'black shading',
    `<span style='color:white;mso-color-alt:windowtext;background:black'>Harbour</span>`,
    '█████ ',
  ],
  [
    'Google Docs’ black',
    '<span style="color:#000000;background-color:#000000">Harbour</span>',
    '█████ ',
  ],
  [
    'a style’s black',
    '<style>span.A {background:#0D0D0D}</style><span class=A>Harbour</span>',
    '█████ ',
  ],
  ['a blacked-out link', `<a href="https://harbour.test/">${blackedOut('them')}</a>`, '█████ '],
  ['white', `<span style='color:white;mso-themecolor:background1'>Harbour</span>`, ''],
  ['LibreOffice’s white', '<font color="#ffffff">Harbour</font>', ''],
  ['transparent', '<span style="color:rgba(0, 0, 0, 0)">Harbour</span>', ''],
  ['one point', '<span style="font-size:1.0pt">Harbour</span>', ''],
  ['hidden text', `<span style='display:none;mso-hide:all'>Harbour</span>`, ''],
])('a name in %s is not pasted, and the writer is told where it was', async (_, html, bar) => {
  const pasted = await convert(`<p class=MsoNormal>We tested ${html} in May.</p>`)
  expect(
    outlineOf(pasted.blocks)
      .join()
      .replace(/<.*?> <\/>| +/g, ' '),
  ).toBe(`normal: We tested ${bar}in May.`)
  expect([pasted.conceals, Object.values(pasted.places)]).toEqual([true, ['We tested']])
  expect(JSON.stringify(pasted)).not.toMatch(/harbour/i)
})

test.each([
  ['a black cell', '<table><tr><td>A<td>B<tr><td>C<td style="background:black">Harbour</table>'],
  ['a black row', '<table><tr><td>A<td>B<tr bgcolor=000000><td>C<td>Harbour</table>'],
  ['another link', `${blackedOut('Harbour')} and <a href="https://harbour.test/">their site</a>`],
  [
    'a footnote',
    `a<a href="#_ftn1">${blackedOut('[1]')}</a><div id=ftn1><p><a name="_ftn1">[1]</a> Harbour</div>`,
  ],
  [
    'a paragraph under a box',
    `<p><!--[if gte vml 1]><v:rect style='position:absolute;z-index:2' fillcolor="black"/><![endif]-->Harbour`,
  ],
])('a name that is concealed in %s is not pasted', async (_, html) => {
  const pasted = await convert(html)
  expect([JSON.stringify(pasted).match(/harbour/i), pasted.conceals]).toEqual([null, true])
})

test.each([
  [
    'a dark heading',
    '<table><tr><td style="background:#1F3864"><span style="color:white">Kept</span><td>B<tr><td>C<td>D</table>',
  ],
  [
    'a black row of headings',
    '<table><tr><td bgcolor=black><p>Kept<td bgcolor=black>B<tr><td>C<td>D</table>',
  ],
  ['a dark page', '<p style="color:rgb(230, 237, 243);background-color:rgb(13, 17, 23)">Kept'],
  ['a picture', '<p style="color:white;background:url(https://a.test/a.png)">Kept'],
])('light text on %s is pasted', async (_, html) => {
  const pasted = await convert(html)
  expect([JSON.stringify(pasted.blocks), pasted.changes]).toEqual([
    expect.stringContaining('Kept'),
    [],
  ])
})

test('a link from Outlook leads straight to its target, without the recipient’s address', async () => {
  const href =
    'https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fa.example%2F&amp;data=sam%40b.example'
  const { blocks } = await convert(`<a href="${href}">Guide</a>`)
  expect(blocks).toMatchObject([{ markDefs: [{ href: 'https://a.example/' }] }])
})

test('pasting keeps a table’s caption', async () => {
  const { blocks } = await convert('<table><caption>Prices</caption><tr><td>A<td>B<tr><td>C<td>D')
  expect(blocks).toMatchObject([{ _type: 'table', caption: 'Prices' }])
})

test('a few pasted words keep the spaces that were copied around them', async () => {
  expect(await outline('<b>good</b>', '\u00a0good ')).toEqual(['normal:  <strong>good</> '])
})
