import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import type { Entry } from '../common/entry'
import { readMarkdownSource } from './read-markdown'

const post = (yaml = '') => `---\ntitle: A\n${yaml}\n---\nText`

const isHeld = ({ isPublic, holds }: Entry) => !isPublic || holds!.length > 0

function read(files: Record<string, string>, part = '.') {
  const outer = mkdtempSync(join(tmpdir(), 'markdown-'))
  onTestFinished(() => rmSync(outer, { recursive: true }))
  const root = join(outer, 'site')
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true })
    writeFileSync(join(root, name), text)
  }
  const { entries, notes = [] } = readMarkdownSource(join(root, part), {})
  const at = (path) => entries.find((entry) => entry.path === path)!
  return {
    root,
    at,
    kinds: entries.map((each) => `${isHeld(each) ? 'draft ' : ''}${each.type} ${each.path}`),
    published: entries.filter((each) => !isHeld(each)).map(({ place }) => relative(root, place)),
    skipped: [...new Set(notes.map(({ place }) => relative(root, place)))].filter(Boolean),
    fileAt: (path, address) => relative(root, (at(path).findFile(address) as any).file),
    linkAt: (path, href) => (at(path).findLink!(href) as any)?.entry?.path,
  }
}

const HUGO = {
  'hugo.toml': 'baseURL = "https://old.example/"\n[permalinks]\nposts = "/:year/:month/:filename/"',
  'README.md': 'Text',
  'archetypes/default.md': post(),
  'themes/plain/content/sample.md': post(),
  'node_modules/a/b.md': post(),
  'content/_index.md': post(),
  'content/about.md': post(),
  'content/internal/_index.md': post('cascade:\n  draft: true'),
  'content/internal/rates.md': post(),
  'content/posts/keys.md': post(
    'date: 2024-04-01T01:00:00+05:30\naliases: [/k, old]\ntags: [Wi Fi]',
  ),
  'content/posts/tapes/index.md': post('date: 2024-05-01\nslug: tape'),
  'content/posts/tapes/part.md': post(),
  'content/posts/tapes/a.png': '',
  'static/images/b.png': '',
}

test('a Hugo site gives its posts and pages, and names what it skips', () => {
  const { kinds, skipped } = read(HUGO)
  expect(kinds).toEqual(['page about', 'draft article rates', 'article keys', 'article tape'])
  expect(skipped).toEqual([
    'node_modules',
    'README.md',
    'archetypes',
    'content/_index.md',
    'content/internal/_index.md',
    'content/posts/tapes/part.md',
    'themes',
  ])
})

test.each(['.', 'content/posts'])('from %j, Hugo’s addresses, pictures and links hold', (part) => {
  const { at, fileAt, linkAt } = read(HUGO, part)
  expect(at('keys').oldAddresses).toEqual(['/2024/04/keys/', '/k', '/2024/04/old'])
  expect(at('keys').topics).toEqual([{ name: 'Wi Fi', oldAddresses: ['/tags/wi-fi'] }])
  expect(fileAt('tape', 'a.png#center')).toBe('content/posts/tapes/a.png')
  for (const address of ['/images/b.png', 'images/b.png', 'https://old.example/images/b.png']) {
    expect(fileAt('keys', address)).toBe('static/images/b.png')
  }
  const links = [
    'tapes/index.md#x',
    'posts/tapes',
    '/articles/tape',
    'https://old.example/2024/05/tapes',
  ]
  expect(links.map((href) => linkAt('keys', href))).toEqual(links.map(() => 'tape'))
  for (const href of ['https://other.example/tapes', '/tags/tapes', '/services/tapes']) {
    expect(linkAt('keys', href)).toBeUndefined()
  }
})

test('a Jekyll site gives its addresses, drafts and defaults', () => {
  const { kinds, at, fileAt, linkAt } = read({
    '_config.yml':
      'baseurl: /news\ndefaults:\n  - scope: { path: _posts/held }\n    values: { published: false }',
    '_data/authors.yml': 'ada:\n  name: Ada Lovelace',
    '_drafts/idea.md': post(),
    '_posts/2021-05-04-keys.md': post(
      'author: ada\ncategories: Office locks\nmedia_subpath: /assets/k',
    ),
    '_posts/held/2021-05-05-held.md': post(),
    '_site/copy.md': post(),
    'about.md': post('permalink: /about-us/'),
    'tags.md': '---\nlayout: tags\n---',
    'assets/k/1.png': '',
    'assets/l/1.png': '',
  })
  expect(kinds).toEqual([
    'draft article idea',
    'article keys',
    'draft article held',
    'page about-us',
  ])
  expect(at('keys')).toMatchObject({
    author: { name: 'Ada Lovelace' },
    oldAddresses: ['/news/office/locks/2021/05/04/keys.html', '/news/office/locks/2021/05/04/keys'],
  })
  expect(fileAt('keys', '1.png')).toBe('assets/k/1.png')
  expect(fileAt('idea', '/news/assets/l/1.png')).toBe('assets/l/1.png')
  expect(() => fileAt('idea', '1.png')).toThrow('"1.png" is missing')
  expect(linkAt('idea', '2021-05-04-keys.md')).toBe('keys')
})

test('an Astro site gives its collections', () => {
  const { kinds, at, fileAt } = read({
    'astro.config.mjs': '',
    'src/content/blog/_idea.md': post(),
    'src/content/blog/keys.mdx': post(),
    'src/pages/about.md': post(),
    'src/assets/a.png': '',
    'public/b.png': '',
  })
  expect(kinds).toEqual(['draft article idea', 'article keys', 'page about'])
  expect(at('keys').oldAddresses).toEqual(['/blog/keys'])
  expect(fileAt('keys', '@/assets/a.png')).toBe('src/assets/a.png')
  expect(at('keys').findFile('/b.png').oldAddresses).toEqual(['/b.png'])
})

test('an Obsidian vault finds notes and attachments by name, and keeps private notes back', () => {
  const { kinds, at, fileAt, linkAt } = read({
    '.obsidian/app.json': '{}',
    'Files/Pasted image.png': '',
    'Notes/Guests.md': post('publish: true\naliases: [Visitors]'),
    'Rates.md': post(),
    'Tagged.md': `${post('publish: true')} #private`,
    'Templates/Daily.md': post(),
  })
  expect(kinds).toEqual(['article guests', 'draft article rates', 'draft article tagged'])
  expect(at('guests').oldAddresses).toEqual([])
  expect(fileAt('guests', 'pasted%20image.png')).toBe('Files/Pasted image.png')
  expect(['guests.md', 'Visitors.md'].map((href) => linkAt('rates', href))).toEqual([
    'guests',
    'guests',
  ])
})

test('Notion’s pages find each other by file and by id', () => {
  const id = '0f'.repeat(16)
  const { linkAt } = read({ 'Home.md': '# Home', [`Home/Leavers ${id}.md`]: '# Leavers' })
  expect(linkAt('home', `Home/Leavers%20${id}.md`)).toBe('leavers')
  expect(linkAt('home', `https://www.notion.so/Leavers-${id}?pvs=21`)).toBe('leavers')
})

test('a link brings in a file of the site, but none that is hidden or outside it', () => {
  const { root, at } = read({ 'a.md': post(), 'b.pdf': '', '.keys/c.pem': '', '../d.pdf': '' })
  symlinkSync(join(root, '../d.pdf'), join(root, 'e.pdf'))
  const targets = ['b.pdf', '.keys/c.pem', '../d.pdf', 'e.pdf'].map(at('a').findLink!)
  expect(targets).toEqual([{ file: 'b.pdf' }, undefined, undefined, undefined])
})

/** Each file is a post, and only `open` was a page of the old site. */
const POSTS: [settings: Record<string, string>, open: string, ...others: string[]][] = [
  [
    { '_config.yml': 'collections:\n  clients:\n    output: false\n  guides:\n    output: true' },
    '_guides/a.md',
    ...['_clients/a.md', '_undeclared/a.md', '_guides/_old/a.md', 'docs/_a.md', 'docs/#a.md'],
  ],
  [{ '_config.yml': 'collections: [clients]\ninclude: [_pages]' }, '_pages/a.md', '_clients/a.md'],
  [
    { '_config.yml': 'exclude: [docs/inner/, "*.wip.md", _posts/old]' },
    '_posts/2020-01-01-a.md',
    ...['docs/inner/a.md', 'docs/a.wip.md', '_posts/old/2020-01-01-b.md', '_posts/undated.md'],
    ...['_posts/2020-01-01-c.mdx', '_clients/_posts/2020-01-01-d.md'],
  ],
  [
    {
      '_config.yml':
        'defaults:\n- scope: {path: a}\n  values: {published: false}\n- scope: {path: b}\n  values: {password: x}\n- scope: {path: ""}\n  values: {published: true, layout: page}',
    },
    'c/a.md',
    ...['a/a.md', 'b/a.md'],
  ],
  [
    { 'hugo.toml': `ignoreFiles = ['\\.wip\\.md$', 'notes/']\ndisableLanguages = ['de']` },
    'content/posts/b/index.md',
    ...['content/posts/a.wip.md', 'content/notes/a.md', 'content/posts/a.de.md'],
    ...['content/posts/b/parts/c.md', 'content/posts/d.mdx'],
  ],
  [
    {
      'hugo.toml': `[[module.mounts]]\nsource = 'content'\ntarget = 'content'\nexcludeFiles = ['clients/**']`,
    },
    'content/posts/a.md',
    'content/clients/a.md',
  ],
  [
    {
      'hugo.toml': `[[cascade]]\n[cascade.build]\nrender = 'never'\n[cascade._target]\npath = '/clients/**'`,
      'content/staff/_index.md': post('cascade:\n  params:\n    password: x'),
    },
    'content/posts/a.md',
    ...['content/clients/a.md', 'content/staff/a.md'],
  ],
  [
    { 'astro.config.mjs': '', 'src/pages/posts/[id].astro': 'getCollection("blog")' },
    'src/content/blog/a.md',
    ...['src/content/clients/a.md', 'src/content/blog/_old/a.md'],
  ],
]

test.each(POSTS)('with %j, only %s is published', (settings, open, ...others) => {
  const posts = Object.fromEntries([open, ...others].map((name) => [name, post()]))
  expect(read({ ...settings, ...posts }).published).toEqual([open])
})

test('a skipped file that is imported by name stays a draft', () => {
  expect(read(HUGO, 'content/posts/tapes/part.md').kinds).toEqual(['draft article part'])
})

test('settings that cannot be read hold every post back', () => {
  const { at } = read({ 'hugo.toml': 'title = "A"\nignoreFiles = [', 'content/posts/a.md': post() })
  expect(at('a').holds).toMatchObject([{ cause: expect.stringContaining('hugo.toml:2') }])
})

test('%% is a comment only in a site that is written in Obsidian', () => {
  const site = { 'hugo.toml': '', 'content/posts/a.md': `${post()} %% aside %%` }
  const htmlOf = (files) =>
    read(files)
      .at('a')
      .html(
        () => {},
        () => {},
      )
  expect(htmlOf(site)).toContain('%% aside %%')
  expect(htmlOf({ ...site, 'content/.obsidian/app.json': '{}' })).not.toContain('aside')
})

test('an article without a date is named', () => {
  const { at } = read({ 'a.md': post('time: 2024-01-02'), 'b.md': post('date: 2024-01-02') })
  expect(at('a').notes).toEqual([expect.stringContaining('dated today')])
  expect(at('b').notes).toEqual([])
})

test('HTML that Hugo left out holds its post back, unless the site’s settings allowed it', () => {
  const posts = {
    'content/posts/block.md': `${post()}\n\n<div>Notes</div>`,
    'content/posts/picture.md': `${post()} <img src="a.png">`,
    'content/posts/plain.md': `${post()} <kbd>A</kbd> <https://a.example> <!--more--> \`<a href>\`\n\n    <div>`,
    'content/posts/shown.md': `${post()}\n\n{{< rawhtml >}}\n<div>A</div>\n{{< /rawhtml >}}`,
  }
  expect(read({ ...posts, 'hugo.toml': '' }).published).toEqual(Object.keys(posts).slice(2))
  for (const settings of [
    { 'hugo.toml': '[markup.goldmark.renderer]\nunsafe = true' },
    { 'hugo.toml': '', 'config/_default/markup.yaml': 'goldmark: { renderer: { unsafe: true } }' },
  ] as Record<string, string>[]) {
    expect(read({ ...posts, ...settings }).published).toEqual(Object.keys(posts))
  }
})
