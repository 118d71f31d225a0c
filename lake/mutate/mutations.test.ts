import { expect, test } from 'vitest'
import { refusalOf } from '../testing/requests'
import { lakeForFile } from '../testing/test-lake'

const { client, request, admin } = await lakeForFile()
const note = (_id, fields = {}) => ({ _id, _type: 'note', ...fields })
const to = (_ref, fields = {}) => ({ _type: 'reference', _ref, ...fields })

test('a new document gets an id, timestamps and its transaction as its revision', async () => {
  const created = await client.mutate([{ create: { _type: 'note', _rev: 'mine' } }], {
    transactionId: 'first',
    returnFirst: true,
    returnDocuments: true,
  })
  expect(created).toEqual({
    _id: expect.stringMatching(/^\w{22}$/),
    _type: 'note',
    _rev: 'first',
    _createdAt: expect.stringMatching(/^\d{4}-.*Z$/),
    _updatedAt: created._createdAt,
  })
  expect(await client.getDocument(created._id)).toEqual(created)
  expect((await client.create(note('drafts.')))._id).toMatch(/^drafts\.\w{22}$/)
})

test('several documents are read at once, with null for a missing one', async () => {
  const [a, b] = [await client.create(note('read-a')), await client.create(note('drafts.read-b'))]
  expect(await client.getDocuments([b._id, 'nothing', a._id])).toEqual([b, null, a])
  expect(await client.getDocument('nothing')).toBeUndefined()
  expect(await (await request('/data/doc/production/read-a%00x', admin)).json()).toEqual({
    documents: [],
    omitted: [{ id: 'read-a\0x', reason: 'existence' }],
  })
})

test('a second create is a conflict, and createIfNotExists leaves the document alone', async () => {
  const first = await client.create(note('once', { n: 1 }))
  expect(await refusalOf(client.create(note('once')))).toBe('409 documentAlreadyExistsError')
  expect(await client.createIfNotExists(note('once', { n: 2 }))).toEqual(first)
})

test('an import brings its own timestamps, and replacing keeps the creation time', async () => {
  const times = { _createdAt: '2020-01-01T00:00:00Z', _updatedAt: '2021-01-01T00:00:00Z' }
  expect(await client.createOrReplace(note('old', { ...times, a: 1 }))).toMatchObject(times)
  const replaced = await client.createOrReplace(note('old', { b: 2 }))
  expect(replaced).toMatchObject({ _createdAt: times._createdAt, b: 2 })
  expect(replaced).not.toHaveProperty('a')
  expect(replaced._updatedAt > times._updatedAt).toBe(true)
})

test('a transaction runs in order and reports each operation', async () => {
  const { results } = await client
    .transaction()
    .create(note('ordered', { n: 1 }))
    .patch('ordered', { inc: { n: 1 } })
    .createIfNotExists(note('ordered'))
    .create(note('brief'))
    .delete('brief')
    .delete('never-there')
    .commit()
  expect(results.map(({ operation }) => operation)).toEqual([
    'create',
    'update',
    'none',
    'create',
    'delete',
  ])
  expect(await client.getDocuments(['ordered', 'brief'])).toMatchObject([{ n: 2 }, null])
})

test('a failed transaction changes nothing, and says which mutation failed', async () => {
  await client
    .transaction()
    .create(note('kept', { n: 1 }))
    .create(note('kept-too'))
    .commit()
  const state = async () => [
    await client.fetch('*'),
    await (
      await request('/data/history/production/transactions/kept,kept-too,fresh', admin)
    ).text(),
  ]
  const before = await state()
  const start = () =>
    client
      .transaction()
      .create(note('fresh'))
      .patch('kept', { set: { n: 2 } })
      .delete('kept-too')
  await expect(
    start()
      .patch('absent', { set: { n: 1 } })
      .commit(),
  ).rejects.toMatchObject({
    statusCode: 404,
    details: {
      type: 'mutationError',
      items: [{ index: 3, error: { type: 'documentNotFoundError' } }],
    },
  })
  // This one is found only after the documents were written.
  expect(
    await refusalOf(
      start()
        .patch('kept', { set: { link: to('absent') } })
        .commit(),
    ),
  ).toBe('409 documentReferenceDoesNotExistError')
  expect(await state()).toEqual(before)
})

test('a dry run shows the outcome or the refusal, and stores nothing', async () => {
  expect(await client.create(note('dry', { n: 1 }), { dryRun: true })).toMatchObject({ n: 1 })
  expect(
    await refusalOf(client.create(note('dry', { link: to('absent') }), { dryRun: true })),
  ).toMatch(/^409/)
  expect(await client.getDocument('dry')).toBeUndefined()
})

test('of several writers holding one revision, exactly one wins', async () => {
  const { _rev } = await client.create(note('claimed', { n: 0 }))
  const claim = () => client.patch('claimed').ifRevisionId(_rev).inc({ n: 1 }).commit()
  const outcomes = await Promise.allSettled(Array.from({ length: 8 }, claim))
  expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(1)
  expect(await refusalOf(claim())).toBe('409 documentRevisionIDDoesNotMatchError')
  expect((await client.getDocument('claimed')).n).toBe(1)
})

test('a transaction id can be used once', async () => {
  const send = () => client.transaction().create({ _type: 'note' }).transactionId('twice').commit()
  await send()
  expect(await refusalOf(send())).toBe('409 transactionAlreadyExistsError')
})

test('documents are patched and deleted by query, drafts too', async () => {
  for (const [id, n] of [
    ['q1', 1],
    ['q2', 2],
    ['drafts.q3', 3],
  ])
    await client.create({ _id: id, _type: 'counted', n })
  const selection = { query: '*[_type == "counted" && n >= $least]', params: { least: 2 } }
  await client.patch(selection).inc({ n: 10 }).commit()
  expect(await client.fetch('*[_type == "counted"].n')).toEqual([13, 1, 12])
  await client.delete(selection)
  expect(await client.fetch('*[_type == "counted"]._id')).toEqual(['q1'])
  expect(await refusalOf(client.delete({ query: '*[' }))).toBe('400 queryParseError')
})

test('a strongly referenced document cannot go before its referrer', async () => {
  await client
    .transaction()
    .create(note('post', { by: [{ who: to('writer') }] }))
    .create(note('writer'))
    .commit()
  expect(
    await (await request('/data/references/production/documents/writer/to', admin)).json(),
  ).toEqual({
    totalCount: 1,
    references: [{ documentId: 'post', projectId: 'local', datasetName: 'production' }],
  })
  expect(await refusalOf(client.delete('writer'))).toBe('409 documentHasExistingReferencesError')
  await client.transaction().delete('writer').delete('post').commit()
  expect(await client.getDocuments(['post', 'writer'])).toEqual([null, null])
})

test('a weak or removed reference does not block deleting', async () => {
  await client.create(note('target'))
  await client.create(note('holder', { weak: to('target', { _weak: true }), strong: to('target') }))
  await client.patch('holder').unset(['strong']).commit()
  await client.delete('target')
  expect(await client.getDocument('target')).toBeUndefined()
})

test('a reference that holds a NUL character does not match the id before it', async () => {
  await client.create(note('real'))
  expect(await refusalOf(client.create(note('odd', { link: to('real\0x') })))).toMatch(/^40[09]/)
})

test('array items get keys on request', async () => {
  const options = { autoGenerateArrayKeys: true }
  await client.create(note('keys', { list: [{ a: 1 }, { _key: 'mine' }, 'text'] }), options)
  const { list } = await client
    .patch('keys')
    .append('list', [{ b: 2 }])
    .commit(options)
  const _key = expect.stringMatching(/^\w{12}$/)
  expect(list).toEqual([{ _key, a: 1 }, { _key: 'mine' }, 'text', { _key, b: 2 }])
})

test.each([
  ['an unknown mutation', { upsert: note('bad') }],
  ['two mutations in one', { create: note('bad'), delete: { id: 'bad' } }],
  ['something that is no mutation', null],
  ['a document without a type', { create: { _id: 'bad' } }],
  ['a replacement without an id', { createOrReplace: { _type: 'note' } }],
  ['an id with a space', { create: note('b ad') }],
  ['a system id', { create: note('_.groups.bad') }],
  ['a timestamp that is none', { create: note('bad', { _createdAt: 'soon' }) }],
  ['a field named hasOwnProperty', { create: note('bad', { deep: { hasOwnProperty: 1 } }) }],
  ['a field named __proto__', { create: note('bad', JSON.parse('{"__proto__": {"x": 1}}')) }],
  ['a delete of nothing in particular', { delete: {} }],
])('%s is refused', async (_, mutation) => {
  expect(await refusalOf(client.mutate([mutation]))).toBe('400 validationError')
})
