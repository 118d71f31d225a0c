// The calculator's state, kept in session storage until the tab closes.
import { useSyncExternalStore } from 'react'
import { readSavedVisit } from '@/calculator/saved-visit'
import { newVisit, reduceVisit, type Action, type Visit } from '@/calculator/visit'
import { newIdempotencyKey } from '@/components/contact/idempotency-key'
import { tabItem } from '@/platform/tab-storage'

const stored = tabItem('calculator-visit')
const ON_SERVER = newVisit('')

const listeners = new Set<() => void>()
let current: Visit | undefined

export function useVisit(): Visit {
  return useSyncExternalStore(subscribe, currentVisit, () => ON_SERVER)
}

export function dispatch(action: Action): void {
  const visit = reduceVisit(currentVisit(), action)
  stored.write(visit)
  show(visit)
}

export function currentVisit(): Visit {
  return (current ??= savedVisit() ?? newVisit(newIdempotencyKey()))
}

/**
 * Reloads the state after Back, since the browser may restore this page after a later one changed
 * the answers.
 */
export function followLaterPages(): () => void {
  const onPageShow = ({ persisted }: PageTransitionEvent): void => {
    if (persisted && stored.read() !== JSON.stringify(current)) show(savedVisit() ?? currentVisit())
  }
  addEventListener('pageshow', onPageShow)
  return () => removeEventListener('pageshow', onPageShow)
}

export function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

function savedVisit(): Visit | undefined {
  return readSavedVisit(stored.read() ?? '')
}

function show(visit: Visit): void {
  current = visit
  for (const listener of listeners) listener()
}
