import { join } from 'node:path'
import { expect, test } from 'vitest'
import { emptySite, emptyStore, picture, refusal, serveStore, succeed, writeFiles } from './support'

const CLEAN = `---
title: Café security
date: 2022-02-01
author: Ada Lovelace
series: Basics
seriesNumber: 2
snippet: Open Wi-Fi, explained.
cover: images/cover.png
coverAlt: A teal field
---

Some **bold** words.

![A navy field](images/inside.png "A caption")
`

const DRAFTS = `*[_id in path("drafts.**")] | order(path.current) {
  title, "path": path.current, date, snippet, seriesNumber, content,
  "author": author->name, "series": series->title, cover { alt, "file": asset->originalFilename }
}`

async function desk() {
  const store = await emptyStore()
  await store.client.create({ _id: 'ada', _type: 'author', name: 'Ada Lovelace' })
  await store.client.create({ _id: 'basics', _type: 'series', title: 'Basics' })
  const folder = join(store.site.folder, 'posts')
  writeFiles(folder, {
    'images/cover.png': await picture('teal'),
    'images/inside.png': await picture('navy'),
  })
  return { ...store, folder }
}

test('Markdown as people save it imports like the clean file', async () => {
  const { site, client, folder } = await desk()
  const asSaved = {
    'with-mark': `\uFEFF${CLEAN}`,
    windows: CLEAN.replaceAll('\n', '\r\n').replaceAll('images/', 'images\\'),
    'utf-16': Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'),
    capitals: CLEAN.replace(/^\w+:/gm, (key) => key.toUpperCase()).replace('Ada L', 'ada  l'),
    'other-keys': CLEAN.replace('snippet', 'Description').replace('coverAlt', 'cover_alt'),
    month: CLEAN.replace('2022-02-01', 'February 2022'),
    spaces: `\n${CLEAN.replaceAll('\n', ' \n').trimEnd()}`,
    heading: CLEAN.replace('title: Café security\n', '').replace('Some', '# Café security\n\nSome'),
  }
  for (const [name, text] of Object.entries({ clean: CLEAN, ...asSaved })) {
    writeFiles(folder, { [`${name}.md`]: text })
  }
  expect(await succeed(site, ['import', 'posts'])).toContain('Imported 9 drafts and 2 pictures.')

  const drafts = await client.fetch(DRAFTS)
  const clean = drafts.find(({ path }) => path === 'clean')
  expect(clean).toMatchObject({
    title: 'Café security',
    date: '2022-02-01T12:00:00.000Z',
    author: 'Ada Lovelace',
    series: 'Basics',
    seriesNumber: 2,
    snippet: 'Open Wi-Fi, explained.',
    cover: { alt: 'A teal field', file: 'cover.png' },
    content: [
      { children: [{ text: 'Some ' }, { text: 'bold', marks: ['strong'] }, { text: ' words.' }] },
      { _type: 'image', alt: 'A navy field', caption: 'A caption', asset: { _type: 'reference' } },
    ],
  })
  const paths = ['clean', ...Object.keys(asSaved)].sort()
  expect(drafts).toEqual(paths.map((path) => ({ ...clean, path })))
  expect(await client.fetch('*[_type == "article"]', {}, { perspective: 'published' })).toEqual([])
})

test('odd posts stop no other, and each is named by file and line', async () => {
  const { site, client, folder } = await desk()
  writeFiles(folder, {
    'a-fine.md': CLEAN,
    'b.md': CLEAN.replace('2022-02-01', '01/02/2022').replace('inside.png', 'lost.png'),
    'c.md': CLEAN.replace('Ada Lovelace', 'Grace').replace('inside.png', 'broken.png'),
    'd.md': CLEAN.replace('date:', 'path: A Fine\ndraft: true\ndate:'),
    'e.md': Buffer.from(CLEAN, 'latin1'),
    'f.md': 'No title here. %% Nor this. %%',
    'images/broken.png': 'Not a picture',
  })
  const said = await succeed(site, ['import', 'posts', '--publish'])
  for (const line of [
    'posts/b.md:3: The date "01/02/2022" is ambiguous. Write 2022-02-01 or 2022-01-02.',
    'posts/b.md:14: The file "images/lost.png" is missing.',
    'posts/c.md:14: Left out broken.png: The file is not an image',
    'posts/d.md: The path "a-fine" is also that of posts/a-fine.md.',
    'posts/e.md:2: This is not UTF-8 text',
    'posts/f.md:1: A private comment was left out.',
  ]) {
    expect(said).toContain(line)
  }
  expect((await client.fetch(DRAFTS)).map(({ path }) => path)).toEqual(['a-fine-2', 'b'])
  const published = '*[_type == "article"] | order(path.current) { title, "by": author->name }'
  expect(await client.fetch(published, {}, { perspective: 'published' })).toEqual([
    { title: 'Café security', by: 'Ada Lovelace' },
    { title: 'Café security', by: 'Grace' },
    { title: 'F', by: null },
  ])
  expect(JSON.stringify(await client.fetch('*')) + said).not.toContain('Nor this')
})

test('--publish holds back what it does not understand, by cause, until the owner says what it is', async () => {
  const { site, client } = await desk()
  const post = (text: string, yaml = '') => `---\ndate: 2024-05-01\n${yaml}\n---\n${text}`
  const figure = '{{< pic src="/a.png" alt="Teal" >}}'
  writeFiles(join(site.folder, 'site'), {
    'hugo.toml': '',
    'static/a.png': await picture(),
    'content/posts/plain.md': post('Write %%a and %%b.'),
    'content/posts/one.md': post(figure),
    'content/posts/two.md': post(
      `${figure}\n\n{{< run >}}\nrm *.a *.b\n{{< /run >}}`,
      'mood: calm',
    ),
    'content/posts/locked.md': post('{{% lock "pear" %}}\nThe answer\n{{% /lock %}}'),
    'content/posts/embargo.md': post('No fix yet', 'publishDate: 2999-08-01'),
  })
  const published = () =>
    client.fetch(
      '*[_type == "article"] | order(path.current) { "path": path.current, content }',
      {},
      { perspective: 'published' },
    )
  const command = ['import', 'site', '--publish']

  expect(await succeed(site, command)).toMatch(
    /holds back 4 posts, by cause:\n2 posts: The shortcode "pic" .*--shortcode pic=text.*\n +site.*one.md:5\n +site.*two.md:5\n/,
  )
  expect(await published()).toMatchObject([
    { path: 'plain', content: [{ children: [{ text: 'Write %%a and %%b.' }] }] },
  ])
  expect(await refusal(site, [...command, '--shortcode', 'pic=photo'])).toContain('NAME=picture')

  const flags = ['--shortcode', 'pic=picture, Run=code', '--ignore', 'mo*']
  expect(await succeed(site, [...command, ...flags])).toMatch(
    /holds back 2 posts[^]*in the future[^]*"lock"/,
  )
  expect(await published()).toMatchObject([
    { path: 'one', content: [{ _type: 'image', alt: 'Teal' }] },
    { path: 'plain' },
    { path: 'two', content: [{ _type: 'image' }, { code: 'rm *.a *.b' }] },
  ])
  expect(await client.fetch('*[path.current == "embargo"].date')).toEqual([
    '2999-08-01T12:00:00.000Z',
  ])
  expect(await succeed(site, [...command, '--dry-run'])).toMatch(
    /one.md: It is published here, but .*"pic"/,
  )
})

test('a link reaches a heading of another note, and one to a missing heading is reported', async () => {
  const { site, client, folder } = await desk()
  writeFiles(folder, {
    'Keys.md': '## Spares\n\n## 100% safe: Q&A',
    'Visitors.md': '[[Keys#Spares]] [[Keys#100% safe Q&A]] [[Keys#Gone]]',
  })
  expect(await succeed(site, ['import', 'posts'])).toMatch(/Visitors.md: .* no heading "#Gone"/)
  expect(await client.fetch('*[title == "Visitors"][0].content[0].markDefs[].section')).toEqual([
    'spares',
    '100-safe-q-a',
    null,
  ])
})

test('a file that cannot be read at all is refused, and changes nothing', async () => {
  const { site, client, folder } = await desk()
  writeFiles(folder, { 'e.md': Buffer.from(CLEAN, 'latin1') })
  expect(await refusal(site, ['import', 'posts'])).toMatch(/^posts\/e.md:2: This is not UTF-8 text/)
  expect(await client.fetch('*._id')).toEqual(['ada', 'basics'])
})

test('two files cannot replace one article, by its published path and by its draft’s', async () => {
  const { site, client, folder } = await desk()
  const article = (_id, current) => ({ _id, _type: 'article', path: { _type: 'slug', current } })
  await client.create(article('x', 'old'))
  await client.create(article('drafts.x', 'new'))
  writeFiles(folder, { 'new.md': '# One', 'old.md': '# Another' })

  expect(await succeed(site, ['import', 'posts', '--replace'])).toContain(
    'posts/old.md: The path "old" means the same article as posts/new.md.',
  )
  expect(await client.getDocument('drafts.x')).toMatchObject({ title: 'One' })
})

test('a path that is taken needs --replace, which makes a draft and leaves the published article', async () => {
  const { site, client, folder } = await desk()
  const path = { _type: 'slug', current: 'old' }
  const fields = { path, date: '2019-01-01T00:00:00Z', formerPaths: ['older'] }
  const published = await client.create({ _id: 'x', _type: 'article', title: 'Old', ...fields })
  writeFiles(folder, { 'old.md': '# New\n\nText' })

  expect(await refusal(site, ['import', 'posts'])).toMatch(/"Old" has the path "old".*--replace/)
  await succeed(site, ['import', 'posts', '--replace'])
  expect(await client.getDocuments(['x', 'drafts.x'])).toEqual([
    published,
    expect.objectContaining({ title: 'New', ...fields }),
  ])
})

test("another generator's folder keeps its dates, paths, pictures and links, in a hosted store too", async () => {
  const { client, hosted } = await desk()
  await client.create({ _id: 'drafts.pathless', _type: 'article' })
  const site = await emptySite(hosted)
  const embedded = `data:image/png;base64,${(await picture('red')).toString('base64')}`
  writeFiles(join(site.folder, 'blog'), {
    '2021-03-04-First Post.md': `---\ntitle: First\ntags: [a, b]\nmood: calm\n---\n![][1]\n\n[1]: <${embedded}>`,
    'second/index.md': `# Second\n[a](<../2021-03-04-First Post.md>) [b](/blog/first-post/) [c](x.pdf)\n\n![d](/d.png)`,
    'static/d.png': await picture(),
    '.obsidian/ignored.md': '',
  })
  const said = await succeed(site, ['import', 'blog'])
  expect(said).toContain('Post.md:6: The picture needs a description')
  expect(said).toContain('index.md:2: The link "x.pdf" leads nowhere.')
  expect(said).toContain('no such field: mood.')

  const [first, second] = await client.fetch(
    `*[_type == "article" && defined(path.current)] | order(title) {
      "path": path.current, date, "topics": topics[]->title,
      "links": content[0].markDefs[] { "to": coalesce(article->title, href) }.to,
      "linked": content[0].children[count(marks) > 0].text,
      "file": content[-1].asset->originalFilename }`,
    {},
    { perspective: 'drafts' },
  )
  expect(first).toMatchObject({
    path: 'first-post',
    date: '2021-03-04T12:00:00.000Z',
    topics: ['a', 'b'],
    file: 'picture.png',
  })
  expect(second).toMatchObject({
    path: 'second',
    links: ['First'],
    linked: ['a', 'b'],
    file: 'd.png',
  })
})

test('Markdown imported before the first start joins the starter content', async () => {
  const site = await emptySite()
  writeFiles(site.folder, { 'mine.md': '# Mine' })
  await succeed(site, ['import', 'mine.md'])
  const { client } = await serveStore(site)
  expect(await client.fetch('count(*[_type == "article"])')).toBe(22)
  expect(await client.getDocument('settings')).toBeDefined()
})
