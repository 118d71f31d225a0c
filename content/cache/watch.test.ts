import { throwError } from 'rxjs'
import { expect, test, vi } from 'vitest'
import { startJob } from '@/server/jobs/scheduler'
import { watchContent } from './watch'

const listen = vi.hoisted(() => vi.fn())
vi.mock('../client', () => ({ contentClient: () => ({ listen }) }))
vi.mock('@/config/log')

test('a listener that is refused is tried again soon, and then only once a minute', async () => {
  vi.useFakeTimers()
  listen.mockReturnValue(throwError(() => new Error('Unauthorized')))
  startJob('watch', watchContent())
  await vi.advanceTimersByTimeAsync(3000)
  expect(listen).toHaveBeenCalledTimes(3)
  await vi.advanceTimersByTimeAsync(60_000)
  listen.mockClear()
  await vi.advanceTimersByTimeAsync(3_600_000)
  expect(listen).toHaveBeenCalledTimes(60)
  vi.useRealTimers()
})
