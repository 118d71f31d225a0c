import { html } from 'hono/html'
import type { Html, PlainPage } from '@/platform/html-shell'
import { LINK_DAYS, type Link } from '../../auth/links'
import { MIN_PASSWORD_LENGTH } from '../../auth/passwords'

interface Typed {
  name?: string
  email?: string
  problem?: string
}

function problemNote({ problem }: Typed): Html | undefined {
  return problem ? html`<p class="problem" role="alert">${problem}</p>` : undefined
}

/** Browsers refuse or rewrite some international addresses in a field of the type `email`. */
function emailField(value = '', readonly = false): Html {
  return html`<label for="email">Email address</label>
    <input
      id="email"
      name="email"
      type="text"
      inputmode="email"
      autocapitalize="none"
      spellcheck="false"
      autocomplete="username"
      value="${value}"
      required
      ${readonly ? 'readonly' : ''}
    />`
}

function passwordField(attributes: Html): Html {
  return html`<label for="password">Password</label>
    <input id="password" name="password" type="password" ${attributes} required />`
}

export function signInPage(typed: Typed & { needsSetup?: boolean }): PlainPage {
  if (typed.needsSetup) {
    return {
      heading: 'Nobody has an account yet',
      body: html`<p>
        Open the set-up link that was printed where the site was started. It makes the first
        account. If you have lost it, start the site again for a new one.
      </p>`,
    }
  }
  return {
    heading: 'Sign in',
    body: html`${problemNote(typed)}
      <form method="post">
        ${emailField(typed.email)} ${passwordField(html`autocomplete="current-password"`)}
        <button type="submit">Sign in</button>
      </form>
      <p class="hint">
        Forgot your password? An administrator can give you a link to choose a new one.
      </p>`,
  }
}

export function welcomePage({ user }: Link, typed: Typed = {}): PlainPage {
  const person = user
    ? emailField(user.email, true)
    : html`<label for="name">Your name</label>
        <input id="name" name="name" autocomplete="name" maxlength="200" value="${typed.name}" />
        ${emailField(typed.email)}`
  const rules = html`autocomplete="new-password" minlength="${MIN_PASSWORD_LENGTH}"
  aria-describedby="hint"`
  return {
    heading: user ? 'Choose your password' : 'Set up your account',
    body: html`<p>
        ${user ? `Welcome, ${user.name}.` : 'This first account is the administrator.'} You will go
        straight to the Studio.
      </p>
      ${problemNote(typed)}
      <form method="post">
        ${person} ${passwordField(rules)}
        <p class="hint" id="hint">
          At least ${MIN_PASSWORD_LENGTH} characters. A few unrelated words work well.
        </p>
        <button type="submit">Save and open the Studio</button>
      </form>`,
  }
}

export function deadLinkPage(studioPath: string): PlainPage {
  return {
    heading: 'This link no longer works',
    body: html`<p>
        A link works once, for ${LINK_DAYS} days, and a newer link replaces it. Ask an administrator
        for a new one.
      </p>
      <p>Already chose a password? <a href="${studioPath}">Go to the Studio</a>.</p>`,
  }
}
