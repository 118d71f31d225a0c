// For a writer who types while the site restarts or the connection drops. The Studio would show a
// failed read as a fault in the document, and take the form off the screen after a failed save.
// Tests: retry-requests.test.ts; tests/studio/outage.test.ts.
import {
  ClientError,
  ServerError,
  type HttpRequestEvent,
  type RequestHandler,
} from '@sanity/client'
import { catchError, defer, finalize, NEVER, of, retry, switchMap, throwError, timer } from 'rxjs'
import { OUTAGE_STATUSES, RETRY_MILLISECONDS } from './outage'
import { isLeaving, isStudioOpen, recoverSignIn } from './sign-in-state'
import { maySignOut, unsavedChecks } from './sign-out'

/** Saves that have not been answered, and those of them that have failed once. */
const openSaves = new Set<unknown>()
const waitingSaves = new Set<unknown>()
unsavedChecks.add(() => openSaves.size > 0)

/** Retries each request that is safe to repeat until the store answers, or a sign-in is renewed. */
export const retryRequests: RequestHandler = (request, send) => {
  const { method = 'GET', url, body } = request
  if (url.includes('/auth/logout')) {
    return defer(maySignOut).pipe(switchMap((may) => (may ? send(request) : NEVER)))
  }
  const transactionId: unknown = body?.transactionId
  const isRepeatable = ['GET', 'PUT'].includes(method) || url.includes('/data/query/')
  const survivesOutage = isRepeatable || Boolean(transactionId)

  // The client's own retries back off, which would delay saving once the store is back.
  const once = survivesOutage ? { ...request, maxRetries: 0 } : request
  return defer(() => {
    if (transactionId) openSaves.add(transactionId)
    return send(once)
  }).pipe(
    retry({
      delay(error: unknown) {
        // Any request that got a 401 can be repeated, since it was not carried out.
        const needsSignIn =
          error instanceof ClientError && error.statusCode === 401 && isStudioOpen()
        if (!needsSignIn && !(survivesOutage && isOutage(error))) return throwError(() => error)
        if (transactionId) waitingSaves.add(transactionId)
        return needsSignIn ? recoverSignIn() : timer(RETRY_MILLISECONDS)
      },
    }),
    // If the first attempt was stored and only its response lost, the store refuses the retry as a
    // duplicate. The Studio would then drop its unsaved text, so it is told that the save worked.
    catchError((error: unknown) =>
      isSavedAlready(error)
        ? of({ type: 'response', body: { transactionId, results: [] } } as HttpRequestEvent)
        : throwError(() => error),
    ),
    finalize(() => [openSaves, waitingSaves].forEach((saves) => saves.delete(transactionId))),
  )
}

/** Makes the browser ask before closing the tab. Call it before the Studio adds its listeners. */
export function warnOfUnsavedChanges(): void {
  window.addEventListener('beforeunload', (event) => {
    if (waitingSaves.size === 0 || isLeaving) return
    event.preventDefault()
    // The Studio's own listener would write to its closed socket, and crash if the writer stays.
    event.stopImmediatePropagation()
  })
}

function isOutage(error: unknown): boolean {
  if (error instanceof ServerError) return OUTAGE_STATUSES.includes(error.statusCode)
  const { isNetworkError, code } = error as { isNetworkError?: boolean; code?: unknown }
  return Boolean(isNetworkError) || /TIMEDOUT$/.test(String(code))
}

function isSavedAlready(error: unknown): boolean {
  return (
    error instanceof ClientError &&
    error.details?.items?.[0]?.error?.type === 'transactionAlreadyExistsError'
  )
}
