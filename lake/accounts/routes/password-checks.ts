import { FairQueue, QueueFullError } from '@/platform/fair-queue'
import { networkOf } from '@/platform/rate-limit'
import { normalizeEmail } from '../email'
import { verifyPassword } from '../passwords'
import { SignInThrottle, THROTTLE_MINUTES } from '../rate-limits'
import { LakeError } from '../../errors'
import type { Visit } from './page-request'

/**
 * How many passwords may wait: more than one network is allowed to guess, but few enough to check
 * within seconds.
 */
const MAX_WAITING = 50

/** Why a password was not checked, and when to try again. */
export interface Postponed {
  problem: string
  minutes: number
}

export const TOO_MANY: Postponed = {
  problem: `Too many wrong passwords. Try again in ${THROTTLE_MINUTES} minutes.`,
  minutes: THROTTLE_MINUTES,
}

const BUSY: Postponed = {
  problem:
    'Too many people are signing in, so your password was not checked. Try again in a minute.',
  minutes: 1,
}

/**
 * Hashes one password at a time. Node has four threads for such work, which also read files and
 * compress pages, so a few guesses at once would otherwise make every visitor wait.
 */
export class PasswordChecks {
  private readonly throttle = new SignInThrottle()
  private readonly queue = new FairQueue(MAX_WAITING)

  async check(
    { caller }: Visit,
    typed: { email: string; password: string },
    storedHash?: string | null,
  ): Promise<'right' | 'wrong' | Postponed> {
    const guess = [caller.address, normalizeEmail(typed.email)] as const
    if (!this.throttle.admit(...guess)) return TOO_MANY
    const outcome = await this.queue
      .run(networkOf(caller.address), () => verifyPassword(typed.password, storedHash))
      .then(
        (isRight) => (isRight ? 'right' : 'wrong'),
        (error) => (error instanceof QueueFullError ? BUSY : Promise.reject(error)),
      )
    if (outcome !== 'wrong') this.throttle.refund(...guess)
    return outcome
  }

  /** For other slow work on a password, such as hashing a new one. */
  inTurn<T>({ caller }: Visit, work: () => Promise<T>): Promise<T> {
    return this.queue.run(networkOf(caller.address), work).catch((error) => {
      throw error instanceof QueueFullError ? new LakeError(429, BUSY.problem) : error
    })
  }

  /** For someone who has just chosen a new password. */
  forgetGuesses({ caller }: Visit, email: string): void {
    this.throttle.forget(caller.address, normalizeEmail(email))
  }
}
