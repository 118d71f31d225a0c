// Sanity's `listenQuery` does not fetch again when its listener has reconnected, so it misses what
// changed while the connection was down. It also ends at the first error.
import type { SanityClient } from '@sanity/client'
import { useEffect, useState } from 'react'
import { defer, delay, Observable, retry, startWith, tap, throttle } from 'rxjs'
import { useClient } from 'sanity'
import { CLIENT_OPTIONS } from '@/model/sanity'

const PAUSE_MILLISECONDS = 300
const RETRY_MILLISECONDS = 2000

export interface LiveQuery {
  query: string
  perspective: 'raw' | 'drafts' | 'published'
  /** The types of document whose changes can alter the result. */
  types: string[]
}

/** Emits when a document of these types changes, and when the connection drops or returns. */
export function changesTo(client: SanityClient, types: string[]): Observable<unknown> {
  return defer(() =>
    client.listen(
      '*[_type in $types]',
      { types },
      {
        events: ['welcome', 'mutation', 'reconnect'],
        includeResult: false,
        includeMutations: false,
        includeAllVersions: true,
        visibility: 'query',
      },
    ),
  ).pipe(retry({ delay: RETRY_MILLISECONDS }))
}

/**
 * Fetches now and after each change, and retries on errors. It sends one request at a time, so a
 * flood of changes neither keeps cancelling the request nor overloads the store.
 */
export function refetchOn<Result>(
  changes: Observable<unknown>,
  fetch: () => Observable<Result>,
  onError?: () => void,
): Observable<Result> {
  return new Observable((subscriber) => {
    const refresh = defer(fetch).pipe(
      tap({ next: (result) => subscriber.next(result), error: onError }),
      retry({ delay: RETRY_MILLISECONDS }),
      delay(PAUSE_MILLISECONDS),
    )
    const untilRefreshed = throttle(() => refresh, { leading: true, trailing: true })
    return changes.pipe(startWith(undefined), untilRefreshed).subscribe()
  })
}

export function observeQuery<Result>(
  client: SanityClient,
  { query, perspective, types }: LiveQuery,
): Observable<Result> {
  return refetchOn(changesTo(client, types), () =>
    client.observable.fetch<Result>(query, {}, { perspective }),
  )
}

/** Returns undefined until the first result. `query` must keep its identity between renders. */
export function useLiveQuery<Result>(query: LiveQuery): Result | undefined {
  const client = useClient(CLIENT_OPTIONS)
  const [result, setResult] = useState<Result>()
  useEffect(() => {
    const subscription = observeQuery<Result>(client, query).subscribe(setResult)
    return () => subscription.unsubscribe()
  }, [client, query])
  return result
}
