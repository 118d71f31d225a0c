import { networkOf, RateLimit, type Limits } from '@/platform/rate-limit'

export const THROTTLE_MINUTES = 15

/**
 * Limits password guesses. The tightest limit is for one account from one network, so that a
 * stranger cannot easily lock its owner out.
 */
export class SignInThrottle {
  private readonly throttle = new RateLimit(THROTTLE_MINUTES)

  admit(address: string, email: string): boolean {
    return this.throttle.admit(passwordLimits(address, email))
  }

  /** For a password that was right, or was never checked. */
  refund(address: string, email: string): void {
    this.throttle.refund(passwordLimits(address, email))
  }

  /** For someone who has just chosen a new password, against which no guess has been made. */
  forget(address: string, email: string): void {
    const own = passwordLimits(address, email)
    this.throttle.forget((key) => key in own || (/^both /.test(key) && key.endsWith(` ${email}`)))
  }
}

function passwordLimits(address: string, email: string): Limits {
  const [network, account] = [networkOf(address), email.slice(0, 254)]
  return {
    [`both ${network} ${account}`]: 8,
    [`network ${network}`]: 40,
    [`account ${account}`]: 100,
  }
}

/** Limits guesses at codes, from all IP addresses together: a code has only a million values. */
export class CodeThrottle {
  private readonly soon = new RateLimit(THROTTLE_MINUTES)
  private readonly daily = new RateLimit(24 * 60)

  /** Returns how long to wait, or undefined if the attempt may go ahead. */
  wait(key: string): { minutes: number; words: string } | undefined {
    if (!this.soon.admit({ [key]: 5 })) {
      return { minutes: THROTTLE_MINUTES, words: `in ${THROTTLE_MINUTES} minutes` }
    }
    return this.daily.admit({ [key]: 20 }) ? undefined : { minutes: 24 * 60, words: 'tomorrow' }
  }

  /** For someone who has passed two-factor authentication. `key` may be the start of several keys. */
  forget(key: string): void {
    for (const each of [this.soon, this.daily]) each.forget((kept) => kept.startsWith(key))
  }
}
