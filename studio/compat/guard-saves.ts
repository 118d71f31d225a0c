// Holds each save back while editing is paused, and pauses it when a save gets no answer.
// connection.ts says who needs it. Tests: guard-saves.test.ts; tests/studio/outage.test.ts.
import { ClientError, type HttpRequestEvent, type RequestHandler } from '@sanity/client'
import {
  BehaviorSubject,
  catchError,
  defer,
  filter,
  finalize,
  of,
  retry,
  switchMap,
  throwError,
  timeout,
  TimeoutError,
} from 'rxjs'
import { pauseEditing, whenResumed } from './connection'
import { isOutage } from './outage'
import { isStudioOpen, recoverSignIn } from './sign-in-state'

/** Each further attempt waits this much longer, so that a long text gets through a slow line. */
const PATIENCE_MILLISECONDS = 15_000

/** The number of saves that have not been answered. */
export const openSaves = new BehaviorSubject(0)

/** A document's revision is the id of the transaction that last changed it. */
export const ownRevisions = new Set<unknown>()

export const isSave = ({ body }: Parameters<RequestHandler>[0]): boolean =>
  Boolean(body?.transactionId)

export const guardSaves: RequestHandler = (request, send) => {
  if (!isSave(request)) return send(request)
  const { transactionId } = request.body
  // The client's own retries would not wait for the check of the document.
  const once = { ...request, maxRetries: 0 }
  let attempts = 0
  const attempt = defer(whenResumed).pipe(
    switchMap(() =>
      send(once).pipe(
        filter(({ type }) => type === 'response'),
        timeout({ first: ++attempts * PATIENCE_MILLISECONDS }),
      ),
    ),
  )
  return defer(() => {
    ownRevisions.add(transactionId)
    openSaves.next(openSaves.value + 1)
    return attempt.pipe(retry({ delay: beforeRetry }))
  }).pipe(
    // If an attempt was stored and only its response lost, the store refuses the next as a
    // duplicate. The Studio would then drop its unsaved text, so it is told that the save worked.
    catchError((error: unknown) =>
      isSavedAlready(error)
        ? of({ type: 'response', body: { transactionId, results: [] } } as HttpRequestEvent)
        : throwError(() => error),
    ),
    finalize(() => openSaves.next(openSaves.value - 1)),
  )
}

async function beforeRetry(error: unknown): Promise<void> {
  if (error instanceof TimeoutError || isOutage(error)) return pauseEditing()
  if (error instanceof ClientError && error.statusCode === 401 && isStudioOpen()) {
    return recoverSignIn()
  }
  throw error
}

function isSavedAlready(error: unknown): boolean {
  return (
    error instanceof ClientError &&
    error.details?.items?.[0]?.error?.type === 'transactionAlreadyExistsError'
  )
}
