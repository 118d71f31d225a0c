import { ClientError, ServerError } from '@sanity/client'
import { of, throwError } from 'rxjs'
import { afterAll, expect, test, vi } from 'vitest'
import { retryRequests, warnOfUnsavedChanges } from './retry-requests'

vi.useFakeTimers()
vi.stubGlobal('window', new EventTarget())
afterAll(() => vi.useRealTimers().unstubAllGlobals())

const save = { method: 'POST', url: '/data/actions/production', body: { transactionId: 'one' } }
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
  ['a save', save],
])('%s is retried until the store answers', (_, request) => {
  const outcome = send(request, noNetwork, new ServerError(response(503)))
  vi.runAllTimers()
  expect(outcome).toEqual({ body: 'done' })
})

test('an upload is not retried, and nor is a request that the store refused', () => {
  expect(send({ method: 'POST', url: '/assets/images' }, noNetwork)).toEqual({ error: noNetwork })
  const error = new ClientError(response(403))
  expect(send(save, error)).toEqual({ error })
})

test('a save whose response was lost counts as saved', () => {
  const items = [{ error: { type: 'transactionAlreadyExistsError', description: 'Exists' } }]
  const error = { type: 'mutationError', description: 'Refused', items }
  const outcome = send(save, noNetwork, new ClientError(response(409, { error })))
  vi.runAllTimers()
  expect(outcome).toEqual({ body: { transactionId: 'one', results: [] } })
})

test('while a save waits, closing the tab asks first and the Studio is not told', () => {
  warnOfUnsavedChanges()
  const studio = vi.fn()
  window.addEventListener('beforeunload', studio)
  const closes = () => window.dispatchEvent(new Event('beforeunload', { cancelable: true }))
  send(save, noNetwork)
  expect([closes(), studio.mock.calls.length]).toEqual([false, 0])
  vi.runAllTimers()
  expect([closes(), studio.mock.calls.length]).toEqual([true, 1])
})
