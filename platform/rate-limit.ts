import { isIPv6 } from 'node:net'
import { LRUCache } from 'lru-cache'

const MAX_KEYS = 20_000

/** The most attempts that each key may have within the window. */
export type Limits = Record<string, number>

/**
 * Counts attempts in a sliding window, in memory. rate-limiter-flexible is not used because its
 * windows are fixed and it keeps any number of keys, which here come from anonymous clients.
 */
export class RateLimit {
  /** Each key's attempts, the oldest first. */
  private readonly attempts: LRUCache<string, { at: number; id?: string }[]>
  private readonly windowMilliseconds: number

  constructor(minutes: number) {
    this.windowMilliseconds = minutes * 60_000
    this.attempts = new LRUCache({
      max: MAX_KEYS,
      ttl: this.windowMilliseconds,
      ttlAutopurge: true,
    })
  }

  /** Counts an attempt, unless a key is at its limit. Call it before a slow check, so that parallel attempts count too. */
  admit(limits: Limits): boolean {
    return this.secondsToWait(limits) === 0
  }

  /** Like `admit`, but returns 0 or how long to wait. Attempts with the same `id` count once. */
  secondsToWait(limits: Limits, id?: string, now = Date.now()): number {
    const start = now - this.windowMilliseconds
    const counted = Object.entries(limits)
      .map(([key, limit]) => {
        const recent = this.attempts.get(key)?.filter(({ at }) => at > start) ?? []
        return { key, limit, recent }
      })
      .filter(({ recent }) => !id || !recent.some((attempt) => attempt.id === id))
    const waits = counted.map(({ limit, recent }) => (recent.at(-limit)?.at ?? start) - start)
    const seconds = Math.ceil(Math.max(0, ...waits) / 1000)
    if (seconds > 0) return seconds
    for (const { key, recent } of counted) this.attempts.set(key, [...recent, { at: now, id }])
    return 0
  }

  /** Takes back an attempt that should not count. */
  refund(limits: Limits): void {
    for (const key in limits) this.attempts.get(key)?.pop()
  }

  forget(matches: (key: string) => boolean): void {
    for (const key of [...this.attempts.keys()].filter(matches)) this.attempts.delete(key)
  }
}

/** What counts as one client. An IPv6 subscriber has a whole /64 to pick IP addresses from. */
export function networkOf(address: string): string {
  if (!isIPv6(address)) return address
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean))
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail]
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(':')
}
