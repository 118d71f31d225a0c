import { html } from 'hono/html'
import {
  contactFieldNames,
  contactFields,
  HONEYPOT,
  type ContactField,
} from '@/model/leads/contact-form'
import { routes } from '@/model/urls/routes'
import { pageResponse, type Html } from '@/platform/html-shell'
import { readFirm } from '@/content/firm'
import { FieldRefusal, type Refusal } from './refusal'
import { fieldHint } from '@/wording/field-hint'
import { translator } from '@/wording/translate'

/**
 * The response to a browser without JavaScript whose message was refused: the form again, with all
 * that was typed. It is a plain page because it must work while the store is down.
 */
export async function formAgain(
  typed: Record<string, string> | undefined,
  refusal: Refusal,
): Promise<Response> {
  const { name, email, palette, language, wording } = await readFirm()
  const t = translator(wording)
  const fault = refusal instanceof FieldRefusal ? refusal : undefined
  const kind = fault ? 'field' : 'oops'

  const field = (id: ContactField): unknown => {
    const { input, required } = contactFields[id]
    const isFaulty = fault?.field === id
    const attributes = html`id="${id}" name="${id}" ${required && 'required'}
    ${isFaulty && html`autofocus aria-invalid="true" aria-describedby="hint"`}`
    // HTML drops a text area's first line break, so one is added to protect the visitor's own.
    // prettier-ignore
    const box = html`<textarea ${attributes} rows="8">\n${typed?.[id]}</textarea>`
    return html`<p>
      <label for="${id}">${t(`field.${id}`)}${!required && ` ${t('field.optional')}`}</label>
      ${input === 'textarea' ? box : html`<input ${attributes} type="${input}" value="${typed?.[id]}" />`}
      ${isFaulty && html`<b id="hint" class="problem">${fieldHint(t, id, fault.problem)}</b>`}
    </p>`
  }

  const form = html`<form method="post" action="/api/contact">
    ${contactFieldNames.map(field)}
    ${['antispam', HONEYPOT, 'page', 'service'].map(
      (id) => html`<input type="hidden" name="${id}" value="${typed?.[id]}" />`,
    )}
    <button>${t('contact.send')}</button>
  </form>`

  const advice =
    fault || !email
      ? t(`contact.${kind}Text`)
      : t.parts<Html>('contact.emailInstead', {
          email,
          link: (inner) => html`<a href="mailto:${email}">${inner}</a>`,
        })
  const body = html`<p>${advice}</p>
    ${typed ? form : html`<p>${t('error.goBack')}</p>`}`
  const page = {
    heading: t(`contact.${kind}Heading`),
    body,
    brand: name,
    home: routes.home,
    palette,
    language,
  }
  return pageResponse(page, refusal.status, refusal.headers)
}
