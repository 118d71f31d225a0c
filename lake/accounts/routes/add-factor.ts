import { LRUCache } from 'lru-cache'
import { appAddress, newAppSecret, stepOfCode } from '../authenticator-app'
import type { NewFactor } from '../factors'
import type { User } from '../users'
import { randomId } from '@/platform/random'
import { questionPage } from '../pages/account'
import { addAppPage, chooseStepPage, recoveryCodesPage } from '../pages/add-factor'
import { describeBrowser } from '../pages/parts'
import { ATTEMPT_MILLISECONDS, type Held } from './pending-sign-ins'
import { mistakeIn } from './new-password'
import { WRONG_CODE } from './two-factor'
import { Redirect, type Services, type Visit } from './page-request'

/**
 * Someone who may add a second factor: they have just signed in, or must add one before they get
 * in.
 */
interface Enroller {
  user: User
  attempt?: Held
  /**
   * The authenticator secret being set up. It is kept between pages, so that a reload shows the
   * same one.
   */
  draft: { appSecret?: string; recoveryCodes?: string[] }
}

function describeChange(before: NewFactor[], added: NewFactor): { logged: string; mailed: string } {
  if (added.kind === 'passkey') {
    const passkey = `passkey “${added.name}”`
    return { logged: `Added the ${passkey}`, mailed: `The ${passkey} was added` }
  }
  return before.some(({ kind }) => kind === 'app')
    ? { logged: 'Replaced their authenticator app', mailed: 'Your authenticator app was replaced' }
    : { logged: 'Added an authenticator app', mailed: 'An authenticator app was added' }
}

export function addFactorRoutes({ lake, page, attempts, passkeys, mailer }: Services): void {
  const { factors, sessions, database } = lake
  const drafts = new LRUCache<string, Enroller['draft']>({
    max: 1000,
    ttl: ATTEMPT_MILLISECONDS,
    updateAgeOnGet: true,
  })

  function enrollerOf(visit: Visit, { withProof = true } = {}): Enroller {
    const attempt = attempts.at(visit, 'add-step')
    // A password alone is enough to add a first factor, but not a further one.
    if (attempt && factors.has(attempt.user.id) && !attempt.hasPassedSecondStep) {
      throw new Redirect('sign-in', { ended: 'yes' })
    }
    const user = attempt?.user ?? visit.user({ withProof })
    const key = attempt?.id ?? sessions.find(visit.caller.session)?.pass ?? ''
    const draft = drafts.get(key) ?? {}
    drafts.set(key, draft)
    return { user, attempt, draft }
  }

  async function add(visit: Visit, factor: NewFactor): Promise<Response> {
    const { user, attempt, draft, codes, change } = await database.queueWrite(() => {
      const enroller = enrollerOf(visit)
      const { id } = enroller.user
      const before = factors.of(id)
      factors.add(id, factor)
      // The other sessions were opened with a password alone, or may be on a phone that is lost.
      sessions.endAll(id, visit.caller.session)
      if (enroller.attempt) sessions.expire(visit.caller.session)
      const change = describeChange(before, factor)
      visit.record(enroller.user, 'account.second-step', change.logged)
      const codes = before.length === 0 ? factors.recoveryCodes.renew(id) : undefined
      return { ...enroller, codes, change }
    })
    lake.feed.wake()
    mailer.notify(user, change.mailed, visit.caller.address)
    Object.assign(draft, { appSecret: undefined, recoveryCodes: codes })
    if (attempt) {
      attempt.hasPassedSecondStep = true
      attempt.proofs.push(factor.kind === 'app' ? 'an app code' : 'a passkey')
    }
    return codes ? visit.go('recovery-codes') : finish(visit)
  }

  function finish(visit: Visit): Response | Promise<Response> {
    const { attempt, draft } = enrollerOf(visit, { withProof: false })
    draft.recoveryCodes = undefined
    if (attempt) {
      const next = attempt.next?.page === 'add-step' ? undefined : attempt.next
      return attempts.advance(visit, { ...attempt, next })
    }
    const isFromAccount = visit.query('then') === 'account'
    return isFromAccount ? visit.go('account', { done: 'steps', then: '' }) : visit.leave()
  }

  const showChoice = (visit: Visit, problem?: string): Response => {
    const { user, attempt } = enrollerOf(visit)
    const choice = {
      isRequired: Boolean(attempt),
      offersPasskeys: passkeys.areAvailable,
      hasApp: factors.of(user.id).some(({ kind }) => kind === 'app'),
      passkeyName: describeBrowser(visit.c.req.header('User-Agent')),
      problem,
    }
    return visit.show(chooseStepPage(visit, choice), problem ? 400 : 200)
  }

  page('add-step', {
    GET: (visit) =>
      enrollerOf(visit).draft.recoveryCodes ? visit.go('recovery-codes') : showChoice(visit),
    async POST(visit) {
      const typed = await visit.form()
      const name = [
        ...typed('name')
          .replace(/[\s\p{Cc}]+/gu, ' ')
          .trim(),
      ]
        .slice(0, 60)
        .join('')
      const { user } = enrollerOf(visit)
      const factor = await passkeys.verifyNew(user, typed('passkey'), name || 'Passkey')
      if (!factor) return showChoice(visit, 'The passkey could not be added. Try again.')
      return add(visit, factor).catch((error) => showChoice(visit, mistakeIn(error)))
    },
  })

  page('add-step-options', {
    POST: async (visit) => visit.c.json(await passkeys.optionsToAdd(enrollerOf(visit).user)),
  })

  const showApp = (visit: Visit, problem?: string): Response => {
    const { user, draft } = enrollerOf(visit)
    const secret = (draft.appSecret ??= newAppSecret())
    const address = appAddress(secret, new URL(lake.options.url).hostname, user.email)
    return visit.show(addAppPage(visit, { secret, address, problem }), problem ? 400 : 200)
  }

  page('add-app', {
    GET: (visit) =>
      enrollerOf(visit).draft.recoveryCodes ? visit.go('recovery-codes') : showApp(visit),
    async POST(visit) {
      const code = (await visit.form())('code')
      const { appSecret: key, recoveryCodes } = enrollerOf(visit).draft
      // The form was sent twice, and the first time worked.
      if (recoveryCodes) return visit.go('recovery-codes')
      if (!key) return showApp(visit, 'That QR code is out of date. Scan this new one.')
      const counter = stepOfCode(key, code)
      if (counter === undefined) return showApp(visit, WRONG_CODE)
      return add(visit, { id: randomId(), kind: 'app', name: 'Authenticator app', key, counter })
    },
  })

  page('recovery-codes', {
    GET(visit) {
      const { user, draft } = enrollerOf(visit, { withProof: false })
      if (!draft.recoveryCodes) return visit.go('account', { then: '' })
      const account = `${user.email} at ${new URL(lake.options.url).host}`
      return visit.show(recoveryCodesPage(draft.recoveryCodes, account))
    },
    POST: (visit) => visit.form().then(() => finish(visit)),
  })

  page('new-codes', {
    GET(visit) {
      visit.user({ withProof: true })
      const heading = 'Make new recovery codes?'
      const consequence = 'The ones that you have now stop working.'
      return visit.show(questionPage(visit, { heading, consequence, action: 'Make new codes' }))
    },
    async POST(visit) {
      await visit.form()
      const codes = await visit.write(
        (user) => {
          if (!factors.has(user.id)) throw new Redirect('account')
          visit.record(user, 'account.second-step', 'Made new recovery codes')
          return factors.recoveryCodes.renew(user.id)
        },
        { withProof: true },
      )
      const { user, draft } = enrollerOf(visit, { withProof: false })
      draft.recoveryCodes = codes
      mailer.notify(user, 'New recovery codes were made', visit.caller.address)
      return visit.go('recovery-codes', { then: 'account' })
    },
  })
}
