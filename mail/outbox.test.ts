import { map, NEVER, startWith, throwError, timer } from 'rxjs'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { lakeForTest } from '@/lake/testing/test-lake'
import type { Delivery } from '@/model/delivery'
import { startJob } from '@/server/jobs/scheduler'
import { outbox } from './outbox'

const HOUR = 60 * 60_000

const start = (client: any, send: any) =>
  startJob('outbox', outbox(client, { filter: 'true', path: 'deliveries.webhook', send }))

afterEach(() => void vi.useRealTimers())

async function runFor(milliseconds: number, client: any) {
  vi.useFakeTimers()
  const job = start(client, async () => {})
  await vi.advanceTimersByTimeAsync(milliseconds)
  await job.stop()
}

test('an idle outbox asks the store once an hour', async () => {
  const fetch = vi.fn(async () => ({ due: [], next: null }))
  await runFor(24 * HOUR, { fetch, listen: () => NEVER })
  expect(fetch).toHaveBeenCalledTimes(1 + 24)
})

test('a listener that is closed every half hour costs one query each time', async () => {
  const fetch = vi.fn(async () => ({ due: [], next: null }))
  const listen = vi.fn(() =>
    timer(HOUR / 2).pipe(
      map(() => ({ type: 'reconnect' })),
      startWith({ type: 'welcome' }),
    ),
  )
  await runFor(24 * HOUR, { fetch, listen })
  expect(listen).toHaveBeenCalledTimes(48)
  expect(fetch).toHaveBeenCalledTimes(1 + 48)
})

test('a store that refuses everything is asked less and less often', async () => {
  const fetch = vi.fn(() => Promise.reject('Over quota'))
  const listen = vi.fn(() => throwError(() => 'Over quota'))
  await runFor(HOUR, { fetch, listen })
  for (const request of [fetch, listen])
    expect(request.mock.calls.length).toSatisfy((count) => count > 12 && count < 50)
})

test('it wakes when a dead worker’s claim expires, and for what another writer queues', async () => {
  const { client } = await lakeForTest()
  const store = (_id: string, webhook: Delivery) =>
    client.createOrReplace({ _id, _type: 'lead', deliveries: { webhook } })
  await store('later', { state: 'pending', dueAt: new Date(Date.now() + HOUR).toISOString() })
  await store('claimed', { state: 'pending', dueAt: new Date(Date.now() + 2500).toISOString() })
  const sent: string[] = []
  onTestFinished(start(client, async ({ _id }) => void sent.push(_id)).stop)
  await expect.poll(() => sent).toEqual(['claimed'])
  await store('later', { state: 'pending' })
  await expect.poll(() => sent).toEqual(['claimed', 'later'])
})

test('a mail that is queued while an earlier one is being sent goes out too', async () => {
  const { client } = await lakeForTest()
  const queue = (text: string) =>
    client.createOrReplace({
      _id: 'a',
      _type: 'a',
      text,
      deliveries: { webhook: { state: 'pending' } },
    })
  await queue('first')
  const sent: string[] = []
  const send = async ({ text }) => void (sent.push(text) === 1 && (await queue('second')))
  onTestFinished(start(client, send).stop)
  await expect.poll(() => sent).toEqual(['first', 'second'])
})
