import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { parseHtml } from '@/convert/parse-html'
import { richTextFromHtml } from '@/convert/rich-text'
import { outlineOf } from '@/convert/testing/outline'
import { readWordPress } from './read-wordpress'
import { block, OLD, page, post, upload, wxr } from './testing/export'

const folder = mkdtempSync(join(tmpdir(), 'wxr-'))
afterAll(() => rmSync(folder, { recursive: true }))
const UPLOADS = `${OLD}/wp-content/uploads/2021/03`

function read(xml: string, options = {}) {
  writeFileSync(join(folder, 'site.xml'), xml)
  return readWordPress(join(folder, 'site.xml'), options)
}

async function convert(content: string, fields = {}, ...others: string[]) {
  const [entry] = read(wxr(post(1, 'a', { content, ...fields }), ...others)).entries
  const notes: string[] = []
  const html = await entry!.html(
    (note) => notes.push(note),
    () => {},
  )
  const picture = (address: string) => ({ file: address.replace(/.*\//, '') })
  const { blocks } = richTextFromHtml(parseHtml(html), { picture })
  return { text: outlineOf(blocks), notes: notes.join('\n') }
}

test('a post keeps its fields', () => {
  const meta = {
    _thumbnail_id: 9,
    _wp_old_slug: 'earlier',
    _yoast_wpseo_title: 'About %%title%% %%sep%% %%sitename%%',
    _yoast_wpseo_metadesc: 'Up 5% or 10% %%primary_category%%',
  }
  const fields = { title: 'Q&amp;A <em>on</em> a < b', excerpt: '<p>In short</p>', meta }
  const [entry] = read(
    wxr(
      post(1, 'caf%c3%a9', { ...fields, categories: ['Phishing'], tags: ['MFA'] }),
      upload(9, 'c.png', { meta: { _wp_attachment_image_alt: 'A hook' } }),
    ),
  ).entries
  expect(entry).toMatchObject({
    title: 'Q&A on a < b',
    path: 'café',
    isPublic: true,
    date: '2021-03-04T09:00:00.000Z',
    excerpt: 'In short',
    cover: { address: `${UPLOADS}/c.png`, alt: 'A hook' },
    author: { name: 'Ada Lovelace', oldAddresses: ['/author/ada', '/?author=7'] },
    topics: [
      { oldAddresses: ['/category/threats/phishing', '/category/phishing', '/?cat=3'] },
      { name: 'MFA', oldAddresses: ['/tag/mfa', '/?tag=mfa'] },
    ],
    seo: { title: 'About Q&A on a < b', description: 'Up 5% or 10%' },
    oldAddresses: ['/2021/03/caf%c3%a9', '/?p=1', '/2021/03/earlier'],
    notes: [expect.stringContaining('%%primary_category%%')],
  })
})

test('Rank Math, a draft’s local time and a page’s parents are read', () => {
  const meta = { rank_math_title: 'Us | %sitename%', rank_math_robots: 'a:1:{i:0;s:7:"noindex";}' }
  const draft = { status: 'draft', title: 'In/out', post_date_gmt: '0000-00-00 00:00:00' }
  const xml = wxr(
    page(1, 'about/team', { post_parent: 2, meta }),
    page(2, 'about'),
    post(3, '', draft),
  )
  expect(read(xml, { timeZone: 'Europe/Athens' }).entries).toMatchObject([
    { type: 'page', path: 'about/team', seo: { title: 'Us', noindex: true } },
    { path: 'about', oldAddresses: ['/about', '/?page_id=2', '/?p=2'] },
    { path: 'In-out', date: '2021-03-04T08:00:00.000Z' },
  ])
})

test('items that share an id all arrive with lasting keys, and one listed twice arrives once', () => {
  const items = [page(1, 'a'), page(1, 'b'), page(1, 'b', { content: 'Other' }), page(1, 'a')]
  const keys = (...all: string[]) => read(wxr(...all)).entries.map(({ key }) => key)
  expect(read(wxr(...items, upload(1, 'x.pdf')))).toMatchObject({
    entries: [{ path: 'a' }, { path: 'b' }, { path: 'b' }],
    uploads: [{ place: '"upload-1" (attachment 1)' }],
  })
  expect(new Set(keys(...items)).size).toBe(3)
  expect(keys(post(2, 'new'), ...items).slice(1)).toEqual(keys(...items))
})

test('a Co-Authors Plus byline names the author, and the report names the others', () => {
  const byline = ['kim', 'ada', 'Sam Roe']
    .map((name) => `<category domain="author" nicename="cap-${name}">${name}</category>`)
    .join('')
  const guest = post(2, 'cap-kim', {
    post_type: 'guest-author',
    meta: { 'cap-display_name': 'Kim Doe' },
  })
  expect(
    read(wxr(post(1, 'a').replace('</item>', `${byline}</item>`), guest)).entries,
  ).toMatchObject([
    {
      author: { name: 'Kim Doe', oldAddresses: ['/author/kim'] },
      notes: [expect.stringContaining('Ada Lovelace, Sam Roe.')],
    },
  ])
})

test('the trash and other types are named, and bring no uploads', () => {
  const source = read(
    wxr(
      post(1, 'binned', { status: 'trash' }),
      post(2, 'case', { post_type: 'portfolio' }),
      upload(3, 'secret.pdf', { post_parent: 1 }),
    ),
  )
  expect(source).toMatchObject({
    entries: [],
    uploads: [],
    notes: [{ place: '"binned" (post 1)' }, { text: expect.stringMatching(/portfolio.*"case"/s) }],
  })
})

test('the classic editor’s paragraphs, captions, galleries, embeds and listings', async () => {
  const content = `One\nline\n\n[caption id="x"]<a href="${UPLOADS}/a.png"><img title="a" src="${UPLOADS}/a-300x200.png"></a> Under it[/caption]
[gallery]\n\nhttps://youtu.be/abcdefghijk\n\n[code language="c"]\nif (a <b) x[i] = 1;\n\n[gallery]\n[/code]\nType [[gallery]] or <code>[audio]</code>.`
  const fields = { post_parent: 1, excerpt: 'Library', meta: { _wp_attachment_image_alt: 'Alt' } }
  expect(await convert(content, {}, upload(2, 'a.png', fields))).toEqual({
    text: [
      'normal: One\nline',
      { image: { file: 'a-300x200.png', alt: 'Alt', caption: 'Under it' } },
      { image: { file: 'a.png', alt: 'Alt', caption: 'Library' } },
      { video: { url: 'https://youtu.be/abcdefghijk' } },
      { code: { language: 'c', code: 'if (a <b) x[i] = 1;\n\n[gallery]' } },
      'normal: Type [gallery] or <code>[audio]</>.',
    ],
    notes: '',
  })
})

const PHP = '<?php\n$row = $db->find($_GET["n"]);\necho "<b>&amp;", $$a, \'$\';\n\n[gallery] <!-- x'

test.each([
  [`<pre lang="php">${PHP}\n</pre>`, PHP, 'php'],
  [`<PRE line="1" lang='php'>\n${PHP}</PRE>`, PHP, 'php'],
  [`<code lang="php">${PHP}</code>`, PHP, 'php'],
  [`[cc lang="php"]${PHP}[/cc]`, PHP, 'php'],
  [`[ccn_php]\n${PHP}\n[/ccn_php]`, PHP, 'php'],
  [`[php]${PHP}[/php]`, PHP, 'php'],
  [`<pre>[sourcecode language="php"]${PHP}[/sourcecode]</pre>`, PHP, 'php'],
  [block('html', `<pre lang="php">${PHP}</pre>`), PHP, 'php'],
  ['[cc]<pre><script>a()</script>[/cc]', '<pre><script>a()</script>', undefined],
  ['<pre lang="c" escaped="true">a &lt; b &amp;&amp; c</pre>', 'a < b && c', 'c'],
  ['<pre>?a=1&copy=2&reg=3&not=4 &lt;&#65;&semi;</pre>', '?a=1&copy=2&reg=3&not=4 <A;', undefined],
  ['<pre lang="c" escaped="true">a &lt; &copy</pre>', 'a < &copy', 'c'],
  ['[code]p = &notify;[/code]', 'p = &notify;', undefined],
  ['[code]a &lt; b[/code]', 'a < b', undefined],
  ['<pre lang="c"><code>a &lt; b</code></pre>', 'a < b', undefined],
  [
    '<pre>#include <string.h>\n<b>int</b> a; // <i></pre>',
    '#include <string.h>\nint a; // <i>',
    undefined,
  ],
  ['<pre><code><script>alert(1)</script></code></pre>', '<script>alert(1)</script>', undefined],
])('the code in %j arrives whole', async (content, code, language) => {
  expect(await convert(`Before.\n\n${content}\n\nAfter.`)).toEqual({
    text: ['normal: Before.', { code: { code, language } }, 'normal: After.'],
    notes: '',
  })
})

test('code in a sentence keeps its brackets and spaces', async () => {
  expect(await convert('Use <code><stdio.h></code>, [cci]a<b[/cci] or <code>a  b</code>.')).toEqual(
    {
      text: ['normal: Use <code><stdio.h></>, <code>a<b</> or <code>a  b</>.'],
      notes: '',
    },
  )
})

test('in code, an entity without its semicolon is text', async () => {
  const { text } = await convert('Use <code>a=1&copy=2&amp;b</code>.')
  expect(text).toEqual(['normal: Use <code>a=1&copy=2&b</>.'])
})

test.each([
  ['Why 2<sup>64</sup> and Vec<T> fail', 'Why 2⁶⁴ and Vec<T> fail'],
  ['CO<sub>2</sub>, 2<sup><b>k</b> + 1</sup>, 1<sup>st</sup>', 'CO₂, 2^(k + 1), 1st'],
  ['The <script> tag, Map<K, V> and a<b too', 'The <script> tag, Map<K, V> and a<b too'],
  [
    '<p>Now <del>5</del> 3<br>days<img src="a.png"><style>p {}</style>',
    'Now [struck out: 5] 3 days',
  ],
  ['?a=1&copy=2 &copy;', '?a=1&copy=2 ©'],
])('%j says the same as a title, an excerpt and a description', (html, text) => {
  const [entry] = read(
    wxr(
      post(1, 'a', { title: html, excerpt: html, meta: { _thumbnail_id: 9 } }),
      upload(9, 'c.png', { meta: { _wp_attachment_image_alt: html } }),
    ),
  ).entries
  expect(entry).toMatchObject({ title: text, excerpt: text, cover: { alt: text } })
})

test('a guess about code is reported, and so is text that reads as a tag', async () => {
  const { text, notes } = await convert('<pre lang="c">a &lt; b</pre>\n\nInclude <string.h> first.')
  expect(text[0]).toEqual({ code: { code: 'a < b', language: 'c' } })
  expect(notes).toMatch(/starts "a < b", &lt; became its character[^]*Left out <string.h>/)
})

test('a plugin’s shortcodes go and are named, while text and a writer’s brackets stay', async () => {
  const { text, notes } = await convert(
    `[vc_row][vc_column]Left[/vc_column][vc_column]Right[vc_raw_html]JTND[/vc_raw_html][/vc_column][/vc_row]
[contact-form-7 id="5" title="Ask"]\n\n[toc]\n\n[box]a [box]b[/box] c[/box] [sic] [1] [a-z] evil[.]com in [year]`,
  )
  expect(text).toEqual([
    'normal: Left',
    'normal: Right',
    'normal: a b c [sic] [1] [a-z] evil[.]com in [year]',
  ])
  expect(notes).toContain('[vc_raw_html], [contact-form-7 id="5" title="Ask"], [toc], [box].')
  expect(notes).toContain('Kept as text: [year].')
})

test('blocks, patterns and footnotes arrive, and what WordPress fills in is named', async () => {
  const content = [
    block(
      'paragraph',
      '<p>Fact<sup data-fn="n" class="fn"><a href="#n" id="n-link">1</a></sup></p>',
    ),
    block('group', `<div>${block('block', '', { ref: 2 })}${block('block', '', { ref: 3 })}</div>`),
    block('paragraph', '<p>Unseen</p>', { metadata: { blockVisibility: false } }),
    block('verse', '<pre class="wp-block-verse">Two\nlines</pre>'),
    block('embed', '<figure>x</figure>', { url: 'https://other.example/a' }),
    block('embed', '<figcaption>A talk</figcaption>', { url: 'https://vimeo.com/1' }),
    block('query', `<div>${block('paragraph', '<p>No posts</p>')}</div>`),
    block('acf/hero', '', { data: { heading: 'We test networks' } }),
    block('footnotes'),
  ].join('\n')
  const circular = block('paragraph', '<p>Shared</p>') + block('block', '', { ref: 2 })
  const { text, notes } = await convert(
    content,
    { meta: { footnotes: '[{"id":"n","content":"Source"}]' } },
    post(2, 'shared', { post_type: 'wp_block', content: circular }),
    post(3, 'private', { post_type: 'wp_block', content: 'Secret', status: 'private' }),
  )
  expect(text).toEqual([
    'normal: Fact{normal: Source}',
    'normal: Shared',
    'normal: Two\nlines',
    'normal: <https://other.example/a>https://other.example/a</>',
    { video: { url: 'https://vimeo.com/1', title: 'A talk' } },
  ])
  expect(notes).toMatch(/pattern 2.*pattern 3.*hidden.*cannot embed.*query, acf\/hero \("We test/s)
})

test.each([
  '[et_pb_text]On[/et_pb_text][et_pb_text disabled="on"]Off[/et_pb_text]',
  'On[et_pb_row disabled_on="on|on|on"][et_pb_button button_text="Off" button_url="/" /][/et_pb_row]',
  '[vc_column]On[/vc_column][vc_row disable_element="yes"][vc_column]Off[/vc_column][/vc_row]',
  `On${block('paragraph', '<p>Off</p>', { blockVisibility: { hideBlock: true } })}`,
])('what is switched off is left out and named: %s', async (content) => {
  expect(await convert(content)).toEqual({
    text: ['normal: On'],
    notes: expect.stringMatching(/Left out a .*(switched off|hidden.*block)\./),
  })
})

test('a page builder’s words, figures and buttons arrive, and only real losses are named', async () => {
  const { text, notes } = await convert(
    `[et_pb_section admin_label="Top"][et_pb_row][et_pb_column type="1_2"]
[et_pb_fullwidth_header title="Audits" subhead="In a week" button_one_text="Ask" button_one_url="/ask" /]
[et_pb_number_counter title="Tests" number="7" /]
[et_pb_pricing_table currency="€" sum="30" per="day"]Backups[/et_pb_pricing_table]
[et_pb_testimonial author="Kim" company_name="Firm"]Words[/et_pb_testimonial]
[et_pb_team_member name="Sam" position="Tester" image_url="/s.png" twitter_url="https://x.test/s"][/et_pb_team_member]
[et_pb_blog /][/et_pb_column][/et_pb_row][/et_pb_section]
[vc_btn title="Book" link="url:https%3A%2F%2Fcal.test%2F%3Fa%3D1|title:Now"][vc_btn title="Soon"]`,
  )
  expect(text).toEqual([
    ...['h3: Audits', 'normal: In a week', { button: { label: 'Ask', href: '/ask' } }],
    ...['h3: Tests', 'normal: 7', 'normal: €30 / day', 'normal: Backups'],
    ...['normal: Words', 'normal: Kim, Firm'],
    ...['h3: Sam', { image: { file: 's.png' } }, 'normal: Tester'],
    { button: { label: 'Book', href: 'https://cal.test/?a=1' } },
    'normal: Soon',
  ])
  expect(notes).toContain(': [et_pb_team_member twitter_url="https://x.test/s"], [et_pb_blog].')
})

test('an old plugin’s [name:value] becomes its address, or is named', async () => {
  const { text, notes } = await convert(
    `[player:${UPLOADS}/a.mp3]\n\nSee [poll:3], [https://a.test] [Note: this]`,
  )
  expect(text).toEqual([
    `normal: <${UPLOADS}/a.mp3>a.mp3</>`,
    'normal: See [poll:3], [https://a.test] [Note: this]',
  ])
  expect(notes).toMatch(/Replaced the shortcode \[player:.*Kept as text: \[poll:3\]\./s)
})

test('a link means its post, an upload or an archive, however it is spelled', () => {
  const { entries } = read(wxr(post(1, 'a', { tags: ['MFA'] }), post(2, 'b'), upload(3, 'x.pdf')))
  const notes: string[] = []
  const find = (href: string) => entries[0]!.findLink!(href, (note) => notes.push(note))
  for (const href of ['http://www.old.example/2021/03/B#x', '/?p=2&a=1', '../b/', '/blog/b']) {
    expect(find(href)).toEqual({ entry: entries[1] })
  }
  expect(find(`${UPLOADS}/x.pdf`)).toEqual({ file: `${UPLOADS}/x.pdf` })
  expect(find(`${OLD}/tag/mfa/`)).toEqual({ href: '/tag/mfa' })
  expect(find('https://other.example/2021/03/b')).toBeUndefined()
  expect(notes).toEqual([])
  expect(find('/gone/')).toEqual({ href: `${OLD}/gone/` })
  expect(notes).toEqual([expect.stringContaining('leads to nothing in the export')])
})

const measuring = (width: number, height: number, size: string) => ({
  _wp_attachment_metadata: `a:3:{s:5:"width";i:${width};s:6:"height";i:${height};s:5:"sizes";a:1:{s:4:"wide";a:1:{s:4:"file";s:10:"${size}";}}}`,
})

test('a size that is cropped, or may be, never gives way to the original', () => {
  const uploads = join(folder, 'crops')
  mkdirSync(join(uploads, '2021/03'), { recursive: true })
  for (const name of ['a', 'a-400x240', 'b', 'b-40x30', 'c', 'c-40x30', 'd-9x9'])
    writeFileSync(join(uploads, `2021/03/${name}.png`), 'x')
  const meta = measuring(400, 300, 'a-400x240.png')
  const xml = wxr(
    post(1, 'a'),
    upload(2, 'a.png', { meta }),
    upload(3, 'b.png'),
    upload(4, 'd-9x9.png'),
  )
  const find = (name: string) => read(xml, { uploads }).entries[0]!.findFile(`${UPLOADS}/${name}`)
  const only = (name: string) => ({
    file: join(uploads, '2021/03', name),
    oldAddresses: [`/wp-content/uploads/2021/03/${name}`],
  })
  for (const name of ['a.png', 'a-400x240.png', 'b-40x30.png', 'c-40x30.png'])
    expect(find(name)).toEqual(only(name))
  expect(find('d-9x9.png')).toMatchObject({ file: only('d-9x9.png').file })
  expect(find('a-150x113.png')).toMatchObject({ file: only('a.png').file })
  for (const name of ['a-150x150.png', 'a.png?resize=400,240', 'a.png?w=9&h=9&crop=1'])
    expect(find(name)).toMatchObject({ url: `${UPLOADS}/${name}` })
  const proxied = 'https://i0.wp.com/old.example/wp-content/uploads/2021/03/a.png?resize=4,2'
  expect(read(xml, { uploads }).entries[0]!.findFile(proxied)).toEqual({ url: proxied })
})

test('a scaled size of a picture means the original, and no address leads out of the uploads', () => {
  const uploads = join(folder, 'uploads')
  mkdirSync(join(uploads, '2021/03'), { recursive: true })
  writeFileSync(join(uploads, '2021/03/é-scaled.png'), 'x')
  const meta = measuring(300, 200, 'é-9x6.png')
  const xml = wxr(post(1, 'a'), upload(2, 'é-scaled.png', { meta }))
  const { entries, hosts } = read(xml, { uploads })
  expect(hosts).toEqual(['old.example', 'www.old.example'])
  expect(
    entries[0]!.findFile('//earlier.example/wp-content/uploads/2021/03/é-30x20.png?w=1'),
  ).toEqual({
    file: join(uploads, '2021/03/é-scaled.png'),
    oldAddresses: ['%C3%A9-scaled.png', 'é-9x6.png'].map(
      (name) => `/wp-content/uploads/2021/03/${name}`,
    ),
  })
  expect(entries[0]!.findFile('/wp-content/uploads/..%2Fsite.xml')).toHaveProperty('url')
})

test('a thumbnail gives way to the picture that it links to, and any other such link is named', async () => {
  const uploads = join(folder, 'thumbnails')
  mkdirSync(join(uploads, '2021/03'), { recursive: true })
  for (const name of ['a.png', 'a.thumbnail.png', 'b_small.png'])
    writeFileSync(join(uploads, '2021/03', name), 'x')
  const content = [
    ['a', 'a.thumbnail'],
    ['b', 'b_small'],
    ['map', 'icon'],
  ]
    .map(
      ([full, small]) => `<a href="${UPLOADS}/${full}.png"><img src="${UPLOADS}/${small}.png"></a>`,
    )
    .join('')
  const [entry] = read(wxr(post(1, 'a', { content })), { uploads }).entries
  const notes: string[] = []
  await entry!.html(
    (note) => notes.push(note),
    () => {},
  )
  expect(entry!.findFile(`${UPLOADS}/a.thumbnail.png`)).toEqual({
    file: join(uploads, '2021/03/a.png'),
    oldAddresses: ['a', 'a.thumbnail'].map((name) => `/wp-content/uploads/2021/03/${name}.png`),
  })
  expect(entry!.findFile(`${UPLOADS}/b_small.png`)).toMatchObject({
    file: join(uploads, '2021/03/b_small.png'),
  })
  expect(notes).toEqual([expect.stringContaining('/b.png'), expect.stringContaining('/map.png')])
})

test('the page of an upload leads to its post, or to its file if it has none', () => {
  const uploads = [upload(2, 'a.png', { post_parent: 1 }), upload(3, 'b.png', { post_parent: 0 })]
  const [entry] = read(wxr(post(1, 'a'), ...uploads)).entries
  expect(entry!.oldAddresses).toContain('/?attachment_id=2')
  expect(entry!.findFile(`${UPLOADS}/b.png`).oldAddresses).toContain('/?attachment_id=3')
})

const whole = wxr(post(1, 'a', { title: 'T', content: 'x]]>y' }))

test('what real exports get wrong is read all the same', async () => {
  const untidy = whole.replace('<![CDATA[T]]>', 'R&D <b>now</b>&nbsp;\x03').replaceAll('\n', '\r\n')
  const [entry] = read(`\uFEFF\nNotice: a plugin complains\n${untidy}`).entries
  expect(entry).toMatchObject({ title: 'R&D now', isPublic: true })
  expect(
    await entry!.html(
      () => {},
      () => {},
    ),
  ).toContain('x]]>y')
})

test('a byte that is not UTF-8 is refused with its place, whatever stands before it', () => {
  const start = Buffer.from('\uFEFF<rss>\r\nCafé \uFFFD\r\nThanks ')
  const file = join(folder, 'bad.xml')
  writeFileSync(file, Buffer.concat([start, Buffer.of(0xe9), Buffer.from('</rss>')]))
  expect(() => readWordPress(file, {})).toThrow(
    /bad.xml:3: This is not UTF-8 text at column 8, after "Thanks ". .* retype that character/,
  )
})

test.each([
  [whole.slice(0, -6), 'cut off'],
  [whole.slice(0, whole.indexOf('x]]')), 'cut off'],
  [whole.replace('<rss', '<!DOCTYPE r [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><rss'), 'entities'],
  [whole.replace('<item>', '<a>'.repeat(200)), 'nested'],
  [whole.replace('<item>', '<item><item>'), 'not closed'],
  [whole + whole, 'several exports'],
  ['<rss><channel><item/></channel></rss>', 'not a WordPress export'],
  ['', 'not a WordPress export'],
  [wxr(), 'no posts'],
])('refusal %# says why', (xml, reason) => {
  expect(() => read(xml)).toThrow(reason)
})
