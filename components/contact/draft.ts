// The unsent message, kept until the tab closes. It follows the visitor from page to page.
import type { ContactField } from '@/model/contact-form'
import { newIdempotencyKey } from './idempotency-key'

const STORAGE_KEY = 'contact-draft'

export type Draft = Partial<Record<ContactField, string>> & {
  /** The request's idempotency key. */
  key?: string
  service?: string
  /** The text that the site put in the message box when a service card or button was clicked. */
  offered?: string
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
  inMemory = { ...readDraft(), ...changes }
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

export function draftKey(): string {
  const key = readDraft().key ?? newIdempotencyKey()
  updateDraft({ key })
  return key
}
