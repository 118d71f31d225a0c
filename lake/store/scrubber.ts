import type { Database } from './database'

const READER_RETRY_MILLISECONDS = 100
const FAILURE_RETRY_MILLISECONDS = 30_000
/** A vacuum blocks the process, so pause four times as long as it took before the next one. */
const PAUSE_FACTOR = 4

/**
 * Takes purged text out of the files. `secure_delete` alone does not: when SQLite moves rows
 * between pages, it leaves copies in the unused part of a page.
 */
export class Scrubber {
  private timer: NodeJS.Timeout | undefined
  private pausedUntil = 0

  constructor(private readonly database: Database) {}

  scrub(): void {
    const pause = this.pausedUntil - performance.now()
    if (pause > 0) return this.scrubAfter(pause)
    try {
      this.vacuumIfDue()
      if (!this.database.truncateLog()) this.scrubAfter(READER_RETRY_MILLISECONDS)
    } catch {
      // The disk is full, or another process holds the lock. The purge itself has been committed.
      this.scrubAfter(FAILURE_RETRY_MILLISECONDS)
    }
  }

  close(): void {
    this.pausedUntil = 0
    if (this.timer) this.scrub()
    clearTimeout(this.timer)
  }

  private vacuumIfDue(): void {
    const { database } = this
    const { last = null } =
      database.get<{ last: number | null }>(
        'SELECT max(sequence) AS last FROM unscrubbed_purges',
      ) ?? {}
    if (last === null) return
    const started = performance.now()
    database.vacuum()
    database.run('DELETE FROM unscrubbed_purges WHERE sequence <= ?', last)
    this.pausedUntil = performance.now() + PAUSE_FACTOR * (performance.now() - started)
  }

  private scrubAfter(milliseconds: number): void {
    clearTimeout(this.timer)
    this.timer = setTimeout(() => {
      this.timer = undefined
      this.scrub()
    }, milliseconds).unref()
  }
}
