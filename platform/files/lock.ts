import { join } from 'node:path'
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite'
import { isBusy } from '../sqlite-errors'

const LOCK_FILES = { serving: 'serving.lock', backup: 'backup.lock', scratch: 'in-use.lock' }

/** Keeps the connections from being garbage collected, which would release their locks. */
const held = new Set<DatabaseSyncInstance>()

/**
 * Takes one of a directory's locks, until this process ends or calls the returned function.
 * Returns undefined if the lock is taken.
 * SQLite uses the operating system's file locks, so even `kill -9` leaves no stale lock.
 */
export function lockDirectory(
  directory: string,
  purpose: keyof typeof LOCK_FILES,
  waitMilliseconds = 1000,
): (() => void) | undefined {
  const lock = new DatabaseSync(join(directory, LOCK_FILES[purpose]))
  try {
    // The wait covers a process that is just stopping.
    lock.exec(
      `PRAGMA busy_timeout = ${waitMilliseconds}; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE`,
    )
  } catch (error) {
    lock.close()
    if (isBusy(error)) return undefined
    throw error
  }
  held.add(lock)
  return () => {
    held.delete(lock)
    lock.close()
  }
}
