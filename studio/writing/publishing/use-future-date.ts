import { useSyncExternalStore } from 'react'
import { isFuture } from '@/schemas/schedule'

function everySecond(tick: () => void): () => void {
  const timer = setInterval(tick, 1000)
  return () => clearInterval(timer)
}

/** Returns the document's date while it is in the future, and then undefined. */
export function useFutureDate(document: Record<string, unknown> | null): string | undefined {
  const date = document?.date
  return useSyncExternalStore(everySecond, () => (isFuture(date) ? date : undefined))
}
