import { html } from 'hono/html'
import type { PlainPage } from '@/platform/html-shell'
import type { User } from '../users'
import {
  APP_CODE,
  codeField,
  emailField,
  passkeyForm,
  passwordField,
  problemNote,
  type Navigation,
} from './parts'

export function noAccountsPage(): PlainPage {
  return {
    heading: 'Nobody has an account yet',
    body: html`<p>
      Open the set-up link that was printed where the site was started. It makes the first account.
      If you have lost it, start the site again for a new one.
    </p>`,
  }
}

interface SignIn {
  /** Set for someone who is asked again. */
  user?: User
  email?: string
  problem?: string
  offersPasskeys: boolean
  canMail: boolean
}

const askedAgain = {
  proof: ['Confirm that it is you', 'A change like this needs a recent sign-in.'],
  expired: [
    'Sign in again',
    'Your session has expired. Your work is still here, behind this page.',
  ],
} as const

export function signInPage(visit: Navigation, state: SignIn): PlainPage {
  const { user, email, problem, offersPasskeys, canMail } = state
  const [heading, reason] = user
    ? askedAgain[visit.query('again') === 'proof' ? 'proof' : 'expired']
    : ['Sign in']
  const attributes = html`autocomplete="current-password" ${user && 'autofocus'}`
  const passkey = html`<button class="quiet">Use a passkey</button>`
  return {
    heading,
    body: html`${reason && html`<p>${reason}</p>`} ${problemNote(problem)}
      <form method="post">
        ${emailField(user?.email ?? email, Boolean(user))}
        ${passwordField('password', 'Password', attributes)}
        <button type="submit">Sign in</button>
      </form>
      ${offersPasskeys && passkeyForm(visit.href('sign-in-options'), passkey)}
      <p class="hint">
        ${
          canMail
            ? html`<a href="${visit.href('forgot')}">Forgot your password?</a>`
            : 'Forgot your password? An administrator can give you a link to choose a new one.'
        }
      </p>`,
  }
}

interface SecondStep {
  hasApp: boolean
  hasPasskey: boolean
  isReset: boolean
  problem?: string
}

export function secondStepPage(visit: Navigation, state: SecondStep): PlainPage {
  const { hasApp, hasPasskey, isReset, problem } = state
  const isRecovery = Boolean(visit.query('recovery')) || (!hasApp && !hasPasskey)
  const passkey = html`<button ${hasApp && html`class="quiet"`}>Use a passkey</button>`
  const codeForm = html`<form method="post">
    ${
      isRecovery
        ? codeField('Recovery code', html`autocomplete="off" autofocus`)
        : codeField('Code from your authenticator app', html`${APP_CODE} autofocus`)
    }
    <button type="submit">Continue</button>
  </form>`
  const usual = html`${hasApp && codeForm}
    ${hasPasskey && passkeyForm(visit.href('second-step-options'), passkey)}
    <p class="hint">
      Lost your phone or passkey?
      <a href="${visit.href('second-step', { recovery: 'yes' })}">Use a recovery code</a>.
    </p>`
  const recovery = html`${codeForm}
    <p class="hint">
      Each code works once. If you have none, an administrator can reset your two-factor
      authentication, or whoever runs the server can run <code>user reset</code>.
      ${(hasApp || hasPasskey) && html`<a href="${visit.href('second-step')}">Go back</a>.`}
    </p>`
  return {
    heading: 'One more step',
    body: html`${isReset && html`<p>Your new password takes effect after this step.</p>`}
    ${problemNote(problem)} ${isRecovery ? recovery : usual}`,
  }
}

/** The Studio's frame ends here, and the Studio then closes it. */
export function signedInPage(): PlainPage {
  return { heading: 'One moment', body: html`<p>Going back to your work.</p>` }
}

export function problemPage(visit: Navigation, problem: string): PlainPage {
  return {
    heading: 'That did not work',
    body: html`${problemNote(problem)}
      <p><a href="${visit.href('sign-in')}">Go to the sign-in page</a></p>`,
  }
}
