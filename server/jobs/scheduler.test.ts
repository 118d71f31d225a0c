import { Subject } from 'rxjs'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { log } from '@/config/log'
import { startJob } from './scheduler'

vi.mock('@/config/log')
beforeEach(() => void vi.useFakeTimers({ now: 0 }))
afterEach(() => void vi.useRealTimers())

test('wake-ups during a run cause one more run, and never two at once', async () => {
  const wakeUps = new Subject()
  const starts = []
  const run = async () => {
    starts.push(Date.now())
    await new Promise((resolve) => setTimeout(resolve, 5000))
    return Infinity
  }
  onTestFinished(startJob('slow', { run, wakeUps }).stop)
  wakeUps.next(1)
  wakeUps.next(2)
  await vi.advanceTimersByTimeAsync(60_000)
  expect(starts.map((time) => Math.round(time / 1000))).toEqual([0, 5])
})

test('a job that fails is retried less and less often, and logged once without a lead’s words', async () => {
  const starts = []
  const run = async () => {
    starts.push(Date.now() / 1000)
    throw Object.assign(new Error('Una’s message'), { statusCode: 500 })
  }
  onTestFinished(startJob('leads', { run, handlesLeads: true, longestRetryDelay: 4000 }).stop)
  await vi.advanceTimersByTimeAsync(12_000)
  expect(starts).toEqual([0, 1, 3, 7, 11])
  expect(log).toHaveBeenCalledOnce()
  expect(JSON.stringify(vi.mocked(log).mock.calls)).not.toContain('Una')
})

test('a job runs soon after the machine wakes from a sleep that passed its time', async () => {
  const run = vi.fn(async () => Date.now() + 86_400_000)
  const job = startJob('daily', { run })
  await job.firstRun
  vi.setSystemTime(2 * 86_400_000)
  await vi.advanceTimersByTimeAsync(10_000)
  expect(run).toHaveBeenCalledTimes(2)
  await job.stop()
  expect(vi.getTimerCount()).toBe(0)
})
