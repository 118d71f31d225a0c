import type { Database } from './database'
import { isBusy } from './sqlite-errors'

const LOCKED_RETRY_MILLISECONDS = 100
const NO_ROOM_RETRY_MILLISECONDS = 1000
const FAILURE_RETRY_MILLISECONDS = 30_000
/** A vacuum blocks the process, so pause four times as long as it took before the next one. */
const PAUSE_FACTOR = 4
/** A vacuum writes the whole database to the log, which adds a header to each page. */
const ROOM_FACTOR = 1.1

/**
 * Takes purged text out of the files. `secure_delete` alone does not: when SQLite moves rows
 * between pages, it leaves copies in the unused part of a page.
 */
export class Scrubber {
  private timer: NodeJS.Timeout | undefined
  private pausedUntil = 0
  /** The sequence number of the last purge that this process has vacuumed after. */
  private vacuumed = 0
  private failed = false

  constructor(private readonly database: Database) {}

  scrub(): void {
    const pause = this.pausedUntil - performance.now()
    if (pause > 0) return this.scrubAfter(pause)
    try {
      const retry = this.attempt()
      this.failed = false
      if (retry) this.scrubAfter(retry)
    } catch (error) {
      // The purge itself has been committed, so this is no failure of the request that made it.
      this.failed = !isBusy(error)
      this.scrubAfter(this.failed ? FAILURE_RETRY_MILLISECONDS : LOCKED_RETRY_MILLISECONDS)
    }
  }

  /** Whether purged text will stay in the files until the disk has more room, or works again. */
  isStuck(): boolean {
    const last = this.lastPurge()
    return last > 0 && (this.failed || (last > this.vacuumed && !this.hasRoom()))
  }

  close(): void {
    this.pausedUntil = 0
    if (this.timer) this.scrub()
    clearTimeout(this.timer)
  }

  /** Returns when to try again, if the work is unfinished. */
  private attempt(): number | undefined {
    const { database } = this
    const last = this.lastPurge()
    if (last > this.vacuumed) {
      // A vacuum that is bound to fail would first take what room is left for new writes.
      if (!this.hasRoom()) database.truncateLog()
      if (!this.hasRoom()) return NO_ROOM_RETRY_MILLISECONDS
      this.vacuum()
      this.vacuumed = last
    }
    if (!database.truncateLog()) return LOCKED_RETRY_MILLISECONDS
    if (last > 0) database.run('DELETE FROM unscrubbed_purges WHERE sequence <= ?', last)
    return undefined
  }

  private vacuum(): void {
    const started = performance.now()
    try {
      this.database.vacuum()
    } catch (error) {
      // Give back the room that the unfinished copy took.
      this.database.truncateLog()
      throw error
    }
    this.pausedUntil = performance.now() + PAUSE_FACTOR * (performance.now() - started)
  }

  private hasRoom(): boolean {
    return this.database.freeDiskBytes() > ROOM_FACTOR * this.database.usedBytes()
  }

  private lastPurge(): number {
    const sql = 'SELECT max(sequence) AS last FROM unscrubbed_purges'
    return this.database.get<{ last: number | null }>(sql)?.last ?? 0
  }

  private scrubAfter(milliseconds: number): void {
    clearTimeout(this.timer)
    this.timer = setTimeout(() => {
      this.timer = undefined
      this.scrub()
    }, milliseconds).unref()
  }
}
