import { LRUCache } from 'lru-cache'

export const THROTTLE_MINUTES = 15

/** The most attempts that each key may have. */
type Limits = Record<string, number>

/**
 * Counts attempts in a window of time. rate-limiter-flexible is not used because it keeps any
 * number of keys in memory, and here strangers choose the keys.
 */
export class Throttle {
  private readonly attempts: LRUCache<string, number>

  constructor(minutes: number) {
    this.attempts = new LRUCache({ max: 20_000, ttl: minutes * 60_000, noUpdateTTL: true })
  }

  /** Call it before a slow check, so that parallel guesses count too. */
  admit(limits: Limits): boolean {
    if (Object.entries(limits).some(([key, limit]) => this.count(key) >= limit)) return false
    for (const key in limits) this.attempts.set(key, this.count(key) + 1)
    return true
  }

  /** Takes back an attempt that turned out to be good. */
  refund(limits: Limits): void {
    for (const key in limits) this.attempts.set(key, Math.max(0, this.count(key) - 1))
  }

  forget(matches: (key: string) => boolean): void {
    for (const key of [...this.attempts.keys()].filter(matches)) this.attempts.delete(key)
  }

  private count(key: string): number {
    return this.attempts.get(key) ?? 0
  }
}

/**
 * Limits password guesses. The tightest limit is for one account from one address, so that a
 * stranger cannot easily lock its owner out.
 */
export class SignInThrottle {
  private readonly throttle = new Throttle(THROTTLE_MINUTES)

  admit(address: string, email: string): boolean {
    return this.throttle.admit(passwordLimits(address, email))
  }

  succeeded(address: string, email: string): void {
    this.throttle.refund(passwordLimits(address, email))
  }

  /** For someone who has just chosen a new password, against which no guess has been made. */
  forget(address: string, email: string): void {
    const own = passwordLimits(address, email)
    this.throttle.forget((key) => key in own || (/^both /.test(key) && key.endsWith(` ${email}`)))
  }
}

function passwordLimits(address: string, email: string): Limits {
  const account = email.slice(0, 254)
  return {
    [`both ${address} ${account}`]: 8,
    [`address ${address}`]: 40,
    [`account ${account}`]: 100,
  }
}

/** Limits guesses at codes, from all addresses together: a code has only a million values. */
export class CodeThrottle {
  private readonly soon = new Throttle(THROTTLE_MINUTES)
  private readonly daily = new Throttle(24 * 60)

  /** Returns how long to wait, or undefined if the attempt may go ahead. */
  wait(key: string): { minutes: number; words: string } | undefined {
    if (!this.soon.admit({ [key]: 5 })) {
      return { minutes: THROTTLE_MINUTES, words: `in ${THROTTLE_MINUTES} minutes` }
    }
    return this.daily.admit({ [key]: 20 }) ? undefined : { minutes: 24 * 60, words: 'tomorrow' }
  }

  /** For someone who has passed the second step. `key` may be the start of several keys. */
  forget(key: string): void {
    for (const each of [this.soon, this.daily]) each.forget((kept) => kept.startsWith(key))
  }
}
