// The calculator's state, kept in session storage until the tab closes.
import { useSyncExternalStore } from 'react'
import { readSavedVisit } from '@/calculator/saved-visit'
import { newVisit, reduceVisit, type Action, type Visit } from '@/calculator/visit'
import { newIdempotencyKey } from '@/components/contact/idempotency-key'

const STORAGE_KEY = 'calculator-visit'
const ON_SERVER = newVisit('')

const listeners = new Set<() => void>()
let current: Visit | undefined

export function useVisit(): Visit {
  return useSyncExternalStore(subscribe, currentVisit, () => ON_SERVER)
}

export function dispatch(action: Action): void {
  current = reduceVisit(currentVisit(), action)
  // Where storage is blocked or full, the visit lasts until a reload.
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(current))
  } catch {}
  for (const listener of listeners) listener()
}

export function currentVisit(): Visit {
  try {
    current ??= readSavedVisit(sessionStorage.getItem(STORAGE_KEY) ?? '')
  } catch {}
  return (current ??= newVisit(newIdempotencyKey()))
}

export function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}
