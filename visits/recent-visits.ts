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
/** Colleagues can share an IP address and a browser. Their visits are told apart by the page that each is on. */
const VISITS_AT_ONCE = 8

export interface Visitor {
  address: string
  /** The User-Agent header. */
  browser: string
}

export interface Visit {
  arrival: Arrival
  /** The path of its latest page. */
  page: string
  seenAt: number
  /** The calculator's steps that have been counted for it. */
  steps: string[]
}

const lastOn = (visits: Visit[], page?: string): Visit | undefined =>
  visits.findLast((visit) => visit.page === page) ?? visits.at(-1)

export class RecentVisits {
  private day = ''
  private salt = randomBytes(16)
  private readonly visits = new LRUCache<string, Visit[]>({
    maxSize: MAX_VISITS,
    sizeCalculation: ({ length }) => length,
  })

  /** On a new day every visit is forgotten, and the salt changes. */
  setDay(day: string): void {
    if (day === this.day) return
    this.day = day
    this.salt = randomBytes(16)
    this.visits.clear()
  }

  /**
   * The visit that a view of `page` belongs to. `from` is the page of ours that led to it. Another
   * campaign's link always starts a new visit.
   */
  follow(
    visitor: Visitor,
    page: string,
    arrival: Arrival,
    from?: string,
  ): { visit: Visit; isNew: boolean } {
    const [key, now] = [this.keyOf(visitor), Date.now()]
    const known = this.visits.get(key) ?? []
    const continues = ({ seenAt, arrival: { utm } }: Visit): boolean =>
      now - seenAt < IDLE && (!arrival.utm || isDeepStrictEqual(arrival.utm, utm))
    const earlier = from ? lastOn(known, from) : known.findLast(continues)
    const visit = Object.assign(earlier ?? { arrival, steps: [] }, { page, seenAt: now })
    if (visit !== known.at(-1))
      this.visits.set(
        key,
        [...known.filter((each) => each !== visit), visit].slice(-VISITS_AT_ONCE),
      )
    return { visit, isNew: !earlier }
  }

  find(visitor: Visitor, page?: string): Visit | undefined {
    return lastOn(this.visits.get(this.keyOf(visitor)) ?? [], page)
  }

  arrivalOf(visitor: Visitor, page?: string): Arrival | undefined {
    return this.find(visitor, page)?.arrival
  }

  private keyOf({ address, browser }: Visitor): string {
    return createHash('sha256')
      .update(this.salt)
      .update(`${networkOf(address)} ${browser}`)
      .digest('base64')
  }
}

export const recentVisits = (): RecentVisits => shared('recent-visits', () => new RecentVisits())
