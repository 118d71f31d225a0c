import { join } from 'node:path'
import Sqlite from 'libsql'
import { layout } from './layout'

/** Keeps the connections from being garbage collected, which would release their locks. */
const held = new Set<Sqlite.Database>()

/**
 * Locks a directory until this process ends. Returns false if another process holds the lock.
 * SQLite uses the operating system's file locks, so even `kill -9` leaves no stale lock.
 */
export function lockDirectory(directory: string): boolean {
  const lock = new Sqlite(join(directory, layout.lock))
  try {
    // The wait covers a server that is just stopping.
    lock.exec('PRAGMA busy_timeout = 1000; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
  } catch (error) {
    lock.close()
    if ((error as { code?: string }).code === 'SQLITE_BUSY') return false
    throw error
  }
  held.add(lock)
  return true
}
