import { html, raw } from 'hono/html'
import { renderSVG } from 'uqr'
import type { PlainPage } from '@/platform/html-shell'
import { APP_CODE, codeField, passkeyForm, problemNote, type Navigation } from './parts'

interface Choice {
  isRequired: boolean
  offersPasskeys: boolean
  hasApp: boolean
  passkeyName: string
  problem?: string
}

export function chooseStepPage(visit: Navigation, choice: Choice): PlainPage {
  const { isRequired, offersPasskeys, hasApp, passkeyName, problem } = choice
  const passkey = html`<h2>A passkey</h2>
    <p>Your fingerprint, face or PIN signs you in. It is the quickest, and cannot be phished.</p>
    <label for="name">A name to know it by</label>
    <input id="name" name="name" maxlength="60" autocomplete="off" value="${passkeyName}" />
    <button>Add a passkey</button>`
  return {
    heading: 'Set up two-factor authentication',
    body: html`<p>
        ${isRequired && 'Everyone here must use it.'}
        ${visit.query('needed') && 'Add a new passkey or app before you remove your only one.'} With
        it, a stolen password is not enough to open your account.
      </p>
      ${problemNote(problem)}
      ${offersPasskeys && passkeyForm(visit.href('add-step-options'), passkey)}
      <h2>An authenticator app</h2>
      <p>
        An app on your phone shows a code, which you type after your password.
        ${hasApp && 'A new app replaces the one that you have.'}
      </p>
      <a class="button quiet" href="${visit.href('add-app')}">Set up an app</a>
      ${
        !offersPasskeys &&
        html`<p class="hint">Passkeys are offered once the site has an https:// URL.</p>`
      }
      ${!isRequired && html`<p><a href="${visit.destination}">Not now</a></p>`}`,
  }
}

export function addAppPage(
  visit: Navigation,
  { secret, address, problem }: { secret: string; address: string; problem?: string },
): PlainPage {
  return {
    heading: 'Set up your app',
    body: html`<p>
        In an authenticator app or your password manager, add an account and scan this picture.
      </p>
      <div class="qr" role="img" aria-label="QR code">
        ${raw(renderSVG(address, { border: 4 }))}
      </div>
      <p class="hint">
        Cannot scan it? <a href="${address}">Open it in an app on this device</a>, or type this key:
        <code id="key">${secret.replace(/.{4}(?!$)/g, '$& ')}</code>
      </p>
      ${problemNote(problem)}
      <form method="post">
        ${codeField('The code that the app shows', html`${APP_CODE} ${problem && 'autofocus'}`)}
        <button type="submit">Add the app</button>
      </form>
      <p><a href="${visit.href('add-step')}">Go back</a></p>`,
  }
}

export function recoveryCodesPage(codes: string[], account: string): PlainPage {
  const text = [`Recovery codes for ${account}. Each works once.`, '', ...codes, ''].join('\r\n')
  const file = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`
  return {
    heading: 'Keep these recovery codes',
    body: html`<p>
        If you lose your phone or passkey, each of these lets you in once, after your password.
        Print them or put them in a password manager. They are shown only now.
      </p>
      <ul class="codes">
        ${codes.map((code) => html`<li><code>${code}</code></li>`)}
      </ul>
      <a class="button quiet" href="${file}" download="recovery-codes.txt">Download them</a>
      <form method="post"><button type="submit">I have kept them</button></form>`,
  }
}
