import { resolveEditInfo, studioPath } from '@sanity/client/csm'
import { stegaClean } from '@sanity/client/stega'
import { expect, test } from 'vitest'
import { refusalOf } from '../testing/requests'
import { lakeForFile } from '../testing/test-lake'

const { client, request, admin } = await lakeForFile()
const body = [
  { _key: 'p', _type: 'block', children: [{ _key: 's', _type: 'span', text: 'Hello there' }] },
]
await client
  .transaction()
  .create({ _id: 'ada', _type: 'author', name: 'Ada' })
  .create({ _id: 'drafts.ada', _type: 'author', name: 'Ada L.' })
  .create({
    _id: 'one',
    _type: 'article',
    title: 'First',
    author: { _ref: 'ada' },
    body,
    words: ['red fox'],
  })
  .create({ _id: 'drafts.two', _type: 'article', title: 'Second' })
  .commit()

test('a query takes parameters and follows references', async () => {
  const query =
    '*[_type == $type && references($id)]{title, "by": author->name, "text": pt::text(body)}'
  expect(await client.fetch(query, { type: 'article', id: 'ada' })).toEqual([
    { title: 'First', by: 'Ada', text: 'Hello there' },
  ])
  expect(await client.fetch('*[_id == "absent"][0]')).toBeNull()
})

test('a parameter is data, whatever it looks like', async () => {
  for (const value of [
    null,
    0,
    false,
    '',
    '"] | * ["',
    { type: 'Everything' },
    [{ type: 'Parameter' }],
  ]) {
    expect(await client.fetch('$value', { value })).toEqual(value)
  }
})

test('a query too long for a postal address goes by POST', async () => {
  const ids = [...Array.from({ length: 3000 }, (_, n) => `absent-${n}`), 'drafts.two', 'one']
  expect(await client.fetch('*[_id in $ids]._id', { ids }, { perspective: 'published' })).toEqual([
    'one',
  ])
})

test('a perspective decides which version is seen, through references too', async () => {
  const query = '*[_type == "article"]{_id, _originalId, "by": author->name}'
  const seen = async (perspective) =>
    (await client.fetch(query, {}, { perspective })).map(({ _id, _originalId, by }) => [
      _id,
      _originalId,
      by,
    ])
  expect(await seen('published')).toEqual([['one', null, 'Ada']])
  expect(await seen('raw')).toEqual([
    ['drafts.two', null, null],
    ['one', null, 'Ada'],
  ])
  expect(await seen('drafts')).toEqual([
    ['one', 'one', 'Ada L.'],
    ['two', 'drafts.two', null],
  ])
  expect(await seen(['drafts'])).toEqual(await seen('drafts'))
  expect(await seen(['published'])).toEqual(await seen('published'))
  expect(await refusalOf(seen(['summer', 'drafts']))).toBe('400 Bad Request')
})

test('without a perspective, the API version decides about drafts', async () => {
  const count = (apiVersion) =>
    client.withConfig({ apiVersion, perspective: undefined }).fetch('count(*[_type == "article"])')
  expect(await Promise.all(['1', '2025-02-18', '2025-02-19', 'X'].map(count))).toEqual([2, 2, 1, 1])
})

test('a query sees each write as soon as it is acknowledged', async () => {
  const find = (color) =>
    client.fetch('*[color == $color]._id', { color }, { perspective: 'drafts' })
  await client.create({ _id: 'car', _type: 'thing', color: 'red' })
  expect(await find('red')).toEqual(['car'])
  await client.create({ _id: 'drafts.car', _type: 'thing', color: 'blue' })
  expect([await find('red'), await find('blue')]).toEqual([[], ['car']])
  await client.delete('drafts.car')
  expect([await find('red'), await find('blue')]).toEqual([['car'], []])
})

test('a query sees only its own dataset', async () => {
  expect(await client.withConfig({ dataset: 'private' }).fetch('*')).toEqual([])
  expect(await refusalOf(client.withConfig({ dataset: 'absent' }).fetch('*'))).toBe('404 Not Found')
})

test('dates, identity and the diff functions work', async () => {
  const { id } = await client.users.getById('me')
  const query = `[dateTime("2024-01-31T09:00:00Z") + 60, identity(), sanity::dataset(), *[_id == "one"][0].author->name]`
  expect(await client.fetch(query)).toEqual(['2024-01-31T09:01:00Z', id, 'production', 'Ada'])
  const compared =
    '*[_id == "one"][0]{"changed": diff::changedAny(author->, {"name": "Ben"}, name)}'
  expect(await client.fetch(compared)).toEqual({ changed: true })
})

test("the Studio's search finds words and ranks them", async () => {
  const query = `*[_type in $types && (title match $term || pt::text(body) match $term)]
    | score(boost(title match $term, 5)) | order(_score desc)[0...10]._id`
  expect(await client.fetch(query, { types: ['article'], term: 'hel*' })).toEqual(['one'])
  expect(await client.fetch('*[_id == "one"][0]._score')).toBeNull()
})

test('bad GROQ is refused with the position of the error', async () => {
  await expect(client.fetch('*[_type == ]')).rejects.toMatchObject({
    statusCode: 400,
    message: expect.stringContaining('GROQ query parse error'),
    details: { type: 'queryParseError', query: '*[_type == ]', start: 10 },
  })
  for (const query of ['*[a == $missing]', 'nope()', '['.repeat(50_000)]) {
    expect(await refusalOf(client.fetch(query))).toBe('400 queryParseError')
  }
  await expect(client.fetch('*[a == $missing]')).rejects.toThrow('$missing referenced')
  await expect(client.fetch('geo::latLng(1, 2)')).rejects.toThrow('does not have')
  expect((await request('/data/query/production', admin)).status).toBe(400)
  expect((await request('/data/query/production?query=$a&$a=unquoted', admin)).status).toBe(400)
})

test.each([
  ['a field', '{title}', ['title'], 'one', 'title'],
  ['an alias', '{"heading": title}', ['heading'], 'one', 'title'],
  ['a splat', '{..., "n": 1}', ['title'], 'one', 'title'],
  ['a whole document', '', ['title'], 'one', 'title'],
  ['a followed reference', '{"by": author->name}', ['by'], 'drafts.ada', 'name'],
  ['a projected reference', '{author->{name}}', ['author', 'name'], 'drafts.ada', 'name'],
  ['a projection of a projection', '{"a": title}{"b": a}', ['b'], 'one', 'title'],
  ['a conditional field', '{defined(title) => {title}}', ['title'], 'one', 'title'],
  ['a text in a list', '{words}', ['words', 0], 'one', 'words[0]'],
  [
    'a Portable Text span',
    '{body[]{...}}',
    ['body', 0, 'children', 0, 'text'],
    'one',
    /^body\[_key=="p"\]\.children\[(0|_key=="s")\]\.text$/,
  ],
])(
  'a source map leads from %s to where it is stored',
  async (_, projection, resultPath, id, path) => {
    const options = { perspective: 'drafts', filterResponse: false }
    const query = `*[_id == "one"][0]${projection}`
    const { result, resultSourceMap } = await client.fetch(
      query,
      {},
      { ...options, resultSourceMap: 'withKeyArraySelector' },
    )
    const info = resolveEditInfo({ resultSourceMap, resultPath, studioUrl: '/studio' })
    expect([info.id, studioPath.toString(info.path)]).toEqual([
      id,
      path instanceof RegExp ? expect.stringMatching(path) : path,
    ])
    expect(result).toEqual((await client.fetch(query, {}, options)).result)
  },
)

test('stega marks stored text for click-to-edit, and leaves computed text alone', async () => {
  const marked = []
  const filter = ({ sourcePath, value }) =>
    marked.push([value, sourcePath]) > 0 && value.includes(' ')
  const query = '*[_id == "one"][0]{body, "loud": upper(title)}'
  const result = await client.fetch(
    query,
    {},
    { stega: { enabled: true, studioUrl: '/studio', filter } },
  )
  expect(result.body[0].children[0].text).not.toBe('Hello there')
  expect(marked).toContainEqual([
    'Hello there',
    ['body', { _key: 'p', _index: 0 }, 'children', { _key: 's', _index: 0 }, 'text'],
  ])
  expect(result.loud).toBe('FIRST')
  expect(stegaClean(result)).toEqual({ body, loud: 'FIRST' })
})
