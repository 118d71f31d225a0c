import type { QueryParams, SanityClient } from '@sanity/client'
import { useEffect, useState } from 'react'
import { asyncScheduler, retry, switchMap, throttleTime, type Observable } from 'rxjs'
import { useClient } from 'sanity'
import { CLIENT_OPTIONS } from '@/schemas/client-options'

export interface LiveQuery {
  query: string
  params?: QueryParams
  perspective: 'raw' | 'drafts' | 'published'
  /** The types of document whose changes can alter the result. */
  types: string[]
}

/** Asks again after each change and each reconnection, and outlasts a restart of the server. */
export function observeQuery<Result>(
  client: SanityClient,
  { query, params = {}, perspective, types }: LiveQuery,
): Observable<Result> {
  return client
    .listen(
      '*[_type in $types]',
      { types },
      {
        events: ['welcome', 'mutation'],
        includeResult: false,
        includeAllVersions: perspective !== 'published',
        visibility: 'query',
      },
    )
    .pipe(
      throttleTime(1000, asyncScheduler, { leading: true, trailing: true }),
      switchMap(() => client.observable.fetch<Result>(query, params, { perspective })),
      retry({ delay: 2000 }),
    )
}

/** Undefined until the first answer. `query` must keep its identity between renders. */
export function useLiveQuery<Result>(query: LiveQuery): Result | undefined {
  const client = useClient(CLIENT_OPTIONS)
  const [result, setResult] = useState<Result>()
  useEffect(() => {
    const subscription = observeQuery<Result>(client, query).subscribe(setResult)
    return () => subscription.unsubscribe()
  }, [client, query])
  return result
}
