import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from '@photostructure/sqlite'
import { expect, onTestFinished, test } from 'vitest'
import { bundle, processFiles, temporaryDirectory } from '../testing/bundle'
import { lakeForTest } from '../testing/test-lake'
import { Database } from './database'
import { migrations } from './schema'

async function startProcess(directory) {
  const [entry, files] = [await bundle('testing/standalone.ts'), await processFiles()]
  const child = spawn(process.execPath, [entry, directory, files.query, files.image, files.scrub], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  const { url, token } = JSON.parse(String((await once(child.stdout, 'data'))[0]))
  const mutate = (mutations) =>
    fetch(`${url}/v1/data/mutate/production`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${token}` },
      body: JSON.stringify({ mutations }),
    })
  return { child, mutate }
}

const counted = (_id) => [
  { create: { _id, _type: 'entry', text: 'x'.repeat(5000) } },
  { createIfNotExists: { _id: 'counter', _type: 'counter', n: 0 } },
  { patch: { id: 'counter', inc: { n: 1 } } },
]

test('after kill -9 during writes, every acknowledged write is there and none is half done', async () => {
  const directory = temporaryDirectory()
  const acknowledged = []
  let sent = 0
  for (const killAt of [15, 50, 110]) {
    const { child, mutate } = await startProcess(directory)
    const exit = once(child, 'exit')
    const keepWriting = async () => {
      for (;;) {
        const id = `entry${sent++}`
        const response = await mutate(counted(id)).catch(() => undefined)
        if (!response) return
        expect(response.status).toBe(200)
        if (acknowledged.push(id) >= killAt) child.kill('SIGKILL')
      }
    }
    await Promise.all(Array.from({ length: 6 }, keepWriting))
    expect(await exit).toEqual([null, 'SIGKILL'])
  }
  const { client, lake } = await lakeForTest(directory)
  const stored = await client.fetch('*[_type == "entry"]._id')
  expect(stored).toEqual(expect.arrayContaining(acknowledged))
  expect((await client.getDocument('counter')).n).toBe(stored.length)
  expect(lake.database.get('PRAGMA integrity_check')).toEqual({ integrity_check: 'ok' })
})

test('two processes write to one store at once, and no write fails or is lost', async () => {
  const { client, directory } = await lakeForTest()
  const { mutate } = await startProcess(directory)
  await Promise.all(
    Array.from({ length: 40 }, async (_, n) => {
      const [theirs] = await Promise.all([
        mutate(counted(`far${n}`)),
        client.mutate(counted(`near${n}`)),
      ])
      expect(theirs.status).toBe(200)
    }),
  )
  expect((await client.getDocument('counter')).n).toBe(80)
})

test('SQLite has the fix for the race that corrupts a write-ahead log when it is reset', async () => {
  const { lake } = await lakeForTest()
  const { version } = lake.database.get<{ version: string }>('SELECT sqlite_version() AS version')
  expect(version.localeCompare('3.51.3', 'en', { numeric: true })).toBeGreaterThanOrEqual(0)
})

test('text with a NUL does not match the text before it', async () => {
  const { lake } = await lakeForTest()
  lake.tokens.create('script', 'viewer')
  expect(() => lake.tokens.revoke('script\0 and more')).toThrow('no token named')
})

test('the store syncs every commit, and a reader cannot write', async () => {
  const { lake, directory } = await lakeForTest()
  expect(lake.database.get('PRAGMA synchronous')).toEqual({ synchronous: 2 })
  const reader = Database.openForReading(join(directory, 'lake.sqlite'))
  onTestFinished(() => reader.close())
  expect(() => reader.run('DELETE FROM tokens')).toThrow('readonly')
})

/** Opens a database as a later release would, which has these further migrations. */
function openWith(file, ...further) {
  const known = migrations as string[]
  known.push(...further)
  try {
    const database = Database.open(file)
    onTestFinished(() => database.close())
    return database
  } finally {
    known.length -= further.length
  }
}

const ADD_COLUMN = 'ALTER TABLE documents ADD COLUMN upgrades INTEGER NOT NULL DEFAULT 0'
const COUNT_UPGRADE = 'UPDATE documents SET upgrades = upgrades + 1'

test('an older database gets each missing migration once, and keeps its rows', () => {
  const file = join(temporaryDirectory(), 'lake.sqlite')
  openWith(file).run("INSERT INTO documents VALUES ('production', 'a', '{}')")
  openWith(file, ADD_COLUMN, COUNT_UPGRADE)
  const reopened = openWith(file, ADD_COLUMN, COUNT_UPGRADE)
  expect(reopened.version()).toBe(migrations.length + 2)
  expect(reopened.all('SELECT id, upgrades FROM documents')).toEqual([{ id: 'a', upgrades: 1 }])
  expect(() => openWith(file, ADD_COLUMN)).toThrow('newer release')
})

test('an upgrade that fails leaves the database in its old format', () => {
  const file = join(temporaryDirectory(), 'lake.sqlite')
  openWith(file).run("INSERT INTO documents VALUES ('production', 'a', '{}')")
  expect(() => openWith(file, ADD_COLUMN, 'DROP TABLE absent')).toThrow('absent')
  expect(openWith(file).all('SELECT * FROM documents')).toEqual([
    { dataset: 'production', id: 'a', json: '{}' },
  ])
})

test('a database from a newer release is refused, untouched', () => {
  const directory = temporaryDirectory()
  const file = join(directory, 'lake.sqlite')
  const newer = new DatabaseSync(file)
  newer.exec('CREATE TABLE future (x); PRAGMA user_version = 99')
  newer.close()
  const bytes = readFileSync(file)
  expect(() => Database.open(file)).toThrow(/newer release \(format 99/)
  expect(readFileSync(file).equals(bytes)).toBe(true)
  expect(readdirSync(directory)).toEqual(['lake.sqlite'])
})
