import { routes } from '@/model/urls/routes'
import type { ContactValues, Lead } from '@/model/leads/lead'
import { contactFieldNames, contactFields } from '@/model/leads/contact-form'
import { isFormPost, looksLikeSpam, readField, readForm, readJson, type Body } from './body'
import { formAgain } from './form-again'
import { answerInJson, Refusal } from './refusal'
import { messageSource } from './source'
import {
  deliveriesFor,
  enforceRateLimit,
  leadId,
  orUnavailable,
  storeLead,
  type NewLead,
} from './store'
import { leadsClient } from '../client'
import { wakeOutbox } from '../delivery/wake'
import { searchAs } from './search-as'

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
  // With this header, another text under the same key corrects the stored one.
  const mayCorrect = key && request.headers.get('idempotency-replace') === 'true'
  const _id = leadId(key, mayCorrect ? {} : fields)
  enforceRateLimit(request, mayCorrect ? leadId(key, fields) : _id)
  const source = await messageSource(request, body)
  const lead = { _id, ...fields, source, deliveries: deliveriesFor(fields) }
  if (!(await storeLead(lead)) && mayCorrect) await orUnavailable(() => correct(lead))
}

/** Staff see a corrected message as new. They are mailed again only if a reply would go to another email address. */
async function correct(lead: NewLead): Promise<void> {
  const stored = await leadsClient().getDocument<Lead>(lead._id)
  const changed = contactFieldNames.filter((name) => stored?.[name] !== lead[name])
  if (!stored || changed.length === 0) return
  const isReaddressed = changed.includes('email')
  await leadsClient()
    .patch(lead._id)
    .set({
      ...Object.fromEntries(changed.map((name) => [name, lead[name]])),
      searchAs: searchAs(lead),
      status: stored.status === 'spam' ? 'spam' : lead.status,
      ...(isReaddressed &&
        stored.status !== 'spam' && {
          deliveries: lead.deliveries,
          mailedTo: [],
          correctedAt: new Date().toISOString(),
        }),
    })
    .unset(changed.filter((name) => !lead[name]))
    .commit()
  wakeOutbox()
}
