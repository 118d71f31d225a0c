import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { forgetHealth, storeWorks } from './health'

const fetch = vi.hoisted(() => vi.fn())
vi.mock('./client', () => ({ contentClient: () => ({ withConfig: () => ({ fetch }) }) }))
vi.mock('@/config/runtime', () => ({ settings: () => ({ hosted: {} }) }))

beforeEach(() => {
  vi.useFakeTimers()
  fetch.mockReset().mockResolvedValue(1)
  forgetHealth()
})
afterEach(() => void vi.useRealTimers())

test('hosted Sanity is asked four times an hour, however often health is checked', async () => {
  for (let second = 0; second < 3600; second += 10) {
    expect(await Promise.all([storeWorks(), storeWorks()])).toEqual([true, true])
    vi.advanceTimersByTime(10_000)
  }
  expect(fetch).toHaveBeenCalledTimes(4)
})

test('a failure is kept for seconds only', async () => {
  fetch.mockRejectedValueOnce(new Error('Down'))
  expect([await storeWorks(), await storeWorks()]).toEqual([false, false])
  vi.advanceTimersByTime(5000)
  expect(await storeWorks()).toBe(true)
})
