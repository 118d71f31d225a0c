// For someone who works while the site restarts, the connection drops or their session expires.
// The Studio would show a failed read as a fault in the document.
// Tests: retry-requests.test.ts; tests/studio/outage.test.ts.
import { ClientError, type RequestHandler } from '@sanity/client'
import { defer, NEVER, retry, switchMap, throwError, timer } from 'rxjs'
import { guardSaves, isSave } from './guard-saves'
import { isOutage, RETRY_MILLISECONDS } from './outage'
import { isStudioOpen, recoverSignIn } from './sign-in-state'
import { maySignOut } from './sign-out'

/** Retries each request that is safe to repeat until the store answers, or a session is renewed. */
export const retryRequests: RequestHandler = (request, send, client) => {
  if (isSave(request)) return guardSaves(request, send, client)
  const { method = 'GET', url } = request
  if (url.includes('/auth/logout')) {
    return defer(maySignOut).pipe(switchMap((may) => (may ? send(request) : NEVER)))
  }
  const isRepeatable = ['GET', 'PUT'].includes(method) || url.includes('/data/query/')

  // The client's own retries back off, which would be slow to notice that the store is back.
  const once = isRepeatable ? { ...request, maxRetries: 0 } : request
  return defer(() => send(once)).pipe(
    retry({
      delay(error: unknown) {
        // Any request that got a 401 can be repeated, since it was not carried out.
        if (error instanceof ClientError && error.statusCode === 401 && isStudioOpen()) {
          return recoverSignIn()
        }
        return isRepeatable && isOutage(error) ? timer(RETRY_MILLISECONDS) : throwError(() => error)
      },
    }),
  )
}
