import { routes } from '@/model/routes'
import type { Lead } from '@/model/lead'
import { cleanLine, limits, rules } from '@/model/contact-form'
import { isFormPost, looksLikeSpam, readField, readForm, readJson, type Body } from './body'
import { formAgain } from './form-again'
import { answerInJson, Refusal } from './refusal'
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
    // A cached page can hold no key of its own, so the same message twice in a day is one lead.
    await takeMessage(request, typed, new Date().toISOString().slice(0, 10))
    return new Response(null, { status: 303, headers: { Location: `${routes.contact}/sent` } })
  } catch (error) {
    if (error instanceof Refusal) return formAgain(typed, error)
    throw error
  }
}

async function takeMessage(request: Request, body: Body, key: string | null): Promise<void> {
  const fields = {
    kind: 'contact',
    status: looksLikeSpam(body) ? 'spam' : 'new',
    name: readField(body, 'name', rules.name),
    email: readField(body, 'email', rules.email),
    company: readField(body, 'company', rules.company) || undefined,
    phone: readField(body, 'phone', rules.phone) || undefined,
    message: readField(body, 'message', rules.message),
  } as const
  const _id = leadId(key, fields)
  enforceRateLimit(request, _id)
  const source = sourceOf(request, body)
  await storeLead({ _id, ...fields, source, deliveries: deliveriesFor(fields) })
}

/** The visitor cannot mend these, so one that is odd is cut or dropped and refuses nothing. */
function sourceOf({ headers }: Request, body: Body): Lead['source'] {
  const line = (value: unknown): string | undefined =>
    (typeof value === 'string' && cleanLine(value.slice(0, limits.line))) || undefined
  const page = line(body.page ?? URL.parse(headers.get('referer') ?? '')?.pathname)
  return { page: page?.match(/^\/(?![/\\])[^?#\s]*/)?.[0], service: line(body.service) }
}
