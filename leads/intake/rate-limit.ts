import { isIPv6 } from 'node:net'
import { LRUCache } from 'lru-cache'

const WINDOW_MILLISECONDS = 10 * 60_000
const MAX_NETWORKS = 20_000

/**
 * Counts each network's leads in a sliding window of ten minutes, in memory. rate-limiter-flexible
 * is not used because its windows are fixed and it keeps any number of keys.
 */
export class RateLimit {
  private readonly recent = new LRUCache<string, Map<string, number>>({
    max: MAX_NETWORKS,
    ttl: WINDOW_MILLISECONDS,
    ttlAutopurge: true,
  })

  /** A limit of 0 turns rate limiting off. */
  constructor(private readonly limit: number) {}

  /** Counts a lead, once however often it is retried. Returns 0, or else the seconds to wait. */
  admit(address: string, leadId: string, now = Date.now()): number {
    if (this.limit === 0) return 0
    const network = networkOf(address)
    const times = this.recent.get(network) ?? new Map<string, number>()
    for (const [id, time] of times) {
      if (time > now - WINDOW_MILLISECONDS) break
      times.delete(id)
    }
    if (times.has(leadId)) return 0
    const [oldest = now] = times.values()
    if (times.size >= this.limit) return Math.ceil((oldest + WINDOW_MILLISECONDS - now) / 1000)
    this.recent.set(network, times.set(leadId, now))
    return 0
  }
}

/** One IPv6 subscriber has a whole /64 to pick addresses from. */
function networkOf(address: string): string {
  if (!isIPv6(address)) return address
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean))
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail]
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(':')
}
