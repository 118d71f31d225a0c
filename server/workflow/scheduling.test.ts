import { afterAll, beforeEach, expect, test, vi } from 'vitest'
import { lakeForFile } from '@/lake/testing/test-lake'
import { reviewOf, scheduleOf } from '@/model/publishing/publication'
import { notesOf } from '@/model/publishing/workflow'
import { reassignArticles } from '@/studio/writing/publishing/usage'
import { article } from '@/tests/support/articles'
import { deskAt, editor, iso, writer } from './testing/desk'

const { client } = await lakeForFile()
const desk = deskAt(client, 'a')
const [PAST, TODAY, TONIGHT, FEBRUARY] = [
  '2029-06-01T09:00Z',
  '2030-01-10T09:00Z',
  '2030-01-10T21:00Z',
  '2030-02-01T09:00Z',
].map(Date.parse)
const DAY = 24 * 3_600_000

vi.useFakeTimers({ toFake: ['Date'] })
afterAll(() => vi.useRealTimers())
beforeEach(async () => {
  vi.setSystemTime(TODAY)
  await desk.clear()
})

async function publishThenEdit(liveDate: number, draftDate = liveDate, fields = {}) {
  await desk.write('First', liveDate, fields)
  await desk.act('publish')
  return desk.write('Corrected', draftDate, fields)
}
const schedule = async (at: number) =>
  desk.answer({
    kind: 'schedule-change',
    at: iso(at),
    version: (await desk.read()).draft!,
    title: 'A',
  })
const takeDown = (at: number) =>
  desk.answer({ kind: 'schedule-take-down', at: iso(at), title: 'A' })
const ask = (note = '') => desk.answer({ kind: 'ask-for-review', note, title: 'A' }, writer)
const review = async () => (await desk.work(), reviewOf(await desk.read()))
async function visibleAt(time: number) {
  vi.setSystemTime(time)
  await desk.work()
  return desk.visible()
}

test('an article dated February stays hidden when a version of it is scheduled for today', async () => {
  await publishThenEdit(FEBRUARY)
  await schedule(TONIGHT)
  expect(await visibleAt(TONIGHT)).toBeNull()
  expect(await desk.listed()).toEqual([['appear', FEBRUARY]])
  expect(await visibleAt(FEBRUARY)).toBe('Corrected')
})

test('a version dated February cannot replace a public one today', async () => {
  await publishThenEdit(PAST, FEBRUARY)
  expect((await schedule(TONIGHT)).problem).toContain(`dated ${iso(FEBRUARY)}`)
  expect(await desk.listed()).toEqual([])
})

test('such a schedule, as version 0.2.0 stored it, waits for the date and hides nothing', async () => {
  const draft = await publishThenEdit(PAST, FEBRUARY)
  await client.create({
    _id: 'schedule.publish.a',
    _type: 'workflow.schedule',
    documentId: 'a',
    documentType: 'article',
    title: 'A',
    liveRevision: (await desk.read()).live!._rev,
    action: 'publish',
    at: iso(TONIGHT),
    maker: editor.me,
    approved: JSON.stringify(draft),
  })
  expect(await desk.listed()).toEqual([['change', FEBRUARY]])
  expect(await visibleAt(TONIGHT)).toBe('First')
  expect(await visibleAt(FEBRUARY)).toBe('Corrected')
})

test('a page that was never published appears at its time', async () => {
  await desk.write('New', PAST, { _type: 'page' })
  await schedule(TONIGHT)
  expect(await desk.listed()).toEqual([['change', TONIGHT]])
  await visibleAt(TONIGHT)
  expect(await desk.read()).toMatchObject({ live: { title: 'New' }, draft: null, records: [] })
  await client.delete('a')
})

test('a correction for the moment that an article appears is in place before it', async () => {
  await publishThenEdit(FEBRUARY)
  await schedule(FEBRUARY)
  expect(await visibleAt(await desk.work())).toBeNull()
  vi.setSystemTime(FEBRUARY)
  expect(await desk.visible()).toBe('Corrected')
})

test.each(['2030-02-01', '2030-02-01T00:00', '2030-02-01 00:00:00', '2030-02-01T01:00+01:00'])(
  'a script’s date %s hides an article until the time that Scheduled shows',
  async (date) => {
    await client.create(article('a', { date }))
    const due = Date.UTC(2030, 1)
    expect(await desk.listed()).toEqual([['appear', due]])
    expect(await visibleAt(due - 1)).toBeNull()
    expect(await visibleAt(due)).toBe('Title of a')
  },
)

test('a schedule stays if Publish is agreed to and then fails, and ends quietly if it works', async () => {
  await publishThenEdit(PAST)
  await schedule(FEBRUARY)
  await desk.write('Later', PAST)
  await desk.answer({ kind: 'publish' })
  await desk.work()
  expect(await desk.listed()).toEqual([['change', FEBRUARY]])
  await desk.act('publish')
  await desk.work()
  expect((await desk.read()).records).toEqual([])
})

test('moving a future article by a day keeps its share link, its correction and its review', async () => {
  await publishThenEdit(FEBRUARY)
  await desk.share()
  await ask()
  await schedule(TONIGHT)
  await desk.answer({ kind: 'move', step: 'appear', at: iso(FEBRUARY + DAY) })
  expect(await review()).toHaveProperty('state', 'scheduled')
  expect(await client.getDocument('share.a')).toBeDefined()
  expect(await visibleAt(FEBRUARY)).toBeNull()
  expect(await visibleAt(FEBRUARY + DAY)).toBe('Corrected')
  expect(await review()).toHaveProperty('state', 'published')
})

test('handing an article to another author keeps its share link and its correction', async () => {
  for (const _id of ['old', 'new']) await client.createOrReplace({ _id, _type: 'author' })
  await publishThenEdit(PAST, PAST, { author: { _type: 'reference', _ref: 'old' } })
  await desk.share()
  await schedule(TONIGHT)
  const users = ['a', 'drafts.a'].map((_id) => ({
    _id,
    _type: 'article',
    title: '',
    credits: true,
  }))
  const subject = { id: 'old', type: 'author', title: '', paths: [] }
  const { records } = await desk.read()
  await reassignArticles(client, subject, { users, successors: [] }, 'new', records)
  await client.delete('old')
  await desk.work()
  expect(await client.getDocument('share.a')).toBeDefined()
  expect(await visibleAt(TONIGHT)).toBe('Corrected')
  expect(await desk.read()).toMatchObject({ live: { author: { _ref: 'new' } }, draft: null })
})

test('a correction and a later take-down that fell due in downtime leave the correction as a draft', async () => {
  await publishThenEdit(PAST)
  await takeDown(FEBRUARY)
  await schedule(TONIGHT)
  vi.setSystemTime(FEBRUARY + DAY)
  await desk.round()
  expect(await desk.read()).toMatchObject({
    live: null,
    draft: { title: 'Corrected' },
    records: [],
  })
})

test('a correction that the store refuses does not hold up the take-down', async () => {
  const draft = await publishThenEdit(PAST)
  const version = { ...draft, author: { _type: 'reference', _ref: 'gone' } }
  await desk.answer({ kind: 'schedule-change', at: iso(TONIGHT), version, title: 'A' })
  await client.delete('drafts.a')
  await takeDown(FEBRUARY)
  vi.setSystemTime(FEBRUARY)
  await desk.round()
  expect(await desk.read()).toMatchObject({
    live: null,
    records: [{ action: 'publish', failure: expect.stringContaining('The store refused it') }],
  })
})

test('a time is refused if a take-down would come before something else that is scheduled', async () => {
  await publishThenEdit(PAST)
  await schedule(FEBRUARY)
  expect((await takeDown(TONIGHT)).problem).toContain('before its scheduled version is published')
  await takeDown(FEBRUARY + DAY)
  await desk.write('Embargoed', FEBRUARY + 2 * DAY)
  expect((await desk.answer({ kind: 'publish' })).problem).toContain('before it appears')
})

test('a dialog stores nothing if what it showed is out of date, or its time has passed', async () => {
  await publishThenEdit(PAST)
  const seen = await desk.read()
  await schedule(FEBRUARY)
  const request = { kind: 'schedule-take-down', at: iso(FEBRUARY + DAY), title: 'A' } as const
  await expect(desk.answer(request, editor, seen)).rejects.toThrow('has just changed')
  expect(scheduleOf(await desk.read(), 'unpublish')).toBeUndefined()

  const beforeItRan = await desk.read()
  await visibleAt(FEBRUARY)
  const cancelling = desk.answer({ kind: 'cancel', step: 'change' }, editor, beforeItRan)
  await expect(cancelling).rejects.toThrow('already happened')
})

test('the writer learns who discarded their draft, and nothing if they did', async () => {
  await publishThenEdit(PAST)
  await ask()
  await desk.answer({ kind: 'discard' })
  expect(await review()).toMatchObject({
    state: 'discarded',
    discardedBy: editor.me,
    mail: { state: 'pending' },
  })
  await desk.write('Again', PAST)
  await ask()
  await desk.answer({ kind: 'discard' }, writer)
  expect(await review()).toBeUndefined()
})

test.each([
  ['is deleted', async () => {}],
  [
    'is deleted after a script changed the live version',
    () => client.patch('a').set({ snippet: 'New' }).commit(),
  ],
  ['is deleted with its article', () => client.delete('a')],
])('a draft in review that %s is not called published', async (_, first) => {
  await publishThenEdit(PAST)
  await ask()
  await first()
  await desk.work()
  await client.delete('drafts.a')
  expect(await review()).toMatchObject({ state: 'discarded', mail: { state: 'pending' } })
})

test('every note of a review is kept, also those of one that version 0.2.0 stored', async () => {
  await publishThenEdit(PAST)
  await client.create({
    _id: 'drafts.review.a',
    _type: 'workflow.review',
    documentId: 'a',
    state: 'returned',
    writer: writer.me,
    note: 'Ready?',
    editor: editor.me,
    reply: 'Shorter.',
  })
  await ask('Now?')
  await desk.answer({ kind: 'send-back', note: 'And a title.' })
  await desk.answer({ kind: 'send-back', note: 'And a picture.' })
  expect(notesOf((await review())!).map(({ name, text }) => `${name}: ${text}`)).toEqual([
    'Wren: Ready?',
    'Eda: Shorter.',
    'Wren: Now?',
    'Eda: And a title.',
    'Eda: And a picture.',
  ])
})
