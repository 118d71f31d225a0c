import { html } from 'hono/html'
import { routes } from '@/model/routes'
import { readFirm } from '../firm'
import {
  contactFields,
  fieldHint,
  fieldLabels,
  HONEYPOT,
  notices,
  rules,
} from '@/model/contact-form'
import type { ContactField } from '@/model/contact-form'
import { FieldRefusal, type Refusal } from './refusal'

const DANGER = 'light-dark(#a82a1c, #ffa394)'
const ACCENT = 'light-dark(#0a6e60, #5fd9bd)'
const PAPER = 'light-dark(#f7f5ef, #0b181d)'
const CONTROL = 'border-radius:.5rem;font:inherit'
const INPUT = `${CONTROL};display:block;box-sizing:border-box;width:100%;padding:.6rem;border:1px solid #74858a`
const BUTTON = `${CONTROL};padding:.7rem 1.5rem;border:0;background:${ACCENT};color:${PAPER};font-weight:600`

/**
 * What a browser without JavaScript gets when its message was not taken: the form again, with all
 * that was typed. A route has no layout, and this must work while the store is down, so it is plain.
 */
export async function formAgain(
  typed: Record<string, string> | undefined,
  refusal: Refusal,
): Promise<Response> {
  const { name, email } = await readFirm()
  const fault = refusal instanceof FieldRefusal ? refusal : undefined
  const { heading, text } = fault ? notices.field : notices.oops

  const field = (id: ContactField): unknown => {
    const isFaulty = fault?.field === id
    const attributes = html`id="${id}" name="${id}" ${rules[id].required && 'required'}
    ${isFaulty && html`autofocus aria-invalid="true" aria-describedby="hint"`}
    style="${INPUT};${isFaulty && `border:2px solid ${DANGER};outline-color:${DANGER}`}"`
    const type = { email: 'email', phone: 'tel' }[id as string] ?? 'text'
    // HTML drops a text area's first line break, which must not be the visitor's.
    // prettier-ignore
    const box = html`<textarea ${attributes} rows="8">\n${typed?.[id]}</textarea>`
    return html`<p>
      <label for="${id}">${fieldLabels[id]}${!rules[id].required && ' (optional)'}</label>
      ${id === 'message' ? box : html`<input ${attributes} type="${type}" value="${typed?.[id]}" />`}
      ${isFaulty && html`<b id="hint" style="color:${DANGER}">${fieldHint(id, fault.problem)}</b>`}
    </p>`
  }

  const form = html`<form method="post" action="/api/contact">
    ${contactFields.map(field)}
    ${['antispam', HONEYPOT, 'page', 'service'].map(
      (id) => html`<input type="hidden" name="${id}" value="${typed?.[id]}" />`,
    )}
    <button style="${BUTTON}">Send message</button>
  </form>`

  const page = await html`<!doctype html>
    <html lang="en" style="color-scheme:light dark">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>${heading} | ${name}</title>
      </head>
      <body style="margin:0;background:${PAPER};font:16px/1.6 system-ui,sans-serif">
        <main style="max-width:36rem;margin:auto;padding:1.5rem">
          <a href="${routes.home}" style="color:${ACCENT};font-weight:600">${name}</a>
          <h1 style="font-family:georgia,serif;line-height:1.2">${heading}</h1>
          <p>
            ${
              fault || !email
                ? text
                : html`Please send an email to <a href="mailto:${email}">${email}</a> instead.`
            }
          </p>
          ${typed ? form : html`<p>Your browser’s Back button leads to what you typed.</p>`}
        </main>
      </body>
    </html>`
  const headers = { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-store' }
  return new Response(String(page), {
    status: refusal.status,
    headers: { ...headers, ...refusal.headers },
  })
}
