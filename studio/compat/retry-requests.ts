import {
  ClientError,
  ServerError,
  type HttpRequestEvent,
  type RequestHandler,
} from '@sanity/client'
import { catchError, defer, finalize, of, retry, throwError, timer } from 'rxjs'
import { AWAY_STATUSES, RETRY_MILLISECONDS } from './outage'

const waitingSaves = new Set<unknown>()

/**
 * Makes each request that is safe to repeat wait for the store. Left to itself, the Studio shows
 * a failed read as a fault in the document, and a failed save takes the form off the screen.
 */
export const patientRequests: RequestHandler = (request, send) => {
  const { method = 'GET', url, body } = request
  const transactionId: unknown = body?.transactionId
  const isRepeatable = ['GET', 'PUT'].includes(method) || url.includes('/data/query/')
  if (!isRepeatable && !transactionId) return send(request)

  // The client's own attempts grow further and further apart.
  const once = { ...request, maxRetries: 0 }
  return defer(() => send(once)).pipe(
    retry({
      delay(error: unknown) {
        if (!isAway(error)) return throwError(() => error)
        if (transactionId) waitingSaves.add(transactionId)
        return timer(RETRY_MILLISECONDS)
      },
    }),
    // Only the answer was lost. The Studio would take the refusal as a reason to drop its typing.
    catchError((error: unknown) =>
      isSavedAlready(error)
        ? of({ type: 'response', body: { transactionId, results: [] } } as HttpRequestEvent)
        : throwError(() => error),
    ),
    finalize(() => waitingSaves.delete(transactionId)),
  )
}

/** Has the browser ask before it closes the tab. Call it before the Studio adds its own listeners. */
export function holdTabForSaves(): void {
  window.addEventListener('beforeunload', (event) => {
    if (waitingSaves.size === 0) return
    event.preventDefault()
    // The Studio would say goodbye over its dead socket, and crash under a writer who stays.
    event.stopImmediatePropagation()
  })
}

function isAway(error: unknown): boolean {
  if (error instanceof ServerError) return AWAY_STATUSES.includes(error.statusCode)
  const { isNetworkError, code } = error as { isNetworkError?: boolean; code?: unknown }
  return Boolean(isNetworkError) || /TIMEDOUT$/.test(String(code))
}

function isSavedAlready(error: unknown): boolean {
  return (
    error instanceof ClientError &&
    error.details?.items?.[0]?.error?.type === 'transactionAlreadyExistsError'
  )
}
