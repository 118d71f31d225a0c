// What the lake does while another process, such as an import, holds the write lock.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from '@photostructure/sqlite'
import { expect, onTestFinished, test, vi } from 'vitest'
import { hashPassword } from '../accounts/passwords'
import { limits } from '../limits'
import { refusalOf } from '../testing/requests'
import { lakeForTest } from '../testing/test-lake'
import { Database } from './database'

/** The lock is held in this process, so a write that blocked on it could never succeed. */
function lock({ lake, directory }) {
  const other = new DatabaseSync(join(directory, 'lake.sqlite'))
  onTestFinished(() => other.close())
  other.exec('BEGIN IMMEDIATE')
  const queued = vi.spyOn(lake.database, 'queueWrite')
  return {
    waiting: (count) => expect.poll(() => queued.mock.calls.length).toBe(count),
    release: () => other.exec('ROLLBACK'),
  }
}

test('every kind of write waits its turn, and reads are answered meanwhile', async () => {
  const t = await lakeForTest()
  const { lake, client, request, admin, signIn } = t
  const password = 'four unrelated plain words'
  const ada = { email: 'ada@example.com', password }
  lake.users.add({ ...ada, role: 'editor', passwordHash: await hashPassword(password) })
  const link = lake.links.forUser(lake.users.add({ email: 'new@example.com', role: 'viewer' }))
  const [leaving, promoted, reset, removed] = Array.from({ length: 4 }, () => signIn('editor'))
  await client.create({ _id: 'drafts.a', _type: 'note' })
  for (const n of [1, 2, 3]) await client.patch('drafts.a').set({ n }).commit()
  await client.create({ _id: 'erased', _type: 'note' })
  const submit = (address) =>
    fetch(address, {
      method: 'POST',
      headers: { Origin: t.origin },
      body: new URLSearchParams(ada),
      redirect: 'manual',
    })
  const mutate = (mutation) => request('/data/mutate/production', admin, { mutations: [mutation] })
  const publish = { actionType: 'sanity.action.document.publish', draftId: 'drafts.a' }
  const { waiting, release } = lock(t)

  const compacted = lake.compactHistory(new Date(Date.now() + 2 * 86_400_000))
  const writes = [
    mutate({ create: { _id: 'lead', _type: 'note' } }),
    mutate({ delete: { id: 'erased', purge: true } }),
    request('/data/actions/production', admin, { actions: [{ ...publish, publishedId: 'a' }] }),
    request('/assets/files/production', admin, 'Hello'),
    request('/users/me/keyvalue', admin, [{ key: 'order', value: 1 }], 'PUT'),
    request('/auth/logout', leaving.headers, {}),
    request('/people', admin, { email: 'bob@example.com', role: 'viewer' }),
    request(`/people/${promoted.user.id}`, admin, { role: 'administrator' }, 'PATCH'),
    request(`/people/${reset.user.id}/reset`, admin, {}),
    request(`/people/${removed.user.id}`, admin, undefined, 'DELETE'),
  ]
  const forms = [submit(`${t.url}/auth/sign-in`), submit(link)]
  await waiting(writes.length + forms.length + 1)
  expect(await client.fetch('*._id')).toEqual(['drafts.a', 'erased'])
  expect((await request('/users/me', leaving.headers)).status).toBe(200)
  expect((await request('/health', admin)).status).toBe(200)
  release()

  const statuses = async (all) => (await Promise.all(all)).map(({ status }) => status)
  expect(await statuses(writes)).toEqual(writes.map(() => 200))
  expect(await statuses(forms)).toEqual([303, 303])
  expect(await compacted).toBe(2)
  expect(await client.fetch('*[_type == "note"]._id')).toEqual(['a', 'lead'])
})

test('a stranger’s made-up session or passkey does not join the queue of writes', async () => {
  const t = await lakeForTest()
  lock(t)
  const post = async (path: string) => {
    const headers = { Origin: t.origin, Cookie: 'lake_session=made-up' }
    const body = new URLSearchParams({ passkey: '{}' })
    return (await fetch(t.url + path, { method: 'POST', headers, body, redirect: 'manual' })).status
  }
  const paths = ['/v1/auth/logout', '/auth/sign-out', '/auth/sign-in']
  expect(await Promise.all(paths.map(post))).toEqual([200, 303, 401])
})

test('writes that waited are made in the order of their arrival', async () => {
  const t = await lakeForTest()
  await t.client.create({ _id: 'a', _type: 'note', list: [] })
  const { waiting, release } = lock(t)
  const writes = []
  for (const n of [1, 2, 3, 4, 5]) {
    writes.push(t.client.patch('a').append('list', [n]).commit())
    await waiting(n)
  }
  release()
  await Promise.all(writes)
  expect((await t.client.getDocument('a')).list).toEqual([1, 2, 3, 4, 5])
})

test('a write that has waited too long is refused, and can be tried again', async () => {
  const t = await lakeForTest()
  const { waiting, release } = lock(t)
  const refusal = refusalOf(t.client.create({ _type: 'note' }))
  await waiting(1)
  vi.setSystemTime(Date.now() + limits.lockMilliseconds)
  onTestFinished(() => void vi.useRealTimers())
  expect(await refusal).toBe('503 Service Unavailable')
  release()
  await t.client.create({ _type: 'note' })
  expect(await t.client.fetch('count(*)')).toBe(1)
})

test('a store opens while it is locked', async () => {
  const t = await lakeForTest()
  lock(t)
  const database = Database.open(join(t.directory, 'lake.sqlite'))
  onTestFinished(() => database.close())
  expect(database.get('PRAGMA busy_timeout')).toEqual({ timeout: 0 })
})

test('a file that is deleted while its second upload waits is there afterwards', async () => {
  const t = await lakeForTest()
  const upload = () => t.client.assets.upload('file', Buffer.from('Hello'))
  const { _id, url } = await upload()
  const { waiting, release } = lock(t)
  const deleted = t.client.delete(_id)
  await waiting(1)
  const again = upload()
  await waiting(2)
  release()
  await Promise.all([deleted, again])
  expect(await (await fetch(url)).text()).toBe('Hello')
  expect(readdirSync(join(t.directory, 'assets/production'))).toHaveLength(1)
})
