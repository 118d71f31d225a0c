import { ChannelError } from '@sanity/client'
import { makePatches, stringifyPatches } from '@sanity/diff-match-patch'
import { Mutation } from '@sanity/mutator'
import fc from 'fast-check'
import { applyPatch } from 'mendoza'
import { expect, onTestFinished, test } from 'vitest'
import { HOST_IDENTITY } from '../accounts/roles'
import { Lake } from '../lake'
import { collect, readEvents } from '../testing/events'
import { action } from '../testing/requests'
import { lakeForFile, lakeForTest } from '../testing/test-lake'

const { client, lake, request, admin } = await lakeForFile()
const withoutRevision = (document) => document && { ...document, _rev: undefined }

/** Resolves once the listener is welcomed, with a function that waits for mutation events. */
async function listen(query, options = {}, params = {}) {
  const inbox = collect(
    client.listen(query, params, { events: ['welcome', 'mutation'], ...options }),
  )
  expect((await inbox.atLeast(1))[0]).toEqual({ type: 'welcome', listenerName: expect.any(String) })
  return async (count) => (await inbox.atLeast(count + 1)).slice(1)
}

test('a listener hears who changed what, with the versions before and after', async () => {
  const before = await client.create({ _id: 'heard', _type: 'note', n: 1 })
  const heard = await listen(
    '*[_id == $id]',
    { includePreviousRevision: true, effectFormat: 'mendoza' },
    { id: 'heard' },
  )
  await client.create({ _id: 'unheard', _type: 'note' })
  const after = await client.patch('heard').inc({ n: 1 }).commit()
  const [event] = await heard(1)
  expect(event).toMatchObject({
    eventId: `${after._rev}#heard`,
    documentId: 'heard',
    transactionId: after._rev,
    identity: (await client.users.getById('me')).id,
    timestamp: after._updatedAt,
    previousRev: before._rev,
    resultRev: after._rev,
    mutations: [{ patch: { id: 'heard', inc: { n: 1 } } }],
    previous: before,
    result: after,
  })
  const { _rev, ...fields } = before
  expect(applyPatch(fields, event.effects.apply)).toEqual(withoutRevision(after))
})

test('documents appear in a filter and disappear from it; order and slices do not matter', async () => {
  const heard = await listen('*[_type == "task" && open] | order(n)[5..6]{n}')
  await client.create({ _id: 'task', _type: 'task', open: true })
  for (const set of [{ n: 1 }, { open: false }, { n: 2 }, { open: true }])
    await client.patch('task').set(set).commit()
  await client.delete('task')
  expect((await heard(5)).map(({ transition }) => transition)).toEqual([
    'appear',
    'update',
    'disappear',
    'appear',
    'disappear',
  ])
})

test('drafts are heard only on request, and a publish comes as one transaction of two events', async () => {
  const [published, all] = [
    await listen('*[_type == "story"]'),
    await listen('*[_type == "story"]', { includeAllVersions: true }),
  ]
  await client.create({ _id: 'drafts.story', _type: 'story' })
  await client.action(action('publish', 'story'))
  expect(await published(1)).toMatchObject([{ documentId: 'story', transactionTotalEvents: 1 }])
  const [, ...publish] = await all(3)
  expect(
    publish.map((event) => [event.transactionCurrentEvent, event.transactionTotalEvents]),
  ).toEqual([
    [1, 2],
    [2, 2],
  ])
  expect(publish.map((event) => `${event.documentId} ${event.transition}`).sort()).toEqual([
    'drafts.story disappear',
    'story appear',
  ])
})

test('a listener hears neither dry runs nor failures, nor more than it asked for', async () => {
  const heard = await listen('*[_type == "quiet"]', {
    includeResult: false,
    includeMutations: false,
  })
  await client.create({ _type: 'quiet' }, { dryRun: true })
  await expect(client.create({ _type: 'quiet', link: { _ref: 'absent' } })).rejects.toThrow()
  const { _id } = await client.create({ _type: 'quiet' })
  const [event] = await heard(1)
  expect(event.documentId).toBe(_id)
  for (const field of ['result', 'previous', 'mutations', 'effects'])
    expect(event).not.toHaveProperty(field)
})

test('a burst of writes is heard in order, each once', async () => {
  await client.create({ _id: 'burst', _type: 'note', n: 0 })
  const heard = await listen('*[_id == "burst"]')
  await Promise.all(Array.from({ length: 120 }, () => client.patch('burst').inc({ n: 1 }).commit()))
  expect((await heard(120)).map(({ result }) => result.n)).toEqual(
    Array.from({ length: 120 }, (_, n) => n + 1),
  )
})

test('a write by another process, such as the command line, is heard and queried', async () => {
  const heard = await listen('*[_type == "imported"]')
  const other = new Lake(lake.options)
  onTestFinished(() => other.close())
  await other.writer.mutate({ dataset: 'production', identity: HOST_IDENTITY }, [
    { create: { _id: 'far', _type: 'imported' } },
  ])
  expect(await heard(1)).toMatchObject([{ documentId: 'far' }])
  expect(await client.fetch('*[_type == "imported"]._id')).toEqual(['far'])
})

test('a listener that reconnects gets what it missed, or a fresh welcome', async () => {
  const open = async (lastEventId, resume = true) =>
    readEvents(
      await request(
        `/data/listen/production?query=*[_id=="resumed"]&includeResult=true&enableResume=${resume}`,
        { ...admin, 'Last-Event-ID': lastEventId },
      ),
    )
  const { _rev } = await client.create({ _id: 'resumed', _type: 'note', n: 0 })
  const missed = [
    await client.patch('resumed').inc({ n: 1 }).commit(),
    await client.patch('resumed').inc({ n: 1 }).commit(),
  ]
  expect(await (await open(_rev)).atLeast(3)).toMatchObject([
    { event: 'welcomeback' },
    ...missed.map((result) => ({ event: 'mutation', id: result._rev, data: { result } })),
  ])
  for (const inbox of [await open('unknown'), await open(_rev, false)]) {
    expect(await inbox.atLeast(1)).toMatchObject([{ event: 'welcome', id: missed[1]._rev }])
  }
})

test.each([
  ['*[_type == ', /GROQ query parse error/],
  ['count(*)', /needs a query of the form/],
])('listening to %s ends with the reason', async (query, words) => {
  const error = await collect(client.listen(query)).ended()
  expect(error).toBeInstanceOf(ChannelError)
  expect(error.message).toMatch(words)
})

test("an asset's effects give the document that a read gives", async () => {
  const heard = await listen('*[_type == "sanity.fileAsset"]', { effectFormat: 'mendoza' })
  const { _id } = await client.assets.upload('file', Buffer.from('text'))
  for (const year of [1, 2]) await client.patch(_id).set({ year }).commit()
  const replayed = (await heard(3)).reduce(
    (document, { effects }) => applyPatch(document, effects.apply),
    null,
  )
  expect(replayed).toEqual(withoutRevision(await client.getDocument(_id)))
})

test('live events name the sync tags of queries, and say what was missed since the dataset was empty', async () => {
  const { client, request, admin } = await lakeForTest()
  const events = collect(client.live.events({ includeDrafts: true }))
  const [welcome] = await events.atLeast(1)
  const { syncTags } = await client.fetch('1', {}, { filterResponse: false })
  const { _rev } = await client.create({ _type: 'note' })
  expect(await events.atLeast(2)).toMatchObject([
    { type: 'welcome' },
    { type: 'message', id: _rev, tags: syncTags },
  ])
  const late = readEvents(
    await request('/data/live/events/production', { ...admin, 'Last-Event-ID': welcome.id }),
  )
  expect((await late.atLeast(2)).map(({ event }) => event)).toEqual(['welcome', 'restart'])
})

test('live events tell of drafts only when asked to', async () => {
  const open = async (query) =>
    readEvents(await request(`/data/live/events/production${query}`, admin))
  const [published, all] = await Promise.all(['', '?includeDrafts=true'].map(open))
  await Promise.all([published.atLeast(1), all.atLeast(1)])
  await client.create({ _id: 'drafts.live', _type: 'note' })
  await all.atLeast(2)
  const { _rev } = await client.create({ _type: 'note' })
  expect(await published.atLeast(2)).toMatchObject([{ event: 'welcome' }, { id: _rev }])
})

test('replaying the mutations or the effects that a listener hears gives the stored document', async () => {
  const _id = 'replayed'
  const text = fc.string({ unit: fc.constantFrom('a', ' ', 'é', '😀', '😁'), maxLength: 5 })
  const key = fc.constantFrom('a', 'b', 'c')
  const path = fc.constantFrom(
    'n',
    'text',
    'box.n',
    'list[0].n',
    'list[-1].n',
    'list[_key=="a"].n',
    '_originalId',
  )
  const patch = fc.record(
    {
      set: fc.oneof(
        fc.dictionary(path, fc.nat(9), { maxKeys: 2 }),
        fc.record({ text }),
        fc.constant({ _createdAt: '2000-01-01T00:00:00Z' }),
      ),
      setIfMissing: fc.constantFrom({ n: 1 }, { box: { n: 2 } }, { 'box.m': 3 }),
      unset: fc.array(fc.oneof(path, fc.constantFrom('box', 'list[_key=="b"]')), { maxLength: 2 }),
      inc: fc.constantFrom({}, {}, { n: 1 }),
      insert: fc.record({
        after: fc.constantFrom('list[-1]', 'list[_key=="a"]'),
        items: fc.array(fc.record({ _key: key }), { maxLength: 2 }),
      }),
      diffMatchPatch: fc
        .tuple(text, text)
        .map(([from, to]) => makePatches(from, to))
        // The library cannot write out a patch in which it has split an emoji.
        .filter((patches) =>
          patches.every(({ diffs }) => diffs.every(([, part]) => part.isWellFormed())),
        )
        .map((patches) => ({ text: stringifyPatches(patches) })),
    },
    { requiredKeys: [] },
  )
  const document = text.map((text) => ({ _id, _type: 'note', text, n: 0, list: [{ _key: 'a' }] }))
  const mutation = fc.oneof(
    { arbitrary: patch.map((operations) => ({ patch: { id: _id, ...operations } })), weight: 8 },
    { arbitrary: document.map((createIfNotExists) => ({ createIfNotExists })), weight: 3 },
    document.map((createOrReplace) => ({ createOrReplace })),
    fc.constant({ delete: { id: _id } }),
  )
  const heard = await listen(`*[_id == "${_id}"]`, { effectFormat: 'mendoza' })
  let [stored, byMutations, byEffects] = [null, null, null]
  let count = 0
  for (const mutations of fc.sample(fc.array(mutation, { minLength: 1, maxLength: 3 }), {
    seed: 1,
    numRuns: 300,
  })) {
    await client.mutate(mutations).catch((error) => expect([400, 404]).toContain(error.statusCode))
    const now = (await client.getDocument(_id)) ?? null
    if (now?._rev === stored?._rev) continue
    stored = now
    const { effects, ...event } = (await heard(++count)).at(-1)
    byMutations = new Mutation(event).apply(byMutations)
    byEffects = applyPatch(byEffects, effects.apply)
    expect(byMutations).toEqual(stored)
    expect(byEffects).toEqual(withoutRevision(stored))
  }
  expect(count).toBeGreaterThan(100)
})
