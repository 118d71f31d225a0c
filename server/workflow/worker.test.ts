import { expect, onTestFinished, test } from 'vitest'
import { lakeForTest } from '@/lake/testing/test-lake'
import { reviewId, scheduleId } from '@/model/publishing/workflow'
import { article } from '@/tests/support/articles'
import { workflowMail } from '@/mail/workflow-mail'
import { startJob } from '../jobs/scheduler'
import { runWorkflow } from './worker'

const inMilliseconds = (delay: number) => new Date(Date.now() + delay).toISOString()
const HOUR = 3_600_000

async function office() {
  const lake = await lakeForTest()
  const { client } = lake
  const [writer, editor, owner] = (['contributor', 'editor', 'administrator'] as const).map(
    (role) => lake.signIn(role).user,
  )
  lake.signIn('viewer')
  const mails: { to: string[]; subject: string; text: string }[] = []
  const post = { refusals: 0 }
  const start = () => {
    const tellStaff = async (_, mail) => {
      if (post.refusals-- > 0) throw new Error('The mail server could not be reached')
      mails.push(mail)
    }
    const worker = startJob('workflow', runWorkflow(client))
    onTestFinished(worker.stop)
    onTestFinished(startJob('mail', workflowMail(client, { tellStaff } as any, '')).stop)
    return worker
  }
  const live = await client.create(article('a'))
  const draft = await client.create(article('drafts.a', { title: 'Approved' }))
  const about = { documentId: 'a', documentType: 'article', title: 'A', liveRevision: live._rev }
  const schedule = (fields = {}, action: 'publish' | 'unpublish' = 'publish') =>
    client.createOrReplace({
      _id: scheduleId(action, 'a'),
      _type: 'workflow.schedule',
      ...about,
      action,
      at: inMilliseconds(-1),
      approved: JSON.stringify(draft),
      ...fields,
    })
  const review = {
    _id: reviewId('a'),
    _type: 'workflow.review',
    ...about,
    state: 'waiting',
    writer: { id: writer.id, name: 'Wren' },
    note: 'Is the ending right?',
    mail: { state: 'pending' },
  }
  const stored = (id: string) => expect.poll(() => client.getDocument(id))
  const publish = () =>
    client.action({
      actionType: 'sanity.action.document.publish',
      draftId: 'drafts.a',
      publishedId: 'a',
    })
  const contributor = lake.clientWith({ token: lake.tokenFor('contributor') })
  return {
    lake,
    client,
    contributor,
    writer,
    editor,
    owner,
    mails,
    post,
    start,
    draft,
    about,
    schedule,
    review,
    stored,
    publish,
  }
}

test('a change waits for its time, and three instances publish it once', async () => {
  const { lake, client, start, schedule, stored } = await office()
  const { at } = await schedule({ at: inMilliseconds(1500) })
  for (let count = 0; count < 3; count++) start()
  await stored('a').toHaveProperty('title', 'Approved')
  expect(Date.now()).toBeGreaterThanOrEqual(Date.parse(at))
  expect(await client.fetch('*._id')).toEqual(['a'])
  const history = await lake.request(
    '/data/history/production/transactions/a?excludeContent=true',
    lake.admin,
  )
  expect((await history.text()).trim().split('\n')).toHaveLength(2)
})

test('a change that fell due while no server ran is published at the start, without later edits', async () => {
  const { client, contributor, start, schedule, stored, draft } = await office()
  const moved = { ...draft, path: { current: 'moved' } }
  await schedule({ at: inMilliseconds(-HOUR), approved: JSON.stringify(moved) })
  await contributor.patch('drafts.a').set({ title: 'Unseen' }).commit()
  await start().firstRun
  expect(await client.getDocument('a')).toMatchObject({ title: 'Approved', formerPaths: ['a'] })
  await stored('drafts.a').toHaveProperty('title', 'Unseen')
})

test('a take-down leaves a draft that remembers its path', async () => {
  const { client, start, schedule, stored } = await office()
  await client.delete('drafts.a')
  await schedule({}, 'unpublish')
  start()
  await stored('a').toBeUndefined()
  expect(await client.fetch('*{ _id, title, formerPaths }')).toEqual([
    { _id: 'drafts.a', title: 'Title of a', formerPaths: ['a'] },
  ])
})

test.each([
  ['its author has gone', { author: { _type: 'reference', _ref: 'gone' } }, 'The store refused it'],
  ['its path was taken', { path: { current: 'b' } }, '“Title of b” has taken its path'],
])('a change fails when %s, and the editors get one mail', async (_, fields, reason) => {
  const { client, start, schedule, stored, draft, mails, editor, owner } = await office()
  await client.create(article('b'))
  const { _id } = await schedule({ approved: JSON.stringify({ ...draft, ...fields }) })
  const workers = [start(), start()]
  await stored(_id).toSatisfy(
    ({ failure, mail }) => failure?.includes(reason) && mail.state === 'sent',
  )
  await Promise.all(workers.map(({ stop }) => stop()))
  expect(mails).toMatchObject([{ text: expect.stringContaining(reason) }])
  expect(mails[0].to.sort()).toEqual([editor.email, owner.email].sort())
  await stored('a').toHaveProperty('title', 'Title of a')
})

test('publishing a later version calls the schedule off at once, and says so', async () => {
  const { client, start, schedule, stored, publish } = await office()
  const { _id } = await schedule({ at: inMilliseconds(HOUR) })
  start()
  await client.patch('drafts.a').set({ title: 'Later' }).commit()
  await publish()
  await stored(_id).toHaveProperty('failure', expect.stringContaining('would undo that'))
})

test('publishing the approved version early just ends the schedule', async () => {
  const { start, schedule, stored, publish } = await office()
  const { _id } = await schedule({ at: inMilliseconds(HOUR) })
  start()
  await publish()
  await stored(_id).toBeUndefined()
})

test('a contributor can neither schedule nor share, even by a draft of that type', async () => {
  const { client, contributor, start, about, draft, review, mails } = await office()
  const forged = {
    ...about,
    _type: 'workflow.schedule',
    action: 'publish',
    at: inMilliseconds(-1),
    approved: JSON.stringify(draft),
  }
  for (const _id of [scheduleId('publish', 'a'), 'share.x']) {
    await expect(contributor.create({ ...forged, _id })).rejects.toMatchObject({ statusCode: 403 })
  }
  await contributor.create({ ...forged, _id: 'drafts.schedule.publish.a' })
  await contributor.create({ ...forged, _id: 'drafts.review.b' })
  await contributor.create({
    _id: 'drafts.review.odd',
    _type: 'workflow.review',
    documentId: { a: 1 },
    mail: 5,
  })
  await contributor.create(review)
  start()
  await expect.poll(() => mails.map(({ subject }) => subject)).toContain('“A” is ready for review')
  expect(await client.getDocument('a')).toHaveProperty('title', 'Title of a')
})

test('editors are told of a review once the mail server is back, and the writer of each outcome', async () => {
  const {
    client,
    contributor,
    start,
    review,
    mails,
    post,
    stored,
    publish,
    writer,
    editor,
    owner,
  } = await office()
  post.refusals = 1
  start()
  start()
  await contributor.create(review)
  await stored(review._id).toHaveProperty('mail.state', 'sent')
  const reply = {
    state: 'returned',
    editor: { name: 'Eda' },
    reply: 'Shorter, please.',
    mail: { state: 'pending' },
  }
  await client.patch(review._id).set(reply).commit()
  await stored(review._id).toHaveProperty('mail.state', 'sent')
  await publish()
  await stored(review._id).toSatisfy(
    ({ state, mail }) => state === 'published' && mail.state === 'sent',
  )
  expect(
    mails.map(({ to, subject, text }) => [to.sort(), subject, text.split('\n\n').at(-2)]),
  ).toEqual([
    [[editor.email, owner.email].sort(), '“A” is ready for review', 'Is the ending right?'],
    [[writer.email], '“A” was sent back', 'Shorter, please.'],
    [[writer.email], '“A” was published', 'An editor has published “A”.'],
  ])
})

test('a discarded draft takes its share links with it, and its writer is told', async () => {
  const { client, start, review, about, stored, mails, writer } = await office()
  await client.create({
    _id: 'share.old',
    _type: 'workflow.share',
    ...about,
    expiresAt: inMilliseconds(-1),
  })
  await client.create({ ...review, mail: undefined })
  await client.create({
    _id: 'share.x',
    _type: 'workflow.share',
    ...about,
    expiresAt: inMilliseconds(HOUR),
  })
  start()
  // Its first round ends an expired link, so the rest is the listener's doing.
  await stored('share.old').toBeUndefined()
  await client.delete('drafts.a')
  await stored('share.x').toBeUndefined()
  await expect
    .poll(() => mails)
    .toMatchObject([{ to: [writer.email], subject: '“A” was discarded' }])
})

test('a review waits again when its schedule is cancelled', async () => {
  const { client, start, review, schedule, stored } = await office()
  const { _id } = await schedule({ at: inMilliseconds(HOUR) })
  await client.create({ ...review, state: 'scheduled' })
  start()
  await client.delete(_id)
  await stored(review._id).toHaveProperty('state', 'waiting')
})

test('a review waits again when its schedule fails', async () => {
  const { client, start, review, schedule, stored } = await office()
  await schedule({ approved: 'cut off' })
  await client.create({ ...review, state: 'scheduled' })
  start()
  await stored(review._id).toHaveProperty('state', 'waiting')
})

test('an article that waits for its date is called scheduled, and waits for review again if that is called off', async () => {
  const { client, start, review, stored, publish } = await office()
  await client.create(review)
  start()
  await client
    .patch('drafts.a')
    .set({ date: inMilliseconds(HOUR) })
    .commit()
  await publish()
  await stored(review._id).toHaveProperty('state', 'scheduled')
  await client.action({
    actionType: 'sanity.action.document.unpublish',
    draftId: 'drafts.a',
    publishedId: 'a',
  })
  await stored(review._id).toHaveProperty('state', 'waiting')
  await client
    .patch('drafts.a')
    .set({ date: inMilliseconds(1500) })
    .commit()
  await publish()
  await stored(review._id).toHaveProperty('state', 'published')
})

test('a change to the live version alone fails its schedule at once', async () => {
  const { client, start, schedule, stored } = await office()
  const { _id } = await schedule({ at: inMilliseconds(HOUR) })
  await start().firstRun
  await client.patch('a').set({ title: 'By a script' }).commit()
  await stored(_id).toHaveProperty('failure', expect.stringContaining('would undo that'))
})

test('however a script changes a path, every former one is kept', async () => {
  const { client, start, stored, publish } = await office()
  await start().firstRun
  const at = (current: string) => ({ path: { _type: 'slug', current } })
  await client.patch('a').set(at('b')).commit()
  await stored('a').toHaveProperty('formerPaths', ['a'])
  await client.createOrReplace(article('a', at('c')))
  await stored('a').toHaveProperty('formerPaths', ['a', 'b'])
  await client.createOrReplace(article('a', at('c')))
  await stored('a').toHaveProperty('formerPaths', ['a', 'b'])

  await client.delete('a')
  await client.patch('drafts.a').set(at('b')).commit()
  await publish()
  await stored('a').toMatchObject({ ...at('b'), formerPaths: ['a', 'c'] })
})

test('a script may still shorten the list of former paths', async () => {
  const { client, start, stored } = await office()
  await client
    .patch('a')
    .set({ formerPaths: ['old'] })
    .commit()
  await client.create(article('b'))
  await start().firstRun
  await client
    .transaction()
    .patch('a', { set: { formerPaths: [] } })
    .patch('b', { set: { 'path.current': 'moved' } })
    .commit()
  await stored('b').toHaveProperty('formerPaths', ['b'])
  expect(await client.getDocument('a')).toHaveProperty('formerPaths', [])
})
