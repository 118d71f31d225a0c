import { routes } from '@/model/urls/routes'
import type { ContactValues } from '@/model/leads/lead'
import { contactFieldNames, contactFields } from '@/model/leads/contact-form'
import { isFormPost, looksLikeSpam, readField, readForm, readJson, type Body } from './body'
import { formAgain } from './form-again'
import { answerInJson, Refusal } from './refusal'
import { messageSource } from './source'
import { deliveriesFor, enforceRateLimit, leadId, storeLead } from './store'

/** POST /api/contact: JSON from the form's script, or the form itself when no script runs. */
export async function answerContact(request: Request): Promise<Response> {
  if (isFormPost(request)) return answerForm(request)
  const key = request.headers.get('idempotency-key')
  return answerInJson(async () => takeMessage(request, await readJson(request), key))
}

async function answerForm(request: Request): Promise<Response> {
  let typed: Record<string, string> | undefined
  try {
    typed = await readForm(request)
    // A cached page cannot hold an idempotency key, so the date serves as one.
    await takeMessage(request, typed, new Date().toISOString().slice(0, 10))
    return new Response(null, { status: 303, headers: { Location: routes.contactSent } })
  } catch (error) {
    if (error instanceof Refusal) return formAgain(typed, error)
    throw error
  }
}

async function takeMessage(request: Request, body: Body, key: string | null): Promise<void> {
  const values = contactFieldNames.map((name) => [
    name,
    readField(body, name, contactFields[name]) || undefined,
  ])
  const fields = {
    kind: 'contact',
    status: looksLikeSpam(body) ? 'spam' : 'new',
    ...(Object.fromEntries(values) as ContactValues),
  } as const
  const _id = leadId(key, fields)
  enforceRateLimit(request, _id)
  const source = await messageSource(request, body)
  await storeLead({ _id, ...fields, source, deliveries: deliveriesFor(fields) })
}
