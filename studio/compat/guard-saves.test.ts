import { ClientError, ServerError } from '@sanity/client'
import { NEVER, of, throwError } from 'rxjs'
import { afterAll, beforeEach, expect, test, vi } from 'vitest'
import { connection, openDocuments } from './connection'
import { guardSaves } from './guard-saves'
import { setAsideEdits } from './set-aside'

vi.useFakeTimers()
vi.stubGlobal('sessionStorage', { setItem() {} })
afterAll(() => vi.useRealTimers().unstubAllGlobals())

const response = (statusCode: number, body = {}) => ({ statusCode, body, headers: {} })
const noNetwork = Object.assign(new Error('No network'), { isNetworkError: true })
const edits = [{ field: 'title', seen: ['Old'], mine: 'New' }]
const unsaved = { id: 'a', type: 'article', edits, mayRepeat: true }
const isOutdated = vi.fn<() => Promise<boolean>>()

beforeEach(() => {
  isOutdated.mockReset().mockResolvedValue(false)
  connection.next('up')
  openDocuments.next([{ unsaved, isListening: true, isOutdated }])
})

/** The save meets each failure in turn, and then succeeds. */
function save(...failures: (Error | 'silence')[]) {
  const outcome: { attempts: number; body?: unknown; error?: unknown } = { attempts: 0 }
  const attempt = (): any => {
    const failure = failures[outcome.attempts++]
    if (failure === 'silence') return NEVER
    return failure ? throwError(() => failure) : of({ type: 'response', body: 'done' })
  }
  guardSaves({ body: { transactionId: 'one' } } as any, attempt, undefined as any).subscribe({
    next: (event: any) => (outcome.body = event.body),
    error: (error) => (outcome.error = error),
  })
  return outcome
}

test.each([noNetwork, new ServerError(response(503)), 'silence' as const])(
  'after “%s”, editing pauses and the save waits until the store has been asked',
  async (failure) => {
    isOutdated.mockRejectedValue(noNetwork)
    const outcome = save(failure)
    await vi.advanceTimersByTimeAsync(60_000)
    expect([connection.value, outcome]).toEqual(['lost', { attempts: 1 }])
    isOutdated.mockResolvedValue(false)
    await vi.runAllTimersAsync()
    expect([connection.value, outcome]).toEqual(['up', { attempts: 2, body: 'done' }])
  },
)

test('no save is sent to a document that has changed, and its edits are set aside', async () => {
  isOutdated.mockResolvedValue(true)
  const waiting = save(noNetwork)
  await vi.runAllTimersAsync()
  const later = save()
  await vi.runAllTimersAsync()
  expect([waiting, later]).toEqual([{ attempts: 1 }, { attempts: 0 }])
  expect([connection.value, setAsideEdits.value]).toEqual(['outdated', [unsaved]])
})

test('a save that the store refused is not repeated', async () => {
  const error = new ClientError(response(403))
  const outcome = save(error)
  await vi.runAllTimersAsync()
  expect(outcome).toEqual({ attempts: 1, error })
})

test('a save whose response was lost counts as saved', async () => {
  const items = [{ error: { type: 'transactionAlreadyExistsError', description: 'Exists' } }]
  const error = { type: 'mutationError', description: 'Refused', items }
  const outcome = save(noNetwork, new ClientError(response(409, { error })))
  await vi.runAllTimersAsync()
  expect(outcome.body).toEqual({ transactionId: 'one', results: [] })
})
