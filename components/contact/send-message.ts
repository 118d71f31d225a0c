import { lastingFetch } from '@/components/ui/lasting-fetch'
import { contactFieldNames, type ContactField } from '@/model/leads/contact-form'
import { readDraft, updateDraft } from './draft'

export const CONTACT_API = '/api/contact'
/** Longer than the server's own time-out, so that the server's response arrives first. */
const TIMEOUT_MILLISECONDS = 25_000

export type Problems = Partial<Record<ContactField, string>>
export type Outcome = { is: 'sent' } | { is: 'failed' } | { is: 'invalid'; problems: Problems }

/** Sending again under the same idempotency key corrects the stored lead, and adds none. */
export async function sendMessage(form: HTMLFormElement): Promise<Outcome> {
  const fields = Object.fromEntries(new FormData(form) as Iterable<[string, string]>)
  const page = readDraft().sendingFrom ?? fields.page
  const { service } = readDraft()
  updateDraft({ ...fields, sendingFrom: page })
  try {
    const response = await lastingFetch(CONTACT_API, {
      method: 'POST',
      headers: {
        'Content-Type': 'application/json',
        'Idempotency-Key': readDraft().key!,
        'Idempotency-Replace': 'true',
      },
      // The form's specified payload includes these three state flags. The server ignores them.
      body: JSON.stringify({
        ...fields,
        page,
        service,
        loading: true,
        success: false,
        error: false,
      }),
      signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
    })
    const { error } = await response.json()
    if (response.ok && !error) return { is: 'sent' }
    const [, name, problem] = /^[^. ]*\.(\S+) (.*)/.exec(error) ?? []
    const field = contactFieldNames.find((known) => known === name)
    if (field) return { is: 'invalid', problems: { [field]: problem } }
  } catch {}
  return { is: 'failed' }
}
