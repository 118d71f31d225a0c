// The unsent message, kept until the tab closes. It follows the visitor from page to page.
import type { ContactField } from '@/model/contact-form'
import { newIdempotencyKey } from './idempotency-key'

const STORAGE_KEY = 'contact-draft'

export type Draft = Partial<Record<ContactField, string>> & {
  /** The request's idempotency key. */
  key?: string
  /** The service that `offered` is about. */
  service?: string
  /** The text that the site put in the message box when a service card or button was clicked. */
  offered?: string
  /** The other fields that a link filled in, with what it put there. */
  prefilled?: Partial<Record<ContactField, string>>
}

/** A copy for browsers whose storage is blocked or full. */
let inMemory: Draft | undefined

export function readDraft(): Draft {
  try {
    return (inMemory ??= { ...JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{}') })
  } catch {
    return {}
  }
}

export function updateDraft(changes: Draft): void {
  inMemory = { key: newIdempotencyKey(), ...readDraft(), ...changes }
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(inMemory))
  } catch {}
}

export function clearDraft(): void {
  inMemory = {}
  try {
    sessionStorage.removeItem(STORAGE_KEY)
  } catch {}
}

/** A card's service counts only while the message still holds the card's sentence. */
export function serviceOf(message: string): string | undefined {
  const { offered, service } = readDraft()
  const sentence = offered?.replace(/[\p{P}\s]+$/u, '')
  return sentence && message.includes(sentence) ? service : undefined
}
