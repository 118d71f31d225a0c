import type { User } from '../users'
import { LakeError } from '../../errors'
import { accountPage, passwordPage, questionPage, type Question } from '../pages/account'
import { hashNewPassword, mistakeIn } from './new-password'
import { Redirect, type Services, type Visit } from './page-request'

const WITH_PROOF = { withProof: true }

/** One's own account: name, password, two-factor authentication and sessions. */
export function addAccountRoutes(services: Services): void {
  const { lake, options, page, passwords, mailer, refusals } = services
  const { users, factors, sessions } = lake

  const showAccount = (visit: Visit, typed?: { name: string; problem: string }): Response => {
    const user = visit.user()
    const account = {
      user,
      factors: factors.of(user.id),
      recoveryCodesLeft: factors.recoveryCodes.left(user.id),
      sessions: sessions.of(user.id),
      currentSession: sessions.find(visit.caller.session)?.id,
      studioPath: options.studioPath,
    }
    return visit.show(accountPage(visit, { ...account, ...typed }), typed ? 400 : 200)
  }
  const done = (visit: Visit, what: string): Response =>
    visit.go('account', { done: what, then: '' })

  page('account', {
    GET: (visit) => showAccount(visit),
    async POST(visit) {
      const name = (await visit.form())('name')
      try {
        if (!name.trim()) throw new LakeError(400, 'Type the name that colleagues should see.')
        await visit.write((user) => {
          const after = users.edit(user, { name })
          if (after.name === user.name) return
          visit.record(user, 'account.name', `Changed their name to “${after.name}”`)
        })
        return done(visit, 'name')
      } catch (error) {
        return showAccount(visit, { name, problem: mistakeIn(error) })
      }
    },
  })

  // The form asks for the present password, which is proof enough unless there is a second factor.
  const changerOfPassword = (visit: Visit): User =>
    visit.user({ withProof: factors.has(visit.user().id) })

  page('password', {
    GET: (visit) => visit.show(passwordPage(visit, changerOfPassword(visit))),
    async POST(visit) {
      const typed = await visit.form()
      const user = changerOfPassword(visit)
      const current = { email: user.email, password: typed('current') }
      const outcome = await passwords.check(visit, current, user.passwordHash)
      if (typeof outcome === 'object') {
        return visit.tooMany(passwordPage(visit, user, outcome.problem), outcome.minutes)
      }
      if (outcome === 'wrong') {
        refusals.add(visit.caller, 'sign-in', 'Gave a wrong password while trying to change it')
        return visit.show(passwordPage(visit, user, 'That is not your current password.'), 401)
      }
      try {
        if (typed('password') === typed('current')) {
          throw new LakeError(400, 'That is your current password. Choose a different one.')
        }
        const hash = await hashNewPassword(services, visit, user, typed('password'))
        await visit.write(() => {
          users.setPassword(user.id, hash, visit.caller.session)
          visit.record(user, 'account.password', 'Changed their password')
        })
      } catch (error) {
        return visit.show(passwordPage(visit, user, mistakeIn(error)), 400)
      }
      mailer.notify(user, 'Your password was changed', visit.caller.address)
      return done(visit, 'password')
    },
  })

  /** A page that asks before it acts. `act` returns what to mail to the person, if anything. */
  function askFirst(
    name: string,
    about: (visit: Visit, user: User) => Question & { act: () => string | void },
  ): void {
    page(name, {
      GET: (visit) => visit.show(questionPage(visit, about(visit, visit.user(WITH_PROOF)))),
      async POST(visit) {
        await visit.form()
        const [user, notice] = await visit.write(
          (user) => [user, about(visit, user).act()] as const,
          WITH_PROOF,
        )
        if (notice) mailer.notify(user, notice, visit.caller.address)
        return done(visit, name)
      },
    })
  }

  askFirst('remove-step', (visit, user) => {
    const own = factors.of(user.id)
    const factor = own.find(({ id }) => id === visit.query('id'))
    if (!factor) throw new Redirect('account')
    const isLast = own.length === 1
    if (isLast && factors.areRequired)
      throw new Redirect('add-step', { then: 'account', needed: 'yes' })
    const what = factor.kind === 'app' ? 'authenticator app' : `passkey “${factor.name}”`
    return {
      heading: `Remove the ${what}?`,
      consequence: `${isLast ? 'Your password alone will then open your account, and your recovery codes stop working.' : 'It will no longer sign you in.'} Your other sessions end.`,
      action: 'Remove it',
      act() {
        factors.remove(factor)
        sessions.endAll(user.id, visit.caller.session)
        visit.record(user, 'account.second-step', `Removed the ${what}`)
        return `The ${what} was removed`
      },
    }
  })

  askFirst('end-sign-in', (visit, user) => {
    const id = visit.query('id')
    const one = sessions.of(user.id).find((session) => session.id === id)
    if (id && !one) throw new Redirect('account', { done: 'end-sign-in' })
    return {
      heading: one ? 'End this session?' : 'End your other sessions?',
      consequence: `${one ? 'That browser is' : 'Every browser but this one is'} signed out at once. If someone else may have been using your account, change your password too.`,
      action: one ? 'End it' : 'End them',
      act() {
        if (one) sessions.end(one)
        else sessions.endAll(user.id, visit.caller.session)
        visit.record(user, 'sign-in.ended', one ? 'Ended a session' : 'Ended their other sessions')
      },
    }
  })
}
