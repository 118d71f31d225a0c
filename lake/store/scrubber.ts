import { setTimeout as sleep } from 'node:timers/promises'
import { WorkerProcess } from '@/platform/worker-process'
import { limits } from '../limits'
import type { Database } from './database'

const POLL_MILLISECONDS = 20
const RETRY_MILLISECONDS = 10_000

/**
 * Has a child process take purged text out of the files. Each purge has a row in
 * `unscrubbed_purges` until that is done, so the work survives a crash.
 */
export class Scrubber {
  private readonly worker: WorkerProcess
  private retry: NodeJS.Timeout | undefined
  private isRunning = false
  private hasFailed = false
  private isClosed = false

  constructor(
    private readonly database: Database,
    entry: string,
    databaseFile: string,
  ) {
    this.worker = new WorkerProcess({
      args: [entry, databaseFile],
      jobMilliseconds: 60 * 60_000,
      idleMilliseconds: 1000,
      restartAfterError: true,
    })
  }

  /** Starts on the unfinished purges, if there are any, and keeps trying until they are finished. */
  start(): void {
    if (this.isRunning) return
    this.hasFailed = false
    void this.run()
  }

  /** Waits until the text of every purge so far is in no file. False if that fails or takes too long. */
  async finish(): Promise<boolean> {
    const deadline = Date.now() + limits.purgeMilliseconds
    const last = this.lastPurge()
    const sql = 'SELECT 1 FROM unscrubbed_purges WHERE sequence <= ?'
    for (this.start(); !this.isClosed; await sleep(POLL_MILLISECONDS)) {
      if (!this.database.get(sql, last)) return true
      if (this.hasFailed || Date.now() >= deadline) break
    }
    return false
  }

  /** Whether scrubbing has failed, or a purge has waited for it for longer than it should take. */
  isStuck(): boolean {
    if (this.hasFailed) return this.lastPurge() > 0
    const overdue = this.database.get(
      `SELECT 1 FROM unscrubbed_purges LEFT JOIN transactions USING (sequence)
       WHERE coalesce(timestamp, '') <= ?`,
      new Date(Date.now() - limits.purgeMilliseconds).toISOString(),
    )
    return overdue !== undefined
  }

  close(): void {
    this.isClosed = true
    clearTimeout(this.retry)
    this.worker.close()
  }

  private async run(): Promise<void> {
    clearTimeout(this.retry)
    this.isRunning = true
    try {
      for (let last; (last = this.lastPurge()) > 0;) await this.worker.run('purges', { last })
      this.hasFailed = false
    } catch {
      // The purge itself has been committed, so this is no failure of the request that made it.
      this.hasFailed = true
      if (!this.isClosed) this.retry = setTimeout(() => this.run(), RETRY_MILLISECONDS).unref()
    } finally {
      this.isRunning = false
    }
  }

  private lastPurge(): number {
    const sql = 'SELECT max(sequence) AS last FROM unscrubbed_purges'
    return this.database.get<{ last: number | null }>(sql)?.last ?? 0
  }
}
