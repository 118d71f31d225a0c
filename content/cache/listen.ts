import type { MutationEvent, SanityClient, WelcomeEvent } from '@sanity/client'
import { defer, map, retry, timer, type Observable } from 'rxjs'
import { retryDelay } from '@/platform/job'

interface Options {
  longestDelay: number
  /** Also report drafts. */
  includeAllVersions?: boolean
  /**
   * `failures` counts those in a row. One alone is routine, because hosted Sanity closes every
   * listener after 30 minutes.
   */
  onLost?: (error: unknown, failures: number) => void
}

/**
 * Listens without end, and emits `welcome` for each new connection. It does its own reconnecting,
 * because the client tries every second for ever, even when told that it asks too often.
 */
export function keepListening(
  client: SanityClient,
  query: string,
  { longestDelay, onLost, ...options }: Options,
): Observable<WelcomeEvent | MutationEvent> {
  return defer(() =>
    client.listen(
      query,
      {},
      {
        events: ['welcome', 'mutation', 'reconnect'],
        includeResult: false,
        includeMutations: false,
        visibility: 'query',
        ...options,
      },
    ),
  ).pipe(
    map((event) => {
      if (event.type === 'reconnect') throw new Error('The connection ended')
      return event
    }),
    retry({
      resetOnSuccess: true,
      delay(error, failures) {
        onLost?.(error, failures)
        return timer(retryDelay(failures, longestDelay))
      },
    }),
  )
}
