// The unsent message, kept until the tab closes. It follows the visitor from page to page.
import { tabItem } from '@/platform/tab-storage'
import { contactFieldNames, type ContactField } from '@/model/leads/contact-form'
import { newIdempotencyKey } from './idempotency-key'

const stored = tabItem('contact-draft')

export type Draft = Partial<Record<ContactField, string>> & {
  /** The request's idempotency key. */
  key?: string
  /** The page that it was sent from, until a form has shown how that went. */
  sendingFrom?: string
  /** The service that `offered` is about. */
  service?: string
  /** The text that the site put in the message box when a service card or button was clicked. */
  offered?: string
  /** The other fields that a link filled in, with what it put there. */
  prefilled?: Partial<Record<ContactField, string>>
}

export function readDraft(): Draft {
  try {
    return { ...JSON.parse(stored.read() ?? '{}') }
  } catch {
    return {}
  }
}

export function updateDraft(changes: Draft): void {
  stored.write({ key: newIdempotencyKey(), ...readDraft(), ...changes })
}

/** The fields are stored as empty, so that Back does not bring a sent message into the form again. */
export function clearDraft(): void {
  stored.write(Object.fromEntries(contactFieldNames.map((name) => [name, ''])))
}
