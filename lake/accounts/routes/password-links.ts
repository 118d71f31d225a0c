import { networkOf, RateLimit } from '@/platform/rate-limit'
import type { Link } from '../password-links'
import { THROTTLE_MINUTES } from '../rate-limits'
import type { User } from '../users'
import { LakeError } from '../../errors'
import { deadLinkPage, forgotPage, linkComingPage, welcomePage } from '../pages/password-links'
import type { Attempt } from './pending-sign-ins'
import { hashNewPassword, mistakeIn } from './new-password'
import type { Form, Services, Visit } from './page-request'

/** Choosing a password through a link: the first account, an invitation, or a forgotten password. */
export function addPasswordLinkRoutes(services: Services): void {
  const { lake, options, page, attempts, passwords, mailer, refusals } = services
  const requests = new RateLimit(THROTTLE_MINUTES)
  const mails = new RateLimit(60)

  const hasSecondStep = ({ user }: Link): boolean => Boolean(user && lake.factors.has(user.id))
  const showForm = (visit: Visit, link: Link, typed?: Form, problem?: string): Response => {
    const state = { hasSecondStep: hasSecondStep(link), isRequired: lake.factors.areRequired }
    return visit.show(welcomePage(link, { ...state, typed, problem }), problem ? 400 : 200)
  }
  const showDeadLink = (visit: Visit): Response =>
    visit.show(deadLinkPage(visit, mailer.isSetUp), 410)

  async function attemptBy(visit: Visit, link: Link, typed: Form): Promise<Attempt> {
    const secret = visit.query('token')
    const person = link.user ?? { name: typed('name'), email: typed('email') }
    const passwordHash = await hashNewPassword(services, visit, person, typed('password'))
    const proofs = ['a link']
    const next = typed('add-step') ? { page: 'add-step' } : undefined
    if (link.user) return { user: link.user, proofs, next, reset: { link: secret, passwordHash } }
    const user = await lake.database.queueWrite(() => {
      const first = lake.links.redeem(secret, passwordHash, person)
      visit.record(first, 'people.added', 'Made the first account')
      return first
    })
    return { user, proofs, next }
  }

  // Opening a link does not use it up, since mail scanners open links too.
  page('welcome', {
    GET(visit) {
      const link = lake.links.find(visit.query('token'))
      return link ? showForm(visit, link) : showDeadLink(visit)
    },
    async POST(visit) {
      const typed = await visit.form()
      const link = lake.links.find(visit.query('token'))
      if (!link) return showDeadLink(visit)
      try {
        const attempt = await attemptBy(visit, link, typed)
        passwords.forgetGuesses(visit, attempt.user.email)
        return await attempts.advance(visit, attempt)
      } catch (error) {
        if (error instanceof LakeError && error.status === 410) return showDeadLink(visit)
        return showForm(visit, link, typed, mistakeIn(error))
      }
    },
  })

  async function mailLink(visit: Visit, asked: User): Promise<void> {
    const source = { address: visit.caller.address }
    const made = await lake.database.queueWrite(() => {
      const user = lake.users.byId(asked.id)
      // Until an invitation is accepted, its email address may be mistyped and belong to a stranger.
      if (!user?.hasJoined || user.email !== asked.email) return undefined
      lake.activity.record(source, 'account.forgotten', `Asked for a reset link for ${user.email}`)
      return lake.links.forForgottenPassword(user)
    })
    if (made) await mailer.sendForgottenLink(asked, made)
  }

  page('forgot', {
    GET(visit) {
      if (visit.query('asked')) return visit.show(linkComingPage(visit))
      const email = visit.lastUser()?.email
      return visit.show(forgotPage(visit, { canMail: mailer.isSetUp, email }))
    },
    async POST(visit) {
      const email = (await visit.form())('email')
      if (!mailer.isSetUp) return visit.show(forgotPage(visit, { canMail: false }), 409)
      if (!requests.admit({ [networkOf(visit.caller.address)]: 10 })) {
        refusals.addSome(visit.caller, 'sign-in', 'Too many requests for a reset link')
        const problem = `Too many requests. Try again in ${THROTTLE_MINUTES} minutes.`
        return visit.tooMany(forgotPage(visit, { canMail: true, email, problem }), THROTTLE_MINUTES)
      }
      const user = lake.users.byEmail(email)
      // Not awaited, so that neither the answer nor its time says who has an account.
      if (user && mails.admit({ [user.id]: 3 })) mailLink(visit, user).catch(options.onError)
      return visit.go('forgot', { asked: 'yes' })
    },
  })
}
