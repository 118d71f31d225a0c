// The entry point of the process that takes purged text out of the store's files. The server cannot
// do this itself: closing a file that SQLite has open drops all of that process's locks on it.
import { fdatasyncSync, fstatSync, openSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { serveJobs } from '@/platform/serve-jobs'
import { Database } from './database'
import { zeroUnusedSpace } from './unused-space'

/** Writes wait while one part is scrubbed, which takes a few milliseconds. */
const PART_BYTES = 2 * 1024 * 1024
/** Long enough for a waiting write to notice that the lock is free. */
const PAUSE_MILLISECONDS = 15

const file = process.argv[2] ?? ''
const database = Database.open(file)
const descriptor = openSync(file, 'r+')

/** Finishes every purge up to the one with the sequence number `last`. */
async function scrub({ last }: { last: number }): Promise<void> {
  // That setting adds pages of another layout, which could be mistaken for those that hold rows.
  if (database.get<{ auto_vacuum: number }>('PRAGMA auto_vacuum')?.auto_vacuum) {
    throw new Error('The database must not use auto_vacuum')
  }
  const pageBytes = database.pageBytes()
  for (let start = 0; start < fstatSync(descriptor).size; await sleep(PAUSE_MILLISECONDS)) {
    const isDone = database.tryWriteWithEmptyLog(() => {
      if (!zeroUnusedSpace(descriptor, { start, length: PART_BYTES, pageBytes })) return
      // Any write makes other connections drop their cached pages, which still hold the text.
      database.run('INSERT INTO unscrubbed_purges VALUES (?)', last)
    })
    if (!isDone) continue
    fdatasyncSync(descriptor)
    start += PART_BYTES
  }
  await database.queueWrite(() =>
    database.run('DELETE FROM unscrubbed_purges WHERE sequence <= ?', last),
  )
}

serveJobs({ run: scrub })
// A restore may replace the file as soon as the server has gone.
process.on('disconnect', () => process.exit())
