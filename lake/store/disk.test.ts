// A test cannot fill a disk, so these lower the free space that the lake is told of, and SQLite's
// own limit on the size of the file.
import { spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { hashPassword } from '../accounts/passwords'
import { processFiles, temporaryDirectory } from '../testing/bundle'
import { serve } from '../testing/serve'
import { lakeForTest } from '../testing/test-lake'
import { copyStore, databaseProblem } from './copies'
import { Database } from './database'

const disk = vi.hoisted(() => ({ free: Infinity }))
vi.mock('node:fs', async (original) => ({
  ...(await original<object>()),
  statfsSync: () => ({ blocks: 1, bsize: 1, bavail: disk.free }),
}))
afterEach(() => void (disk.free = Infinity))

const healthOf = async ({ request, admin }) => {
  const response = await request('/health', admin)
  return [response.status, (await response.json()).message]
}
const FULL = [503, 'Nothing can be stored: the disk is full']
const WELL = [200, undefined]

test('health fails while the disk is nearly full', async () => {
  const t = await lakeForTest()
  expect((await t.request('/health')).status).toBe(401)
  disk.free = 300_000
  expect(await healthOf(t)).toEqual(FULL)
  disk.free = Infinity
  expect(await healthOf(t)).toEqual(WELL)
})

test('a write that finds no room names the cause, and health fails until there is room', async () => {
  const t = await lakeForTest()
  const write = () => t.client.create({ _type: 'note', text: 'x'.repeat(20_000) })
  t.lake.database.get('PRAGMA max_page_count = 1')
  await expect(write()).rejects.toMatchObject({
    statusCode: 503,
    message: expect.stringContaining('disk is full'),
  })
  expect(t.errors.splice(0)).toMatchObject([{ message: 'database or disk is full' }])
  expect(await healthOf(t)).toEqual(FULL)

  t.lake.database.get('PRAGMA max_page_count = 1000000')
  expect(await healthOf(t)).toEqual(WELL)
  expect(t.lake.database.all('SELECT * FROM preferences')).toEqual([])
  await write()
})

test('a store opens on a disk with no free byte, is read and copied, and writes once there is room', async () => {
  const first = await lakeForTest()
  await first.client.create({ _id: 'a', _type: 'note' })
  const ada = { email: 'ada@example.com', password: 'four unrelated plain words' }
  first.lake.users.add({ ...ada, role: 'editor', passwordHash: await hashPassword(ada.password) })
  const { headers } = first.signIn('editor')
  // After a clean stop only the database is left, and its index cannot be made again.
  const directory = temporaryDirectory()
  Database.copy(join(first.directory, 'lake.sqlite'), join(directory, 'lake.sqlite'))
  spawnSync(process.execPath, [
    '-e',
    "new (require('@photostructure/sqlite').DatabaseSync)(process.argv[1]).exec('PRAGMA journal_mode = WAL')",
    join(directory, 'lake.sqlite'),
  ])
  disk.free = 0

  const { lake, url, origin, errors, stop } = await serve(directory, await processFiles())
  onTestFinished(stop)
  const admin = { Authorization: `Bearer ${lake.tokens.host}` }
  const request = (path, headers, body?) =>
    fetch(`${url}/v1${path}`, { headers, body, method: body ? 'POST' : 'GET' })
  const mutations = JSON.stringify({ mutations: [{ create: { _type: 'note' } }] })
  const write = async () => (await request('/data/mutate/production', admin, mutations)).status

  expect([...lake.snapshot('production')]).toMatchObject([{ _id: 'a' }])
  expect(await (await request('/users/me', headers)).json()).toMatchObject({ role: 'editor' })
  expect(await healthOf({ request, admin })).toEqual(FULL)
  expect([await write(), errors.length]).toEqual([503, 1])
  const signIn = await fetch(`${url}/auth/sign-in`, {
    method: 'POST',
    headers: { Origin: origin },
    body: new URLSearchParams(ada),
  })
  expect([signIn.status, await signIn.text()]).toEqual([503, expect.stringContaining('is full')])
  expect(databaseProblem(directory)).toBeUndefined()
  const copy = join(temporaryDirectory(), 'copy')
  await copyStore(directory, copy)
  expect(databaseProblem(copy)).toBeUndefined()
  expect(statSync(join(directory, 'lake.sqlite-shm')).size).toBe(0)

  disk.free = Infinity
  expect(await write()).toBe(200)
  expect(await healthOf({ request, admin })).toEqual(WELL)
})
