import { normalizeEmail } from '../email'
import type { User } from '../users'
import type { PlainPage } from '@/platform/html-shell'
import { noAccountsPage, signedInPage, signInPage } from '../pages/sign-in'
import { TOO_MANY } from './password-checks'
import { signOut } from './sign-out'
import type { Services, Visit } from './page-request'

export const PASSKEY_REFUSED =
  'That passkey did not work here. It may have been removed from the account.'

/** The first step: a password, or a passkey, which needs no other. */
export function addSignInRoutes(services: Services): void {
  const { lake, page, attempts, passkeys, passwords, refusals, mailer } = services

  const form = (visit: Visit, typed: { email?: string; problem?: string }): PlainPage => {
    return signInPage(visit, {
      ...typed,
      user: visit.query('again') ? visit.lastUser() : undefined,
      offersPasskeys: passkeys.areAvailable,
      canMail: mailer.isSetUp,
    })
  }

  async function withPassword(visit: Visit, email: string, password: string): Promise<Response> {
    const user = lake.users.byEmail(email)
    // What was typed stays out of the log: people type passwords into the wrong field.
    const former = lake.users.wasRemoved(email) && `${normalizeEmail(email)}, who was removed`
    const account = user?.email ?? (former || 'an unknown account')
    const outcome = await passwords.check(visit, { email, password }, user?.passwordHash)
    if (typeof outcome === 'object') {
      const cause = outcome === TOO_MANY ? `wrong passwords for ${account}` : 'sign-ins at once'
      refusals.addSome(visit.caller, 'sign-in', `Too many ${cause}`)
      return visit.tooMany(form(visit, { email, problem: outcome.problem }), outcome.minutes)
    }
    if (outcome === 'wrong' || !user) {
      refusals.add(visit.caller, 'sign-in', `Wrong password for ${account}`)
      const problem = 'That email address and password do not match.'
      return visit.show(form(visit, { email, problem }), 401)
    }
    return attempts.advance(visit, { user, proofs: ['a password'] })
  }

  page('sign-in', {
    GET(visit) {
      if (lake.users.list().length === 0) return visit.show(noAccountsPage())
      const problem = visit.query('ended') && 'That sign-in is no longer open. Start again.'
      return visit.show(form(visit, { problem }))
    },
    async POST(visit) {
      const typed = await visit.form()
      if (!typed('passkey')) return withPassword(visit, typed('email'), typed('password'))
      const user = await ownerOfPasskey(services, visit, typed('passkey'))
      if (!user) return visit.show(form(visit, { problem: PASSKEY_REFUSED }), 401)
      return attempts.advance(visit, { user, proofs: ['a passkey'], hasPassedSecondStep: true })
    },
  })

  page('sign-in-options', {
    POST: async (visit) => visit.c.json(await passkeys.optionsToSignIn()),
  })

  page('signed-in', { GET: (visit) => visit.show(signedInPage()) })

  page('sign-out', {
    async POST(visit) {
      await signOut(visit.c, lake)
      return visit.go('sign-in')
    },
  })
}

/** Checks a passkey's answer. With `expected`, only that person's passkeys count. */
export async function ownerOfPasskey(
  { lake, passkeys, refusals }: Services,
  visit: Visit,
  answer: string,
  expected?: User,
): Promise<User | undefined> {
  const used = await passkeys.verify(answer)
  // Only a valid answer causes a write, because anyone can send invalid ones without limit.
  const user =
    used &&
    (await lake.database.queueWrite(() => {
      const owner = lake.factors.byId(used.id) && lake.users.byId(used.userId)
      // An account whose password was reset is closed until its link is used.
      if (!owner || (expected ? owner.id !== expected.id : !owner.passwordHash)) return
      lake.factors.markUsed(used, used.counter)
      return owner
    }))
  if (!user) refusals.addSome(visit.caller, 'sign-in', 'A passkey was not accepted')
  return user
}
