import { afterAll, expect, test, vi } from 'vitest'
import { afterFailure, MAX_ATTEMPTS } from './attempt'

vi.useFakeTimers({ now: 0 })
afterAll(() => vi.useRealTimers())

const secondsAfter = (attempts: number) =>
  Date.parse(afterFailure(attempts, new Error('down')).dueAt!) / 1000

test('retries back off from two seconds to half an hour, and end after about three days', () => {
  expect([1, 2, 3, 10, 11, 100].map(secondsAfter)).toEqual([2, 4, 8, 1024, 1800, 1800])
  const waits = Array.from({ length: MAX_ATTEMPTS - 1 }, (_, at) => secondsAfter(at + 1))
  expect(waits.reduce((sum, wait) => sum + wait) / 86_400).toBeCloseTo(3, 0)
  expect(afterFailure(MAX_ATTEMPTS, new Error('down'))).toMatchObject({
    state: 'failed',
    reason: 'down',
  })
})
