import { deleteCookie, getCookie, setCookie } from 'hono/cookie'
import { LRUCache } from 'lru-cache'
import type { User } from '../users'
import type { Lake } from '../../lake'
import { randomSecret } from '@/platform/random'
import type { AccountMailer } from '../mail'
import { cookieOptions, setSessionCookie } from '../session-cookie'
import { Redirect, type Visit } from './page-request'

const COOKIE = 'lake_sign_in'
/** Long enough to install an authenticator app. */
export const ATTEMPT_MILLISECONDS = 20 * 60_000

/** A sign-in that has passed its first step. */
export interface Attempt {
  /** The user as they were at the first step. A later change of password ends the attempt. */
  user: User
  /** How they have authenticated so far, such as "a password". */
  proofs: string[]
  hasPassedSecondStep?: boolean
  /** A password chosen through a link. It is set only once two-factor authentication is passed. */
  reset?: { link: string; passwordHash: string }
  /** A page to show once signed in. */
  next?: { page: string; query?: Record<string, string> }
}

/** The page that an unfinished attempt waits at. */
type Stage = 'second-step' | 'add-step'

export interface Held extends Attempt {
  id: string
  stage: Stage
}

/**
 * Tracks sign-in attempts until they are complete. An unfinished one exists only in memory, under
 * its own cookie, so that it cannot be mistaken for a session.
 */
export class Attempts {
  private readonly held = new LRUCache<string, Held>({ max: 1000, ttl: ATTEMPT_MILLISECONDS })

  constructor(
    private readonly lake: Lake,
    private readonly mailer: AccountMailer,
  ) {}

  at(visit: Visit, stage: Stage): Held | undefined {
    const attempt = this.held.get(getCookie(visit.c, COOKIE) ?? '')
    return attempt?.stage === stage && this.isCurrent(attempt) ? attempt : undefined
  }

  /** Starts the session, or goes to the step that is still needed. Every sign-in ends here. */
  async advance(visit: Visit, attempt: Attempt): Promise<Response> {
    const { c, caller } = visit
    const outcome = await this.lake.database.queueWrite(() => this.settle(visit, attempt))
    this.lake.feed.wake()
    if (attempt.reset && !outcome.attempt.reset && attempt.user.hasJoined) {
      this.mailer.notify(attempt.user, 'Your password was reset', caller.address)
    }
    const previous = getCookie(c, COOKIE)
    this.held.delete(previous ?? '')
    if ('stage' in outcome) {
      const id = randomSecret()
      this.held.set(id, { ...outcome.attempt, id, stage: outcome.stage })
      setCookie(c, COOKIE, id, cookieOptions(this.lake))
      return visit.go(outcome.stage)
    }
    setSessionCookie(c, this.lake, outcome.session)
    if (previous) deleteCookie(c, COOKIE, cookieOptions(this.lake))
    // Someone who is signing in again was in the middle of other work, so they go straight back to
    // it.
    const next = visit.query('again') ? undefined : attempt.next
    return next ? visit.go(next.page, next.query) : visit.leave()
  }

  private settle(
    visit: Visit,
    given: Attempt,
  ): { attempt: Attempt } & ({ stage: Stage } | { session: string }) {
    const { factors, links, sessions } = this.lake
    if (!this.isCurrent(given)) {
      throw given.reset ? new Redirect('welcome') : new Redirect('sign-in', { ended: 'yes' })
    }
    const hasSecondStep = factors.has(given.user.id)
    if (hasSecondStep && !given.hasPassedSecondStep) return { attempt: given, stage: 'second-step' }

    const { reset, ...attempt } = given
    if (reset) {
      attempt.user = links.redeem(reset.link, reset.passwordHash)
      visit.record(attempt.user, 'account.password', 'Chose a password through a link')
    }
    if (factors.isMissing(attempt.user.id)) return { attempt, stage: 'add-step' }

    const { address, session: previous } = visit.caller
    const device = { address, userAgent: visit.c.req.header('User-Agent') ?? '' }
    visit.record(attempt.user, 'sign-in.passed', `Signed in with ${attempt.proofs.join(' and ')}`)
    return { attempt, session: sessions.start(attempt.user.id, device, previous) }
  }

  private isCurrent({ user, reset }: Attempt): boolean {
    const isUnchanged = this.lake.users.byId(user.id)?.passwordHash === user.passwordHash
    return isUnchanged && (!reset || Boolean(this.lake.links.find(reset.link)))
  }
}
