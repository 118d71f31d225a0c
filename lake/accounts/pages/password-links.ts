import { html } from 'hono/html'
import type { PlainPage } from '@/platform/html-shell'
import { LINK_DAYS, MAILED_LINK_MINUTES, type Link } from '../password-links'
import { emailField, newPasswordField, problemNote, type Navigation } from './parts'

interface Welcome {
  hasSecondStep: boolean
  isRequired: boolean
  typed?: (field: string) => string
  problem?: string
}

export function welcomePage({ user }: Link, state: Welcome): PlainPage {
  const { hasSecondStep, isRequired, typed, problem } = state
  const person = user
    ? emailField(user.email, true)
    : html`<label for="name">Your name</label>
        <input
          id="name"
          name="name"
          autocomplete="name"
          maxlength="200"
          value="${typed?.('name')}"
        />
        ${emailField(typed?.('email'))}`
  const offer = html`<label class="choice">
    <input type="checkbox" name="add-step" ${(!typed || typed('add-step')) && 'checked'} />
    Next, protect my account with a passkey or an authenticator app
  </label>`
  return {
    heading: user ? 'Choose your password' : 'Set up your account',
    body: html`<p>
        ${user ? `Welcome, ${user.name}.` : 'This first account is the administrator.'}
      </p>
      ${problemNote(problem)}
      <form method="post">
        ${person} ${newPasswordField('Password')} ${!hasSecondStep && !isRequired && offer}
        <button type="submit">Continue</button>
      </form>`,
  }
}

export function deadLinkPage(visit: Navigation, canMail: boolean): PlainPage {
  return {
    heading: 'This link no longer works',
    body: html`<p>
        A link works once. One from an administrator lasts ${LINK_DAYS} days, and a newer one
        replaces it. Ask them for a new one.
      </p>
      ${
        canMail &&
        html`<p>
          One for a forgotten password lasts ${MAILED_LINK_MINUTES} minutes.
          <a href="${visit.href('forgot')}">Ask for another</a>.
        </p>`
      }
      <p>Already chose a password? <a href="${visit.destination}">Go to the Studio</a>.</p>`,
  }
}

export function forgotPage(
  visit: Navigation,
  { canMail, email, problem }: { canMail: boolean; email?: string; problem?: string },
): PlainPage {
  const form = html`<p>We can mail you a link with which to choose a new one.</p>
    ${problemNote(problem)}
    <form method="post">
      ${emailField(email)}
      <button type="submit">Mail me a link</button>
    </form>`
  const withoutMail = html`<p>This site sends no mail. An administrator can give you a link.</p>`
  return {
    heading: 'Forgot your password?',
    body: html`${canMail ? form : withoutMail}
      <p><a href="${visit.href('sign-in')}">Back to signing in</a></p>`,
  }
}

export function linkComingPage(visit: Navigation): PlainPage {
  return {
    heading: 'Check your mail',
    body: html`<p>
        If you have signed in with that email address before, we will now mail it a link, which
        works for ${MAILED_LINK_MINUTES} minutes.
      </p>
      <p>
        If nothing comes in a few minutes, check the email address and your spam folder. If you have
        only been invited, ask an administrator for a new link.
      </p>
      <p><a href="${visit.href('sign-in')}">Back to signing in</a></p>`,
  }
}
