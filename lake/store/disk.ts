import { messageOf } from '../errors'
import type { Database } from './database'
import { isBusy, isDiskFull } from '@/platform/sqlite-errors'

/** Below this the disk counts as full, although a last few writes may still fit. */
const MIN_FREE_BYTES = 1024 * 1024
/** More than any lead needs, since a smaller write may fit in room that a failed one left. */
const PROBE_BYTES = 256 * 1024

/** Why the store cannot be relied on to take a write, if it cannot. */
export function writeProblem(database: Database): string | undefined {
  if (database.isDeleted()) return 'the database has been deleted'
  if (database.freeDiskBytes() < MIN_FREE_BYTES) return 'the disk is full'
  if (!database.writeFailed) return undefined
  try {
    database.write(() => {
      database.run("INSERT INTO preferences VALUES ('', '', zeroblob(?))", PROBE_BYTES)
      database.run("DELETE FROM preferences WHERE owner_id = ''")
    })
    database.writeFailed = false
    return undefined
  } catch (error) {
    // Another process is writing, so the disk seems to work.
    if (isBusy(error)) return undefined
    return isDiskFull(error) ? 'the disk is full' : messageOf(error)
  }
}
