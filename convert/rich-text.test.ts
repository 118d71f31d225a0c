import { expect, test } from 'vitest'
import { describeChange } from './changes'
import { parseHtml } from './parse-html'
import { richTextFromHtml } from './rich-text'
import type { SourceHooks } from './types'
import { outlineOf } from './testing/outline'

const source: SourceHooks = {
  picture: (address) => (address === 'gone.png' ? undefined : { asset: address }),
  file: (address) => (/\.(pdf|mp3)$/.test(address) ? { asset: address } : undefined),
  link: (href) => (href === 'other.md' ? { id: 'other' } : { href }),
}
const convert = (html: string) => richTextFromHtml(parseHtml(html), source)
const image = (fields = {}) => ({ image: { asset: 'a.png', ...fields } })
const VIDEO = 'https://www.youtube.com/embed/abcdefghijk'
const POST = 'https://twitter.com/sam/status/1'

type Case = [name: string, html: string, blocks: unknown[], changes?: string[]]

function check(cases: Case[]) {
  test.each(cases.map(([name, html, blocks, changes = []]) => ({ name, html, blocks, changes })))(
    '$name',
    ({ html, ...expected }) => {
      const { blocks, changes } = convert(html)
      expect([outlineOf(blocks), changes.map(({ kind }) => kind)]).toEqual([
        expected.blocks,
        expected.changes,
      ])
    },
  )
}

// prettier-ignore
check([
  ['an empty page', '', []],
  ['marks', '<del>a</del> 2<sup>8</sup> H<sub>2</sub> <q>b</q>',
    ['normal: <strike-through>a</> 2<sup>8</> H<sub>2</> “b”']],
  ['links', '<a href="other.md">a</a> <a href="/b">b</a> <a href="javascript:x()">c</a>',
    ['normal: <other>a</> </b>b</> c'], ['deadLink']],
  ['task boxes', '<ul><li><input type=checkbox checked> a<li><input type=checkbox>b</ul>',
    ['bullet 1: ☑ a', 'bullet 1: ☐ b']],
  ['a list that starts at 5', '<ol start=5><li>a<li>b</ol>', ['numbering: 5', 'number 1: a', 'number 1: b']],
  ['a definition list', '<dl><dt>RTO<dd>Time to recover</dl>', ['normal: <strong>RTO</>', 'normal: Time to recover']],
  ['rules, only between things', '<hr>a<hr><hr>b<hr>', ['normal: a', { divider: {} }, 'normal: b']],
  ['code and its language',
    '<pre><code class="hljs language-sh">a\n b\n</code></pre><pre class="brush: php; x">c</pre><pre>d</pre>',
    [{ code: { code: 'a\n b', language: 'sh' } }, { code: { code: 'c', language: 'php' } }, { code: { code: 'd' } }]],
  ['a poem', '<pre class="wp-block-verse">a\nb</pre>', ['normal: a\nb']],

  ['a picture in a sentence', '<p>a <img src=a.png alt=b title=c> d', ['normal: a', image({ alt: 'b', caption: 'c' }), 'normal: d']],
  ['a picture that loads late', '<img src="data:," data-src=a.png>', [image()]],
  ['an emoji', 'a <img class=emoji src=a.png alt=🙂>', ['normal: a 🙂']],
  ['a linked picture', '<a href=big.png><img src=a.png></a><a href=/x><img src=a.png></a>', [image(), image()], ['pictureLink']],
  ['a caption with a link', '<figure><img src=a.png><figcaption>By <a href="https://a.test/x">Sam</a></figure>',
    [image({ caption: 'By Sam (https://a.test/x)' })], ['captionLink']],
  ['the caption of a missing picture', '<figure><img src=gone.png><figcaption>a</figure>', ['normal: a']],
  ['a gallery', '<figure><figure><img src=a.png><figcaption>a</figcaption></figure><figure><img src=a.png></figure><figcaption>b</figure>',
    [image({ caption: 'a' }), image(), 'normal: b']],

  ['a quotation and its source', '<blockquote><p>a<p>b</p><cite>— <a href="https://a.test/">Sam</a></cite></blockquote>',
    [{ quotation: { text: 'a\n\nb', source: 'Sam', url: 'https://a.test/' } }]],
  ['a quotation in a figure', '<figure><blockquote>a</blockquote><figcaption>Sam</figure>', [{ quotation: { text: 'a', source: 'Sam' } }]],
  ['a quotation with a link', '<blockquote><p><a href=/a>a</a></p><footer>Sam</footer></blockquote>', ['blockquote: </a>a</>', 'blockquote: — Sam']],
  ['a title that ends a quoted sentence', '<blockquote><p>Read <cite>Emma</cite></blockquote>', ['blockquote: Read Emma']],
  ['a callout', '<aside data-callout=tip><h3>a</h3><ol start=2><li>b</ol></aside>',
    [{ tip: ['normal: <strong>a</>', 'numbering: 2', 'number 1: b'] }]],
  ['a callout with code', '<aside>a<pre>b</pre>c</aside>',
    [{ note: ['normal: a'] }, { code: { code: 'b' } }, { note: ['normal: c'] }], ['splitCallout']],
  ['folded sections', '<details><summary>a?</summary>b</details><details><summary>c?</summary><p>d</details>',
    [{ 'a?': ['normal: b'], 'c?': ['normal: d'] }]],
  ['a folded picture', '<details><summary>a</summary><img src=a.png></details>', ['normal: <strong>a</>', image()], ['unfolded']],

  ['a video', `<center><iframe src="${VIDEO.slice(6)}" title=a></iframe></center>`, [{ video: { url: VIDEO, title: 'a' } }]],
  ['a post’s embed code', `<blockquote class="twitter-tweet"><p>a</p>— Sam <a href="${POST}">May 1</a></blockquote>`,
    [{ socialPost: { url: POST, text: 'a', author: 'Sam May 1' } }]],
  ['a post by its address', `<div data-embed="${POST}" data-author=Sam>a</div>`, [{ socialPost: { url: POST, text: 'a', author: 'Sam' } }]],
  ['any other frame', '<iframe src="https://a.test/map" title=Map></iframe><iframe srcdoc=x></iframe>',
    ['normal: <https://a.test/map>Map</>'], ['frame', 'emptyFrame']],
  ['files', '<div><a href=a.pdf>Terms</a><a href=a.pdf download>Download</a></div><audio><source src=a.mp3></audio>',
    [{ file: { asset: 'a.pdf', title: 'Terms' } }, { file: { asset: 'a.mp3' } }]],
  ['a file in a sentence', 'See <a href=/a.pdf>a</a>', ['normal: See </a.pdf>a</>']],
  ['a button', '<a data-button href=/contact>Call</a>', [{ button: { label: 'Call', href: '/contact' } }]],
  ['what must not show',
    '<script>a()</script><style>b{}</style><!-- c --><p hidden>d</p><form>e<input></form><svg><text>f</text></svg>g',
    ['normal: g'], ['script', 'style', 'hidden', 'form', 'drawing']],

  ['a hidden caption', '<figure><img src=a.png><figcaption hidden>a</figure>', [image()], ['hidden']],
  ['a button’s hidden words', '<a data-button href=/a>Call<span hidden> b</span></a>', [{ button: { label: 'Call', href: '/a' } }], ['hidden']],
  ['text in its background’s color', 'a <span style="color:#000;background:#000">b</span>', ['normal: a █████'], ['concealed']],
  ['white text, whose background a style sheet may give', '<p class=dark style="color:#fff">a', ['normal: a']],
  ['spaces in inline code', 'a  <code>b  c\n  d</code>', ['normal: a <code>b  c d</>']],

  ['spaces in a cell’s code', '<table><tr><th>a<tr><td><code>b  c</code></table>', [[['a'], ['b  c']]], []],
  ['a table of one row', '<table><tr><td>a<td>b</table>', ['normal: a', 'normal: b'], ['layoutTable']],
  ['a box that is a table of one cell', '<table><tr><td>a</table>', ['normal: a']],
  ['hidden rows and cells', '<table><tr><th>a<th>b<tr><td style="visibility:hidden">c<td>d<tbody hidden><tr><td>e</table>',
    [[['a', 'b'], ['', 'd']]], ['hidden', 'hidden']],
  ['a table with one column of headings', '<table><tr><th>a<tr><td>b</table>', [[['a'], ['b']]]],
  ['bold and code in cells', '<table><tr><th>a<tr><td><b>b</b> <code>c</code></table>', [[['a'], ['b c']]], []],
  ['italics in cells', '<table><tr><th>a<tr><td><i>b</i></table>', [[['a'], ['b']]], ['cellMarks']],
  ['bold headings of a table', '<table><tr><th><b>a</b><tr><td>b</table>', [[['a'], ['b']]]],
  ['what a cell cannot hold', '<table><tr><td>a<td><s>b</s> 2<sup>8</sup><tr><td><img src=a.png><td>c<span data-footnote>d</span></table>',
    [[['a', '[struck out: b] 2⁸'], ['', 'c [a]']], 'normal: [a] d', image()], ['struck', 'cellNote', 'movedPicture']],

  ['links to headings', '<a href=#x>a</a> <a href=#set-up-1>b</a> <a href=#_Toc1>c</a><h2 id=x>Set up!</h2><h2>Set up</h2><a name=_Toc1></a><h2>Contact</h2>',
    ['normal: <#set-up>a</> <#set-up-2>b</> <#contact-2>c</>', 'h2: Set up!', 'h2: Set up', 'h2: Contact']],
  ['links to other places in the text', '<h2>A</h2><p id=x><a href=#x>b</a> <a href=#top>c</a> <a href=#y>d</a>',
    ['h2: A', 'normal: <#a>b</> <#main>c</> d'], ['nearLink', 'deadLink']],
  ['a footnote’s picture and list', 'a<sup><a href=#n>1</a></sup><ol><li id=n>b<ul><li>c</ul><img src=a.png></ol>',
    ['normal: a{normal: b | bullet 1: c}', image()], ['movedPicture']],
  ['notes that cite each other', 'a<sup><a href=#m>1</a></sup><ol><li id=m>b<sup><a href=#n>2</a></sup><li id=n>c</ol>',
    ['normal: a{normal: b<sup,#main>2</>}', 'numbering: 2', 'number 1: c'], ['nearLink']],
])

test.each([
  [
    'mammoth',
    '<sup><a href="#footnote-1" id="footnote-ref-1">[1]</a></sup>',
    '<ol><li id="footnote-1"><p> NOTE <a href="#footnote-ref-1">↑</a></p></li></ol>',
  ],
  [
    'WordPress',
    '<sup data-fn="f" class="fn"><a href="#f" id="f-link">1</a></sup>',
    '<ol class="wp-block-footnotes"><li id="f">NOTE <a href="#f-link">↩︎</a></li></ol>',
  ],
  [
    'markdown-it',
    '<sup class="footnote-ref"><a href="#fn1" id="fnref1">[1]</a></sup>',
    '<hr><section class="footnotes"><ol><li id="fn1"><p>NOTE <a href="#fnref1" class="footnote-backref">↩︎</a></p></li></ol></section>',
  ],
  [
    'Hugo',
    '<sup id="fnref:1"><a href="#fn:1">1</a></sup>',
    '<div class="footnotes"><hr><ol><li id="fn:1"><p>NOTE&#160;<a href="#fnref:1">back</a></p></li></ol></div>',
  ],
  [
    'GitHub',
    '<sup><a href="https://a.test/#fn-1">1</a></sup>',
    '<section class="footnotes"><h2 class="sr-only">Footnotes</h2><ol><li id="fn-1">NOTE</li></ol></section>',
  ],
  [
    'Word',
    '<a href="#_ftn1" name="_ftnref1"><span>[1]</span></a>',
    '<div><br><hr><div id=ftn1><p><a href="#_ftnref1" name="_ftn1">[1]</a> NOTE</p></div></div>',
  ],
])('a footnote as %s writes it', (_, mark, notes) => {
  const { blocks, changes } = convert(
    `<p>Before${mark} after</p>${notes.replace('NOTE', '<a href="https://b.test/">Source</a>')}`,
  )
  expect([outlineOf(blocks), changes]).toEqual([
    ['normal: Before{normal: <https://b.test/>Source</>} after'],
    [],
  ])
})

const nested = (depth: number) => `${'<ul><li>a'.repeat(depth)}${'</ul>'.repeat(depth)}<p>End`

test('a list nested 60 deep loses no text, and is reported once', () => {
  const { blocks, changes } = convert(nested(60))
  expect([blocks.length, outlineOf(blocks).at(-1)]).toEqual([61, 'normal: End'])
  expect(changes.map(({ kind }) => kind)).toEqual(['deepList'])
})

test('nesting that a browser would rearrange is refused', () => {
  expect(() => convert(nested(300))).toThrow('nested more than 400 deep')
})

test('a cell’s links are kept with its row', () => {
  const { blocks } = convert(
    '<h2 id=x>A</h2><table><tr><th>a<th>b<tr><td><a href=#x>c</a><td>See <a href=other.md>the <b>guide</b></a></table>',
  )
  expect((blocks[1] as any).rows[1]).toMatchObject({
    cells: ['c', 'See the guide'],
    links: [
      { column: 0, text: 'c', href: '#a' },
      { column: 1, text: 'the guide', target: { _ref: 'other', _weak: true } },
    ],
  })
})

test('a change names its element and what it was', () => {
  const [change] = convert('<p data-line=7><script src="https://a.test/x.js"></script>').changes
  expect(change!.element.closest('[data-line]')!.getAttribute('data-line')).toBe('7')
  expect(describeChange(change!)).toMatch(/^A script was left out: “https:\/\/a.test\/x.js”\. /)
})

test('the same page gives the same blocks again', () => {
  const page = parseHtml('<figure><img src=a.png><figcaption>a<span data-footnote>b</figure><p>c')
  expect(richTextFromHtml(page, source).blocks).toEqual(richTextFromHtml(page, source).blocks)
})

test.each([
  '<span class="has-black-color has-black-background-color has-text-color">Harbour</span>',
  '<mark style="background-color:#000000" class="has-inline-color has-black-color">Harbour</mark>',
  '<span class="has-vivid-red-background-color"><span style="color:#cf2e2e">Harbour</span></span>',
  '<span class="has-brand-background-color"><span class="has-brand-color">Harbour</span></span>',
  '<span style="background:var(--wp--preset--color--black);color:#111">Harbour</span>',
])('WordPress’s named colors black out text too: %s', (html) => {
  const { blocks, changes } = convert(`<p>We tested ${html}</p>`)
  expect(outlineOf(blocks)).toEqual(['normal: We tested █████'])
  expect(changes.map(({ kind }) => kind)).toEqual(['concealed'])
})

test.each([
  '<p class="has-white-color has-black-background-color">Read me</p>',
  '<p class="has-base-color has-brand-background-color">Read me</p>',
  '<div class="has-white-background-color"><div class="wp-block-cover"><p class="has-white-color">Read me',
])('text in named colors that differ stays: %s', (html) => {
  expect(outlineOf(convert(html).blocks)).toEqual(['normal: Read me'])
})

test.each(['<span style="display:none">Harbour</span>', '<form hidden>Harbour</form>'])(
  'the report places hidden text, and does not quote it: %s',
  (html) => {
    expect(convert(`<div>We tested ${html}</div>`).changes.map(describeChange)).toEqual([
      'Hidden text was left out, near “We tested”. Type it in if readers should see it.',
    ])
  },
)

test.each([
  [`<v:rect style='position:absolute;z-index:2' fillcolor="black"/>`, '█████'],
  [`<v:shape style='position:absolute;z-index:2' fillcolor="black"/>`, '█████'],
  [`<v:line style='position:absolute;z-index:2' strokeweight="15pt"/>`, '█████'],
  [`<v:rect style='position:absolute;z-index:-2' fillcolor="black [3213]"/>`, '█████'],
  [`<v:line style='position:absolute;z-index:2' strokeweight=".5pt"/>`, 'Harbour'],
  [`<v:shape style='position:absolute'><v:imagedata/><w:wrap type="square"/></v:shape>`, 'Harbour'],
])('a paragraph that is pasted with %s arrives as %s', (shape, text) => {
  const page = parseHtml(`<p><!--[if gte vml 1]>${shape}<![endif]-->Harbour</p>`)
  const { blocks } = richTextFromHtml(page, {}, { text: 'Harbour', textOnly: false })
  expect(outlineOf(blocks)).toEqual([`normal: ${text}`])
})

test('a cell keeps its bold and its code, at the words that had them', () => {
  const { blocks } = convert(
    '<table><tr><th><b>a</b><tr><td>ls or <code>ls</code><tr><td><b>all</b></table>',
  )
  expect(blocks[0].rows.map(({ marks }) => marks)).toMatchObject([
    undefined,
    [{ column: 0, mark: 'code', text: 'ls', start: 6 }],
    [{ column: 0, mark: 'strong' }],
  ])
})
