import { spawnSync } from 'node:child_process'
import { applyPatch } from 'mendoza'
import { expect, test } from 'vitest'
import { collect } from '../testing/events'
import { action } from '../testing/requests'
import { lakeForFile } from '../testing/test-lake'

const { client, clientWith, tokenFor, lake, request, admin, directory } = await lakeForFile()
const ask = (path) => request(`/data/history/production/${path}`, admin)
const transactions = async (path) =>
  (await (await ask(`transactions/${path}`)).text())
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))
const documents = async (path) => (await (await ask(`documents/${path}`)).json()).documents
// By another process: closing any handle on SQLite's files would drop this process's locks.
function filesHolding(text) {
  const { stdout, status } = spawnSync('grep', ['-rlaF', text, directory], { encoding: 'utf8' })
  expect([0, 1]).toContain(status)
  return stdout.split('\n').filter(Boolean)
}

const colleague = clientWith({ token: tokenFor('editor') })
const versions = [
  await client.create({ _id: 'tale', _type: 'note', text: 'żółw' }),
  await colleague.patch('tale').set({ text: 'żółw 🐢' }).commit(),
  await client.patch('tale').unset(['text']).commit(),
]
const ids = versions.map(({ _rev }) => _rev)
// Spread out, so that each has a time of its own.
ids.forEach((id, n) =>
  lake.database.run(
    'UPDATE transactions SET timestamp = ? WHERE id = ?',
    `202${n}-01-01T00:00:00.000Z`,
    id,
  ),
)

test("a document's transactions replay to each of its versions", async () => {
  let document = null
  const replayed = (await transactions('tale?effectFormat=mendoza')).map(({ id, effects }) => {
    document = applyPatch(document, effects.tale.apply)
    return { ...document, _rev: id }
  })
  expect(replayed).toEqual(versions)
})

test('transactions are paged and filtered as the Studio asks', async () => {
  const found = async (search) =>
    (await transactions(`tale,drafts.tale?${search}`)).map(({ id }) => ids.indexOf(id))
  expect(await found('reverse=true&limit=2')).toEqual([2, 1])
  expect(await found(`reverse=true&toTransaction=${ids[1]}`)).toEqual([1, 0])
  expect(await found(`fromTransaction=${ids[1]}`)).toEqual([1, 2])
  expect(await found('fromTime=2021-01-01T00:00:00Z&toTime=2021-01-01T00:00:00Z')).toEqual([1])
  expect(await found(`authors=${(await colleague.users.getById('me')).id}`)).toEqual([1])
  expect(await transactions('absent')).toEqual([])
})

test('a document is read as it was at a revision or a time', async () => {
  for (const version of versions)
    expect(await documents(`tale?revision=${version._rev}`)).toEqual([version])
  expect(await documents('tale?time=2021-06-01T00:00:00Z')).toEqual([versions[1]])
  expect(await documents('tale?time=2019-06-01T00:00:00Z')).toEqual([])
})

test('a deleted document can be found again', async () => {
  const last = await client.create({ _id: 'lost', _type: 'note', text: 'Here' })
  await client.delete('lost')
  expect(await documents('lost')).toEqual([])
  expect(await documents('lost?lastRevision=true')).toEqual([last])
})

test('deleted documents are listed once each, newest first, unless they are back or purged', async () => {
  const memo = (_id, title = _id) => ({ _id, _type: 'memo', title, text: 'Not asked for' })
  const creations = ['both', 'drafts.both', 'drafts.only', 'live', 'drafts.live', 'back', 'erased']
  await client.mutate([
    ...creations.map((id) => ({ create: memo(id) })),
    { create: { _id: 'other', _type: 'secret' } },
  ])
  await client.action(action('delete', 'both', { includeDrafts: ['drafts.both'] }))
  for (const id of ['drafts.only', 'drafts.live', 'back', 'other']) await client.delete(id)
  await client.create(memo('drafts.back'))
  await client.mutate([{ delete: { id: 'erased', purge: true } }])
  const listed = async (search = '') =>
    (await (await ask(`deleted?types=memo&fields=title${search}`)).json()).documents
  const row = (id, title) => ({
    id,
    type: 'memo',
    deletedAt: expect.any(String),
    fields: { title },
  })
  expect(await listed()).toEqual([row('only', 'drafts.only'), row('both', 'drafts.both')])

  await client.delete('live')
  expect(await listed('&limit=1')).toEqual([row('live', 'live')])
})

test('only those who may open a dataset learn what was deleted from it', async () => {
  const path = (dataset) => `/data/history/${dataset}/deleted?types=lead`
  const editor = { Authorization: `Bearer ${tokenFor('editor')}` }
  expect((await request(path('production'))).status).toBe(401)
  expect((await request(path('private'), editor)).status).toBe(403)
})

test.each([
  ['deleted', 400],
  ['deleted?types=memo&limit=1e30', 400],
  ['documents/tale?revision=unknown', 404],
  ['documents/tale?time=yesterday', 400],
  ['transactions/tale?fromTime=-271821-04-20T00:00:00Z', 400],
  ['transactions/tale?limit=0', 400],
])('%s is refused', async (path, status) => {
  expect((await ask(path)).status).toBe(status)
})

test('after a purge the text is in no file, and listeners hear only that it was deleted', async () => {
  const secret = 'Jane Erasable'
  await client.create({
    _id: 'person',
    _type: 'lead',
    name: secret,
    message: `${secret} `.repeat(2000),
  })
  await client.patch('person').set({ message: 'short' }).commit()
  const events = collect(
    client.listen(
      '*[_type == "lead"]',
      {},
      { events: ['welcome', 'mutation'], includePreviousRevision: true, effectFormat: 'mendoza' },
    ),
  )
  await events.atLeast(1)
  expect(filesHolding(secret)).not.toEqual([])

  await client.mutate([{ delete: { id: 'person', purge: true } }])

  expect(filesHolding(secret)).toEqual([])
  expect((await events.atLeast(2))[1]).toMatchObject({
    documentId: 'person',
    transition: 'disappear',
  })
  expect(JSON.stringify(events.items)).not.toContain(secret)
  expect([await transactions('person'), await documents('person?lastRevision=true')]).toEqual([
    [],
    [],
  ])
})

test('purging a published document also erases the drafts that it came from', async () => {
  await client.create({ _id: 'drafts.leak', _type: 'note', text: 'Never meant' })
  await client.action(action('publish', 'leak'))
  await client.action(action('delete', 'leak', { purge: true }))
  expect(filesHolding('Never meant')).toEqual([])
})

test('a document purged and made again in one transaction starts with a clean history', async () => {
  const { _rev } = await client.create({ _id: 'reborn', _type: 'note', text: 'Former life' })
  await client.mutate([
    { patch: { id: 'reborn', set: { more: 'Former life' } } },
    { delete: { id: 'reborn', purge: true } },
    { create: { _id: 'reborn', _type: 'note', text: 'New' } },
  ])
  expect(filesHolding('Former life')).toEqual([])
  expect(await documents(`reborn?revision=${_rev}`)).toEqual([])
  expect(await transactions('reborn?effectFormat=mendoza')).toMatchObject([
    { effects: { reborn: { apply: [0, { text: 'New' }] } } },
  ])
})
