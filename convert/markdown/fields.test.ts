import { expect, test } from 'vitest'
import { readMarkdown } from '.'

const read = (text, fileName = 'a.md', options = {}) => readMarkdown(text, { fileName, ...options })
const fieldsOf = (yaml, options = {}) => read(`---\n${yaml}\n---\nText`, 'a.md', options).fields

test.each([
  ['title: Rule #1: patch', 'Rule #1: patch'],
  ['title: [Talk] Locks', '[Talk] Locks'],
  ['title: 1984', '1984'],
  ['title:No space', 'No space'],
  ['title : @home & *away*', '@home & *away*'],
  ['title: C:\\new', 'C:\\new'],
  ['title: Kept # a comment', 'Kept'],
  ['title: Kept %% private %%', 'Kept'],
  ['title: "Say \\"no\\""', 'Say "no"'],
  ['title: >\n  Two\n  lines', 'Two lines'],
  ['title: Two\n  lines', 'Two lines'],
  ['title:\n\t- One item', 'One item'],
])('%j is read as %j', (line, title) => {
  expect(fieldsOf(`empty:\n${line}`).title).toBe(title)
})

test.each([
  '---\ntitle: A\ndate: 2024-03-01\ntags: [b, c]\n---',
  '+++\ntitle = "A"\ndate = 2024-03-01\n[taxonomies]\ntags = ["b", "c"]\n+++',
  '{\n  "title": "A",\n  "date": "2024-03-01",\n  "tags": ["b", "c"]\n}',
])('%j is front matter', (matter) => {
  expect(read(`${matter}\n\nText`)).toMatchObject({
    fields: { title: 'A', date: '2024-03-01', tags: ['b', 'c'], unusedKeys: [] },
    html: expect.stringMatching(/^<p[^>]*>Text<\/p>\n$/),
    notes: [],
  })
})

test.each([
  ['---\ntitle: A\n\nText', 1, 'no closing line'],
  ['---\ntitle: B\ntitle: A\n---\nText', 3, 'a key is given twice'],
  ['\n---\ntitle: A\nJust words\n---\nText', 4, 'cannot be read in full'],
  ['+++\ntitle = "A"\ndraft = yes\n+++\nText', 3, 'cannot be read in full'],
])('of %j, what can be read arrives', (text, line, message) => {
  expect(read(text)).toMatchObject({
    fields: { title: 'A' },
    holds: [{ cause: 'Its front matter cannot be read in full.' }],
    html: expect.stringMatching(/^<p[^>]*>Text<\/p>\n$/),
    notes: [{ line, message: expect.stringContaining(message) }],
  })
})

test('a text may open with a horizontal rule', () => {
  expect(read('---\n\nWords\n\n---\n\nMore').html).toMatch(/Words[^]*More/)
})

test.each([
  ['image:\n  path: a.png\n  alt: B', { cover: { address: 'a.png', alt: 'B' } }],
  ['header:\n  overlay_image: /a.png', { cover: { address: '/a.png' } }],
  ['cover: "[[a.png]]"\ncover_alt: B', { cover: { address: 'a.png', alt: 'B' } }],
  ['authors:\n  - name: A\n  - B', { authors: ['A', 'B'] }],
  ['tags: a b, c', { tags: ['a b', 'c'] }],
  ['permalink: /2020/old.html', { path: 'old', permalink: '/2020/old.html' }],
  ['url: https://example.com/theirs', { path: 'a', unusedKeys: ['url'] }],
  ['published: 2024-03-01', { date: '2024-03-01', isPublic: undefined }],
  ['description: null\nlayout: post', { snippet: undefined, unusedKeys: ['layout'] }],
])('%j gives its fields', (yaml, fields) => {
  expect(fieldsOf(yaml)).toMatchObject(fields)
})

test('Jekyll’s tags are parted by spaces', () => {
  expect(fieldsOf('tags: a b\ncategory: c d', { spacedLists: true })).toMatchObject({
    tags: ['a', 'b'],
    categories: ['c d'],
  })
})

test.each([
  'draft: true',
  'Draft: Yes',
  'published: false',
  'publish: false',
  'private: true',
  'status: In review',
  'tags: [private]',
  'publish: true\ndraft: true',
])('%j is not for the public', (yaml) => {
  expect(fieldsOf(yaml).isPublic).toBe(false)
})

test.each([
  ['password: no entry', 'password'],
  ['_build:\n  render: never', '_build'],
  ['expiryDate: 2999-01-01', 'expiryDate'],
  ['params:\n  members_only: true', 'members_only'],
  ['listed: false', 'listed'],
  ['layout: encrypted', 'layout'],
])('%j is not known to be harmless', (yaml, name) => {
  expect(read(`---\n${yaml}\n---\nText`).holds).toMatchObject([{ name }])
})

test.each([
  'layout: post\ncomments: true\nShowToc: true\ndraft: false\npassword: ""',
  'layout: ../../layouts/BlogPost.astro\nhidden: no\ndate: 2024-01-01\ncreated: 2023-01-01',
])('%j is harmless', (yaml) => {
  expect(read(`---\n${yaml}\n---\nText`)).toMatchObject({
    holds: [],
    fields: { isPublic: undefined },
  })
})

test('of several dates, one that is still to come counts', () => {
  expect(read('---\ndate: 2024-05-01\npublishDate: 2999-08-01\n---')).toMatchObject({
    fields: { date: '2999-08-01', unusedKeys: [] },
    notes: [{ message: expect.stringContaining('in place of 2024-05-01') }],
  })
  expect(fieldsOf('date: 2024-05-01\npublishDate: 2024-08-01').date).toBe('2024-05-01')
  expect(read('---\ndate: 2024-05-01\npublishDate: soon\n---').holds).toHaveLength(1)
})

test('%% in a title opens a comment in Obsidian alone', () => {
  expect(fieldsOf('title: A %% b %%', { dialect: 'hugo' }).title).toBe('A %% b %%')
  expect(fieldsOf('title: Use %%a and %%b').title).toBe('Use %%a and %%b')
  expect(fieldsOf('title: A %%b%%c', { dialect: 'obsidian' }).title).toBe('A c')
})

test.each([
  ['2021-05-04-shared-key.md', { title: 'Shared key', path: 'shared-key', date: '2021-05-04' }],
  ['posts/tapes/index.mdx', { path: 'tapes' }],
  ['Guest Wi-Fi.md', { title: 'Guest Wi-Fi', path: 'guest-wi-fi' }],
  [`Leavers ${'0f'.repeat(16)}.md`, { title: 'Leavers', path: 'leavers' }],
])('the name %j gives fields', (name, fields) => {
  expect(read('Text', name).fields).toMatchObject(fields)
})

test('the lines under the title of a Notion page are its properties', () => {
  const text = '# Leavers\n\nCreated: March 3, 2023 10:00 AM\nTags: a, b\nOwner: C\n\nText'
  expect(read(text, `Leavers ${'0f'.repeat(16)}.md`)).toMatchObject({
    fields: { date: 'March 3, 2023 10:00 AM', tags: ['a', 'b'], unusedKeys: ['Owner'] },
    html: '<p data-line="7">Text</p>\n',
  })
})
