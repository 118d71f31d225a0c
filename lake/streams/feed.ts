import { EventEmitter, once } from 'node:events'
import type { Database } from '../store/database'

const POLL_MILLISECONDS = 100

/**
 * Wakes open streams when there may be something for them: at once for our own writes, and by
 * polling for other processes' writes, which include removed accounts and revoked tokens.
 */
export class Feed {
  private readonly events = new EventEmitter().setMaxListeners(0)
  private readonly timer: NodeJS.Timeout
  private dataVersion: number | undefined

  constructor(private readonly database: Database) {
    let polls = 0
    this.timer = setInterval(() => {
      // Also wake once a second, because a session can expire without any write.
      if (this.othersWrote() || ++polls % 10 === 0) this.wake()
    }, POLL_MILLISECONDS).unref()
  }

  wake(): void {
    this.events.emit('wake')
  }

  /** Resolves at the next wake, or when the signal aborts. */
  async next(signal: AbortSignal): Promise<void> {
    await once(this.events, 'wake', { signal }).catch(() => {})
  }

  close(): void {
    clearInterval(this.timer)
  }

  private othersWrote(): boolean {
    const before = this.dataVersion
    try {
      this.dataVersion = this.database.get<{ data_version: number }>(
        'PRAGMA data_version',
      )?.data_version
    } catch {
      // The streams get the same error when they wake, and report it.
    }
    return this.dataVersion !== before
  }
}
