import { spawnSync } from 'node:child_process'
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { limits } from '../limits'
import { processFiles, temporaryDirectory } from '../testing/bundle'
import { lakeForTest } from '../testing/test-lake'
import { Database } from './database'
import { Scrubber } from './scrubber'
import { zeroUnusedSpace } from './unused-space'

// By another process: closing any handle on SQLite's files would drop this process's locks.
function isInFiles(directory: string, text: string) {
  const { status } = spawnSync('grep', ['-rqaF', text, directory])
  expect([0, 1]).toContain(status)
  return status === 0
}

/** Rows grow, shrink and overflow their pages, so that SQLite moves them. Then a quarter are purged. */
function databaseAfterPurge(seed: number) {
  const directory = temporaryDirectory()
  const file = join(directory, 'lake.sqlite')
  const database = Database.open(file)
  onTestFinished(() => database.close())
  const rows = new Map<string, string>()
  const put = (row: number, repeats: number) => {
    const text = (row % 4 ? 'kept..' : 'PURGED').repeat(repeats)
    const sql = `INSERT INTO documents VALUES ('leads', ?, ?) ON CONFLICT DO UPDATE SET json = excluded.json`
    database.run(sql, String(row), text)
    if (row % 4) rows.set(String(row), text)
  }
  const size = fc.oneof({ weight: 9, arbitrary: fc.nat(150) }, fc.nat(2000))
  const writes = fc.sample(fc.noBias(fc.tuple(fc.nat(5000), size)), { seed, numRuns: 15_000 })
  database.write(() => {
    for (const [row, repeats] of writes) put(row, repeats + 1)
    database.run("DELETE FROM documents WHERE json LIKE 'PURGED%'")
    database.run('INSERT INTO unscrubbed_purges VALUES (1)')
  })
  const scrubberWith = (entry: string) => {
    const scrubber = new Scrubber(database, entry, file)
    onTestFinished(() => scrubber.close())
    return scrubber
  }
  return { directory, database, rows, put, scrubberWith }
}

test.each([1, 2, 3])(
  'scrubbing erases the copies of moved rows, and harms no row that is written meanwhile (seed %i)',
  async (seed) => {
    const { directory, database, rows, put, scrubberWith } = databaseAfterPurge(seed)
    expect([database.truncateLog(), isInFiles(directory, 'PURGED')]).toEqual([true, true])

    let isFinished: boolean | undefined
    void scrubberWith((await processFiles()).scrub)
      .finish()
      .then((outcome) => (isFinished = outcome))
    for (let at = 0; isFinished === undefined; at++) {
      await database.queueWrite(() => put(4 * ((at * 37) % 1500) + 1, 1 + (at % 300)))
      await new Promise((resolve) => setTimeout(resolve, 2))
    }

    expect([isFinished, isInFiles(directory, 'PURGED')]).toEqual([true, false])
    const stored = database.all<{ id: string; json: string }>('SELECT id, json FROM documents')
    expect(new Map(stored.map(({ id, json }) => [id, json]))).toEqual(rows)
    expect(database.get('PRAGMA integrity_check')).toEqual({ integrity_check: 'ok' })
    expect(database.all('SELECT * FROM unscrubbed_purges')).toEqual([])
  },
)

test('pages that the server had cached do not bring the text back', async () => {
  const { directory, database, scrubberWith } = databaseAfterPurge(1)
  database.get('PRAGMA cache_size = 10000')
  database.all('SELECT json FROM documents')
  await scrubberWith((await processFiles()).scrub).finish()
  database.write(() => database.run('UPDATE documents SET json = upper(json)'))
  expect(isInFiles(directory, 'PURGED')).toBe(false)
})

test('scrubbing that fails says so, and the next start finishes it', async () => {
  const { directory, scrubberWith } = databaseAfterPurge(1)
  const failing = scrubberWith(join(directory, 'missing.mjs'))
  expect([await failing.finish(), failing.isStuck()]).toEqual([false, true])
  failing.close()

  const next = scrubberWith((await processFiles()).scrub)
  next.start()
  await expect.poll(() => next.isStuck()).toBe(false)
  expect(isInFiles(directory, 'PURGED')).toBe(false)
})

test('a page whose header is damaged is left as it is', () => {
  const file = join(temporaryDirectory(), 'page')
  const page = Buffer.alloc(512, 'x')
  // A leaf whose cells are said to start at 400, although its one cell is at 300.
  page.set([13, 0, 0, 0, 1, 1, 144, 0, 1, 44])
  writeFileSync(file, page)
  const descriptor = openSync(file, 'r+')
  onTestFinished(() => closeSync(descriptor))
  const part = { start: 0, length: 512, pageBytes: 512 }
  expect(() => zeroUnusedSpace(descriptor, part)).toThrow('damaged')
  expect(readFileSync(file)).toEqual(page)
})

async function lakeWithLeads(...ids: string[]) {
  const t = await lakeForTest()
  for (const _id of ids) await t.client.create({ _id, _type: 'lead', name: `Jane ${_id}` })
  const erase = async (id: string) =>
    (await t.client.mutate([{ delete: { id, purge: true } }], { returnDocuments: false })).results
  const holds = (id: string) => isInFiles(t.directory, `Jane ${id}`)
  return { ...t, erase, holds }
}

test('each erasure answers only once its text is gone, whether it follows another or overlaps it', async () => {
  const { erase, holds } = await lakeWithLeads('a', 'b', 'c', 'd')
  const check = async (id: string) =>
    expect([await erase(id), holds(id)]).toEqual([[{ id, operation: 'delete' }], false])
  await check('a')
  await check('b')
  await Promise.all([check('c'), check('d')])
})

test('while an export holds an erasure up, reads and writes go on, and the answer waits', async () => {
  const { client, lake, erase, holds } = await lakeWithLeads('a', 'b')
  const exporting = lake.snapshot('production')
  exporting.next()
  const answered = vi.fn()
  const erasing = erase('a').finally(answered)
  await expect.poll(() => client.fetch('*._id')).toEqual(['b'])
  await client.create({ _type: 'lead' })
  expect([answered.mock.calls, holds('a')]).toEqual([[], true])

  exporting.return(undefined)
  expect([await erasing, holds('a')]).toEqual([[{ id: 'a', operation: 'delete' }], false])
})

test('an erasure that is held up for too long answers as unfinished, and finishes later', async () => {
  const { client, lake, erase, holds } = await lakeWithLeads('a', 'b')
  const exporting = lake.snapshot('production')
  exporting.next()
  const answers = Promise.all([
    erase('a'),
    client.action({ actionType: 'sanity.action.document.delete', publishedId: 'b', purge: true }),
  ])
  await expect.poll(() => client.fetch('count(*)')).toBe(0)
  vi.setSystemTime(Date.now() + limits.purgeMilliseconds)
  onTestFinished(() => void vi.useRealTimers())
  expect(await answers).toMatchObject([[{ unfinishedPurge: true }], { unfinishedPurge: true }])
  expect(lake.hasUnfinishedPurge()).toBe(true)

  exporting.return(undefined)
  await expect.poll(() => lake.hasUnfinishedPurge()).toBe(false)
  expect([holds('a'), holds('b')]).toEqual([false, false])
})
