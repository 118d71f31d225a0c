import { digitsIn, stepOfCode } from '../authenticator-app'
import { CodeThrottle } from '../rate-limits'
import type { User } from '../users'
import type { PlainPage } from '@/platform/html-shell'
import { RateLimit } from '@/platform/rate-limit'
import { secondStepPage } from '../pages/sign-in'
import type { Attempt, Held } from './pending-sign-ins'
import { ownerOfPasskey, PASSKEY_REFUSED } from './sign-in'
import { Redirect, type Services, type Visit } from './page-request'

export const WRONG_CODE =
  'That code is not right. Type the six digits that the app shows now, and check that your phone’s clock is right.'

export function addSecondStepRoutes(services: Services): void {
  const { lake, page, attempts, passkeys, refusals, mailer } = services
  const { factors, database } = lake
  const throttle = new CodeThrottle()
  const warnings = new RateLimit(24 * 60)

  const attemptOf = (visit: Visit): Held => {
    const attempt = attempts.at(visit, 'second-step')
    if (!attempt) throw new Redirect('sign-in', { ended: 'yes' })
    return attempt
  }

  const form = (visit: Visit, { user, reset }: Attempt, problem?: string): PlainPage => {
    const kinds = factors.of(user.id).map(({ kind }) => kind)
    return secondStepPage(visit, {
      hasApp: kinds.includes('app'),
      hasPasskey: kinds.includes('passkey') && passkeys.areAvailable,
      isReset: Boolean(reset),
      problem,
    })
  }

  const pass = (visit: Visit, attempt: Attempt, proof: string): Promise<Response> => {
    throttle.forget(attempt.user.id)
    const proofs = [...attempt.proofs, proof]
    return attempts.advance(visit, { ...attempt, proofs, hasPassedSecondStep: true })
  }

  /** Returns what is wrong with the code, or uses it up. */
  function useAppCode(user: User, code: string): string | undefined {
    const app = factors.of(user.id).find(({ kind }) => kind === 'app')
    if (!app) return 'This account has no authenticator app. Use a passkey or a recovery code.'
    const step = stepOfCode(app.key, code)
    if (step === undefined) return WRONG_CODE
    if (step <= app.counter)
      return 'That code has been used. Wait for the app to show the next one.'
    factors.markUsed(app, step)
  }

  function useRecoveryCode(user: User, code: string): string | undefined {
    if (factors.recoveryCodes.use(user.id, code)) return undefined
    return 'That is not one of your recovery codes, or it has been used.'
  }

  async function withCode(visit: Visit, attempt: Held, code: string): Promise<Response> {
    const { user } = attempt
    const { caller } = visit
    // Each kind has its own limit, so that guesses at the app's codes never block a recovery code.
    const isFromApp = digitsIn(code) !== undefined
    const kind = isFromApp ? 'app code' : 'recovery code'
    const wait = throttle.wait(`${user.id} ${kind}`)
    if (wait) {
      refusals.addSome(caller, 'sign-in', `Too many wrong ${kind}s for ${user.email}`)
      if (warnings.admit({ [user.id]: 1 })) {
        const what = 'Someone passed the first step of signing in, and kept giving wrong codes'
        mailer.notify(user, what, caller.address)
      }
      const other = isFromApp ? ', or use a recovery code' : ''
      const problem = `Too many wrong codes. Try again ${wait.words}${other}.`
      return visit.tooMany(form(visit, attempt, problem), wait.minutes)
    }
    const use = isFromApp ? useAppCode : useRecoveryCode
    const problem = await database.queueWrite(() => use(user, code))
    if (problem) {
      refusals.add(caller, 'sign-in', `Wrong ${kind} for ${user.email}`)
      return visit.show(form(visit, attempt, problem), 401)
    }
    if (isFromApp) return pass(visit, attempt, 'an app code')
    mailer.notify(user, 'A recovery code was used', caller.address)
    const next = { page: 'account', query: { done: 'recovered' } }
    return pass(visit, { ...attempt, next }, 'a recovery code')
  }

  page('second-step', {
    GET: (visit) => visit.show(form(visit, attemptOf(visit))),
    async POST(visit) {
      const typed = await visit.form()
      const attempt = attemptOf(visit)
      if (!typed('passkey')) return withCode(visit, attempt, typed('code'))
      const user = await ownerOfPasskey(services, visit, typed('passkey'), attempt.user)
      if (!user) return visit.show(form(visit, attempt, PASSKEY_REFUSED), 401)
      return pass(visit, attempt, 'a passkey')
    },
  })

  page('second-step-options', {
    POST: async (visit) => visit.c.json(await passkeys.optionsToSignIn(attemptOf(visit).user)),
  })
}
