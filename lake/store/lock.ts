import { join } from 'node:path'
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite'
import { layout } from './layout'
import { isBusy } from './sqlite-errors'

/** Keeps the connections from being garbage collected, which would release their locks. */
const held = new Set<DatabaseSyncInstance>()

/**
 * Locks a directory until this process ends. Returns false if another process holds the lock.
 * SQLite uses the operating system's file locks, so even `kill -9` leaves no stale lock.
 */
export function lockDirectory(directory: string): boolean {
  const lock = new DatabaseSync(join(directory, layout.lock))
  try {
    // The wait covers a server that is just stopping.
    lock.exec('PRAGMA busy_timeout = 1000; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
  } catch (error) {
    lock.close()
    if (isBusy(error)) return false
    throw error
  }
  held.add(lock)
  return true
}
