import Bowser from 'bowser'
import { html } from 'hono/html'
import type { Html } from '@/platform/html-shell'
import { MIN_PASSWORD_LENGTH } from '../passwords'

/** What a page needs from the request, to link to the other pages. */
export interface Navigation {
  href: (page: string, query?: Record<string, string>) => string
  query: (name: string) => string
  destination: string
}

export function problemNote(problem?: string): Html | undefined {
  return problem ? html`<p class="problem" role="alert">${problem}</p>` : undefined
}

/** Browsers refuse or rewrite some international email addresses in a field of the type `email`. */
export function emailField(value = '', readonly = false): Html {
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

export function passwordField(name: string, label: string, attributes: Html): Html {
  return html`<label for="${name}">${label}</label>
    <input id="${name}" name="${name}" type="password" ${attributes} required />`
}

export function newPasswordField(label: string): Html {
  const rules = html`autocomplete="new-password" minlength="${MIN_PASSWORD_LENGTH}"
  aria-describedby="hint"`
  return html`${passwordField('password', label, rules)}
    <p class="hint" id="hint">
      At least ${MIN_PASSWORD_LENGTH} characters. A few unrelated words work well.
    </p>`
}

export function codeField(label: string, attributes: Html): Html {
  return html`<label for="code">${label}</label>
    <input id="code" name="code" autocapitalize="none" spellcheck="false" ${attributes} required />`
}

export const APP_CODE = html`inputmode="numeric" autocomplete="one-time-code"`

/** script.ts shows the form where passkeys work, and fills in the answer. */
export function passkeyForm(optionsAddress: string, content: Html): Html {
  return html`<form method="post" data-passkey="${optionsAddress}" hidden>
    <input type="hidden" name="passkey" />
    ${content}
    <p class="problem" role="alert"></p>
  </form>`
}

/** Such as "Firefox on Windows". */
export function describeBrowser(userAgent?: string): string {
  const { browser, os } = Bowser.parse(userAgent || '-')
  return [browser.name || 'A browser', os.name].filter(Boolean).join(' on ')
}
