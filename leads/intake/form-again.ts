import { html } from 'hono/html'
import { routes } from '@/model/routes'
import { pageResponse } from '@/platform/html-shell'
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

/**
 * The response to a browser without JavaScript whose message was refused: the form again, with all
 * that was typed. It is a plain page because it must work while the store is down.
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
    ${isFaulty && html`autofocus aria-invalid="true" aria-describedby="hint"`}`
    const type = { email: 'email', phone: 'tel' }[id as string] ?? 'text'
    // HTML drops a text area's first line break, which must not be the visitor's.
    // prettier-ignore
    const box = html`<textarea ${attributes} rows="8">\n${typed?.[id]}</textarea>`
    return html`<p>
      <label for="${id}">${fieldLabels[id]}${!rules[id].required && ' (optional)'}</label>
      ${id === 'message' ? box : html`<input ${attributes} type="${type}" value="${typed?.[id]}" />`}
      ${isFaulty && html`<b id="hint" class="problem">${fieldHint(id, fault.problem)}</b>`}
    </p>`
  }

  const form = html`<form method="post" action="/api/contact">
    ${contactFields.map(field)}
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
  const page = { heading, body, brand: name, home: routes.home }
  return pageResponse(page, refusal.status, refusal.headers)
}
