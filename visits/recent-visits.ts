// Tells one visit from another. All of it is in memory, and none of it is ever written to disk.
import { createHash, randomBytes } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { LRUCache } from 'lru-cache'
import { shared } from '@/config/shared'
import type { Arrival } from '@/model/leads/lead'
import { MINUTE } from '@/platform/job'
import { networkOf } from '@/platform/rate-limit'

/** After this long without a page, someone who does not come from one of our pages starts a new visit. */
const IDLE = 30 * MINUTE
const MAX_VISITS = 20_000

export interface Visitor {
  address: string
  /** The User-Agent header. */
  browser: string
}

export interface Visit {
  arrival: Arrival
  seenAt: number
  /** The calculator's steps that have been counted for it. */
  steps: string[]
}

export class RecentVisits {
  private day = ''
  private salt = randomBytes(16)
  private readonly visits = new LRUCache<string, Visit>({ max: MAX_VISITS })

  /** On a new day every visit is forgotten, and the salt changes. */
  setDay(day: string): void {
    if (day === this.day) return
    this.day = day
    this.salt = randomBytes(16)
    this.visits.clear()
  }

  /** The visit that a page view belongs to. Another campaign's link always starts a new one. */
  follow(
    visitor: Visitor,
    arrival: Arrival,
    isFromOwnPage: boolean,
  ): { visit: Visit; isNew: boolean } {
    const [key, now] = [this.keyOf(visitor), Date.now()]
    const known = this.visits.get(key)
    const goesOn =
      known &&
      (isFromOwnPage ||
        (now - known.seenAt < IDLE &&
          (!arrival.utm || isDeepStrictEqual(arrival.utm, known.arrival.utm))))
    const visit = goesOn ? known : { arrival, seenAt: now, steps: [] }
    visit.seenAt = now
    if (!goesOn) this.visits.set(key, visit)
    return { visit, isNew: !goesOn }
  }

  find(visitor: Visitor): Visit | undefined {
    return this.visits.get(this.keyOf(visitor))
  }

  arrivalOf(visitor: Visitor): Arrival | undefined {
    return this.find(visitor)?.arrival
  }

  private keyOf({ address, browser }: Visitor): string {
    return createHash('sha256')
      .update(this.salt)
      .update(`${networkOf(address)} ${browser}`)
      .digest('base64')
  }
}

export const recentVisits = (): RecentVisits => shared('recent-visits', () => new RecentVisits())
