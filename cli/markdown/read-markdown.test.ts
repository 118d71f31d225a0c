import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { readMarkdownSource } from './read-markdown'

const post = (yaml = '') => `---\ntitle: A\n${yaml}\n---\nText`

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
    kinds: entries.map(({ type, path, isPublic }) => `${isPublic ? '' : 'draft '}${type} ${path}`),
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

test('an article without a date is named', () => {
  const { at } = read({ 'a.md': post('time: 2024-01-02'), 'b.md': post('date: 2024-01-02') })
  expect(at('a').notes).toEqual([expect.stringContaining('dated today')])
  expect(at('b').notes).toEqual([])
})
