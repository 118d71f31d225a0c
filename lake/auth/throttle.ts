import { LRUCache } from 'lru-cache'

export const THROTTLE_MINUTES = 15

/**
 * Limits password guesses. The tightest limit is for one account from one address, so that a
 * stranger cannot easily lock its owner out. rate-limiter-flexible is not used because it keeps
 * any number of keys in memory, and here strangers choose the keys.
 */
export class SignInThrottle {
  private readonly attempts = new LRUCache<string, number>({
    max: 20_000,
    ttl: THROTTLE_MINUTES * 60_000,
    noUpdateTTL: true,
  })

  /** Counts the attempt before the slow password check, so that parallel guesses count too. */
  admit(address: string, email: string): boolean {
    const counters = this.counters(address, email)
    if (counters.some(({ count, limit }) => count >= limit)) return false
    for (const { key, count } of counters) this.attempts.set(key, count + 1)
    return true
  }

  succeeded(address: string, email: string): void {
    for (const { key, count } of this.counters(address, email)) {
      this.attempts.set(key, Math.max(0, count - 1))
    }
  }

  /** For someone who has just chosen a new password, against which no guess has been made. */
  forget(address: string, email: string): void {
    for (const { key } of this.counters(address, email)) this.attempts.delete(key)
    for (const key of [...this.attempts.keys()]) {
      if (key.startsWith('both ') && key.endsWith(` ${email}`)) this.attempts.delete(key)
    }
  }

  private counters(
    address: string,
    email: string,
  ): { key: string; count: number; limit: number }[] {
    const account = email.slice(0, 254)
    return [
      { key: `both ${address} ${account}`, limit: 8 },
      { key: `address ${address}`, limit: 40 },
      { key: `account ${account}`, limit: 100 },
    ].map((counter) => ({ ...counter, count: this.attempts.get(counter.key) ?? 0 }))
  }
}
