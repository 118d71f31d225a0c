import { useSyncExternalStore } from 'react'
import { scheduledFor } from '@/schemas/schedule'

function everySecond(tick: () => void): () => void {
  const timer = setInterval(tick, 1000)
  return () => clearInterval(timer)
}

/** Returns an article's date while it is in the future, and then undefined. */
export function useFutureDate(document: Record<string, unknown> | null): string | undefined {
  return useSyncExternalStore(everySecond, () => scheduledFor(document))
}
