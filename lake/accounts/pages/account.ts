import { formatDistanceToNow } from 'date-fns/formatDistanceToNow'
import { html } from 'hono/html'
import type { Html, PlainPage } from '@/platform/html-shell'
import type { Factor } from '../factors'
import type { Session } from '../sessions'
import type { User } from '../users'
import {
  describeBrowser,
  emailField,
  newPasswordField,
  passwordField,
  problemNote,
  type Navigation,
} from './parts'

interface Account {
  user: User
  factors: Factor[]
  recoveryCodesLeft: number
  sessions: Session[]
  currentSession?: string
  studioPath: string
  name?: string
  problem?: string
}

/** By the `done` parameter. */
const notices = new Map([
  ['name', 'Your name is saved.'],
  ['password', 'Your password is changed, and your other sessions have ended.'],
  ['steps', 'Two-factor authentication is saved, and your other sessions have ended.'],
  ['remove-step', 'It is removed, and your other sessions have ended.'],
  ['end-sign-in', 'Signed out there.'],
  ['recovered', 'You used a recovery code. If a phone or passkey is lost, replace it now.'],
])

/** Links from the account page lead back to it. */
const BACK = { then: 'account' }

const ago = (time: number): string => formatDistanceToNow(time, { addSuffix: true })

function row(title: string, detail: string, action?: { href: string; text: string }): Html {
  return html`<li>
    <div><strong>${title}</strong> <small>${detail}</small></div>
    ${
      action &&
      html`<a href="${action.href}" aria-label="${action.text}: ${title}">${action.text}</a>`
    }
  </li>`
}

export function accountPage(visit: Navigation, account: Account): PlainPage {
  const { user, name = user.name, studioPath, problem } = account
  const notice = notices.get(visit.query('done'))
  return {
    heading: 'Your account',
    body: html`<p>${user.email}, ${user.role}. <a href="${studioPath}">Go to the Studio</a></p>
      ${notice && html`<p class="notice" role="status">${notice}</p>`} ${problemNote(problem)}
      <form method="post" action="${visit.href('account')}">
        <label for="name">Your name</label>
        <input id="name" name="name" autocomplete="name" maxlength="200" value="${name}" required />
        <button class="quiet">Save the name</button>
      </form>
      <h2>Password</h2>
      <a class="button quiet" href="${visit.href('password', BACK)}">Change your password</a>
      ${secondSteps(visit, account)} ${signIns(visit, account)}
      <form method="post" action="${visit.href('sign-out', { then: '', origin: '' })}">
        <button class="quiet">Sign out</button>
      </form>`,
  }
}

function secondSteps(visit: Navigation, { factors, recoveryCodesLeft }: Account): Html {
  const rows = factors.map(({ id, kind, name, createdAt, usedAt }) =>
    row(
      kind === 'passkey' ? `Passkey: ${name}` : name,
      `Added ${ago(createdAt)}${usedAt ? `, last used ${ago(usedAt)}` : ''}`,
      { href: visit.href('remove-step', { id }), text: 'Remove' },
    ),
  )
  const codes = row('Recovery codes', `${recoveryCodesLeft} left`, {
    href: visit.href('new-codes'),
    text: 'Renew',
  })
  return html`<h2>Two-factor authentication</h2>
    ${
      factors.length > 0
        ? html`<ul class="rows">
            ${rows} ${codes}
          </ul>`
        : html`<p>It is not set up, so your password alone opens your account.</p>`
    }
    <a class="button ${factors.length > 0 && 'quiet'}" href="${visit.href('add-step', BACK)}">
      Add a passkey or an app
    </a>`
}

function signIns(visit: Navigation, { sessions, currentSession }: Account): Html {
  const rows = sessions.map(({ id, userAgent, address, usedAt }) => {
    const isCurrent = id === currentSession
    const detail = [
      isCurrent ? 'This browser' : `Last used ${ago(usedAt)}`,
      address && `from ${address}`,
    ]
    const end = { href: visit.href('end-sign-in', { id }), text: 'End' }
    return row(
      describeBrowser(userAgent),
      detail.filter(Boolean).join(', '),
      isCurrent ? undefined : end,
    )
  })
  return html`<h2>Where you are signed in</h2>
    <ul class="rows">
      ${rows}
    </ul>
    ${sessions.length > 2 && html`<p><a href="${visit.href('end-sign-in')}">End all the others</a></p>`}`
}

export function passwordPage(visit: Navigation, user: User, problem?: string): PlainPage {
  return {
    heading: 'Change your password',
    body: html`<p>Changing it ends your other sessions.</p>
      ${problemNote(problem)}
      <form method="post">
        ${emailField(user.email, true)}
        ${passwordField('current', 'Current password', html`autocomplete="current-password"`)}
        ${newPasswordField('New password')}
        <button type="submit">Change the password</button>
      </form>
      <p><a href="${visit.destination}">Cancel</a></p>`,
  }
}

export interface Question {
  heading: string
  consequence: string
  action: string
}

export function questionPage(visit: Navigation, question: Question): PlainPage {
  return {
    heading: question.heading,
    body: html`<p>${question.consequence}</p>
      <form method="post"><button type="submit">${question.action}</button></form>
      <p><a href="${visit.href('account', { then: '' })}">Cancel</a></p>`,
  }
}
