import { html } from 'hono/html'
import {
  contactFieldNames,
  contactFields,
  fieldHint,
  HONEYPOT,
  notices,
  type ContactField,
} from '@/model/leads/contact-form'
import { routes } from '@/model/urls/routes'
import { pageResponse } from '@/platform/html-shell'
import { readFirm } from '@/content/firm'
import { FieldRefusal, type Refusal } from './refusal'

/**
 * The response to a browser without JavaScript whose message was refused: the form again, with all
 * that was typed. It is a plain page because it must work while the store is down.
 */
export async function formAgain(
  typed: Record<string, string> | undefined,
  refusal: Refusal,
): Promise<Response> {
  const { name, email, palette, language } = await readFirm()
  const fault = refusal instanceof FieldRefusal ? refusal : undefined
  const { heading, text } = fault ? notices.field : notices.oops

  const field = (id: ContactField): unknown => {
    const { label, input, required } = contactFields[id]
    const isFaulty = fault?.field === id
    const attributes = html`id="${id}" name="${id}" ${required && 'required'}
    ${isFaulty && html`autofocus aria-invalid="true" aria-describedby="hint"`}`
    // HTML drops a text area's first line break, so one is added to protect the visitor's own.
    // prettier-ignore
    const box = html`<textarea ${attributes} rows="8">\n${typed?.[id]}</textarea>`
    return html`<p>
      <label for="${id}">${label}${!required && ' (optional)'}</label>
      ${input === 'textarea' ? box : html`<input ${attributes} type="${input}" value="${typed?.[id]}" />`}
      ${isFaulty && html`<b id="hint" class="problem">${fieldHint(id, fault.problem)}</b>`}
    </p>`
  }

  const form = html`<form method="post" action="/api/contact">
    ${contactFieldNames.map(field)}
    ${['antispam', HONEYPOT, 'page', 'service'].map(
      (id) => html`<input type="hidden" name="${id}" value="${typed?.[id]}" />`,
    )}
    <button>Send message</button>
  </form>`

  const advice =
    fault || !email
      ? text
      : html`Please send an email to <a href="mailto:${email}">${email}</a> instead.`
  const body = html`<p>${advice}</p>
    ${typed ? form : html`<p>Your browser’s Back button leads to what you typed.</p>`}`
  const page = { heading, body, brand: name, home: routes.home, palette, language }
  return pageResponse(page, refusal.status, refusal.headers)
}
