import { publishedContent } from '@/content/content'
import { parseDocumentHref } from '@/model/addressed-types'
import { routes } from '@/model/routes'
import type { ContactValues, Lead } from '@/model/lead'
import { cleanLine, contactFieldNames, contactFields, limits } from '@/model/contact-form'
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
  const source = await sourceOf(request, body)
  await storeLead({ _id, ...fields, source, deliveries: deliveriesFor(fields) })
}

/** The visitor cannot correct these hidden fields, so a bad value is shortened or dropped, not refused. */
async function sourceOf({ headers }: Request, body: Body): Promise<Lead['source']> {
  const line = (value: unknown): string | undefined =>
    (typeof value === 'string' && cleanLine(value.slice(0, limits.line))) || undefined
  const typed = line(body.page ?? URL.parse(headers.get('referer') ?? '')?.pathname)
  const page = typed?.match(/^\/(?![/\\])[^?#\s]*/)?.[0]
  return { page, service: line(body.service) ?? line(await serviceAt(page)) }
}

/** The service whose own page this is. A lead is worth storing without it. */
async function serviceAt(href = ''): Promise<string | undefined> {
  const address = parseDocumentHref(href)
  if (address?.type !== 'service') return undefined
  const services = await publishedContent.catalog('service').catch(() => undefined)
  return services?.at(address.path)?.title
}
