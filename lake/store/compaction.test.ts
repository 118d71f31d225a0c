import fc from 'fast-check'
import { applyPatch } from 'mendoza'
import { expect, test } from 'vitest'
import { HOST_IDENTITY } from '../accounts/roles'
import { readEvents } from '../testing/events'
import { action } from '../testing/requests'
import { lakeForTest } from '../testing/test-lake'

const MINUTE = 60_000
const DAY = 24 * 60 * MINUTE
const inDays = (days) => new Date(Date.now() + days * DAY)

async function desk() {
  const t = await lakeForTest()
  const act = async (name, id, fields?, author = 'ada') =>
    (
      await t.lake.writer.act(
        { dataset: 'production', identity: { ...HOST_IDENTITY, id: author } },
        [action(name, id, fields)],
      )
    ).transactionId
  const read = async (path) => (await t.request(`/data/history/production/${path}`, t.admin)).text()
  return {
    ...t,
    act,
    create: (id) => act('create', id, { attributes: { _type: 'article', text: '' } }),
    type: (id, text, author?) => act('edit', id, { patch: { set: { text } } }, author),
    history: async (id) =>
      (await read(`transactions/${id},drafts.${id}?effectFormat=mendoza&limit=1000`))
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
    versions: async (id, revision) =>
      JSON.parse(await read(`documents/${id},drafts.${id}?revision=${revision}`)).documents,
  }
}

test('recent typing is kept save by save', async () => {
  const { lake, create, type, history } = await desk()
  await create('a')
  for (const text of ['o', 'on', 'one']) await type('a', text)
  expect(await lake.compactHistory()).toBe(0)
  expect(await history('a')).toHaveLength(4)
})

test('after a day each editing session is one entry, and after 90 days each draft is', async () => {
  const { lake, create, type, act, history } = await desk()
  const created = await create('a')
  const session = async (author) =>
    (await Promise.all([1, 2, 3].map((n) => type('a', `${author} ${n}`, author)))).at(-1)
  const morning = await session('ada')
  lake.database.run(
    "UPDATE transactions SET timestamp = strftime('%Y-%m-%dT%H:%M:%fZ', timestamp, '-1 hour')",
  )
  const [noon, other] = [await session('ada'), await session('ben')]
  const published = await act('publish', 'a')
  const ids = async () => (await history('a')).map(({ id }) => id)

  expect(await lake.compactHistory(inDays(2))).toBe(6)
  expect(await ids()).toEqual([created, morning, noon, other, published])
  expect(await lake.compactHistory(inDays(2))).toBe(0)
  expect(await lake.compactHistory(inDays(91))).toBe(2)
  expect(await ids()).toEqual([created, other, published])
})

test('a long editing session takes a fraction of its space afterwards', async () => {
  const { lake, create, type, client, versions } = await desk()
  const created = await create('a')
  lake.database.run('PRAGMA synchronous = OFF')
  for (let length = 1; length <= 1500; length++) await type('a', 'x'.repeat(length))
  const pagesInUse = () =>
    lake.database.get('PRAGMA page_count').page_count -
    lake.database.get('PRAGMA freelist_count').freelist_count
  const [before, draft] = [pagesInUse(), await client.getDocument('drafts.a')]
  expect(await lake.compactHistory(inDays(2))).toBe(1499)
  expect(pagesInUse()).toBeLessThan(before / 10)
  expect(await client.getDocument('drafts.a')).toEqual(draft)
  expect(await versions('a', created)).toMatchObject([{ text: '' }])
})

test('every published version stays restorable, and the history still replays', async () => {
  const { lake, client, create, type, act, history, versions } = await desk()
  const step = fc.tuple(
    fc.constantFrom('ada', 'ada', 'ada', 'ada', 'ben', 'publish', 'discard', 'both'),
    fc.string({ unit: 'grapheme' }),
  )
  let round = 0
  let removed = 0
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 8, maxLength: 20 }),
    fc.constantFrom(2, 100),
    async (steps, days) => {
      const id = `doc${round++}`
      await create(id)
      const publishes = [await act('publish', id)]
      for (const [kind, text] of steps) {
        await type(id, text, kind === 'ben' ? 'ben' : 'ada')
        if (kind === 'publish') publishes.push(await act('publish', id))
        if (kind === 'discard') await act('discard', id)
        if (kind === 'both') {
          const patch = { set: { text: `${text}!` } }
          publishes.push(
            (await client.transaction().patch(id, patch).patch(`drafts.${id}`, patch).commit())
              .transactionId,
          )
        }
      }
      const before = new Map()
      for (const entry of await history(id)) before.set(entry.id, await versions(id, entry.id))

      removed += await lake.compactHistory(inDays(days))

      const entries = await history(id)
      expect(entries.map((entry) => entry.id)).toEqual(
        expect.arrayContaining([...publishes, [...before.keys()].at(-1)]),
      )
      const replayed = { [id]: null, [`drafts.${id}`]: null }
      for (const entry of entries) {
        for (const [key, { apply }] of Object.entries(entry.effects))
          replayed[key] = applyPatch(replayed[key], apply)
        expect(await versions(id, entry.id)).toEqual(before.get(entry.id))
        expect(Object.values(replayed).filter(Boolean)).toEqual(
          before.get(entry.id).map(({ _rev, ...rest }) => rest),
        )
      }
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 12 })
  expect(removed).toBeGreaterThan(20)
})

test('a listener that left in the middle of merged edits starts over, and queries catch up', async () => {
  const { lake, client, create, type, request, admin } = await desk()
  await create('a')
  await type('a', 'one')
  await type('a', 'two')
  const lastHeard = await create('b')
  const text = () => client.fetch('*[_id == "drafts.a"][0].text')
  expect(await text()).toBe('two')
  await type('a', 'three')
  await lake.compactHistory(inDays(2))
  const events = readEvents(
    await request('/data/listen/production?query=*&enableResume=true', {
      ...admin,
      'Last-Event-ID': lastHeard,
    }),
  )
  expect((await events.atLeast(1))[0].event).toBe('welcome')
  expect(await text()).toBe('three')
})

test('closing the lake stops a compaction quietly', async () => {
  const { lake, create, type } = await desk()
  await create('a')
  for (const text of ['o', 'on', 'one']) await type('a', text)
  const compaction = lake.compactHistory(inDays(2))
  lake.close()
  expect(await compaction).toBe(0)
})
