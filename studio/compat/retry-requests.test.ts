import { ClientError, ServerError } from '@sanity/client'
import { of, throwError } from 'rxjs'
import { afterAll, expect, test, vi } from 'vitest'
import { retryRequests } from './retry-requests'

vi.useFakeTimers()
afterAll(() => vi.useRealTimers())

const response = (statusCode: number, body = {}) => ({ statusCode, body, headers: {} })
const noNetwork = Object.assign(new Error('No network'), { isNetworkError: true })

/** The request fails with each error in turn, and then succeeds. */
function send(request: object, ...errors: Error[]) {
  const outcome: { body?: unknown; error?: unknown } = {}
  const attempt = (): any => {
    const error = errors.shift()
    return error ? throwError(() => error) : of({ type: 'response', body: 'done' })
  }
  retryRequests(request as any, attempt, undefined as any).subscribe({
    next: (event: any) => (outcome.body = event.body),
    error: (error) => (outcome.error = error),
  })
  return outcome
}

test.each([
  ['a read', { url: '/data/doc/production/a' }],
  ['a long query', { method: 'POST', url: '/data/query/production' }],
])('%s is retried until the store answers', (_, request) => {
  const outcome = send(request, noNetwork, new ServerError(response(503)))
  vi.runAllTimers()
  expect(outcome).toEqual({ body: 'done' })
})

test('an upload is not retried, and nor is a request that the store refused', () => {
  expect(send({ method: 'POST', url: '/assets/images' }, noNetwork)).toEqual({ error: noNetwork })
  const error = new ClientError(response(403))
  expect(send({ url: '/data/doc/production/a' }, error)).toEqual({ error })
})
