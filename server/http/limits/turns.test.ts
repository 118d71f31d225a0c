import { EventEmitter } from 'node:events'
import type { ServerResponse } from 'node:http'
import { performance } from 'node:perf_hooks'
import { setImmediate as nextRound } from 'node:timers/promises'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { limits } from './anonymous-limits'
import { Pacer } from './pacer'
import { Turns } from './turns'

vi.mock('node:timers/promises', async (original) => ({
  ...(await original<object>()),
  setTimeout: (delay: number) => new Promise((resolve) => setTimeout(resolve, delay)),
}))
const work = (active: number, utilization: number) =>
  vi.spyOn(performance, 'eventLoopUtilization').mockReturnValue({ active, idle: 0, utilization })

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  work(0, 0)
})
afterEach(() => void vi.useRealTimers().restoreAllMocks())

async function pass(milliseconds = 0) {
  await vi.advanceTimersByTimeAsync(milliseconds)
  for (let round = 0; round < 3; round++) await nextRound()
}

/** A request's name is its client's letter and a number. */
function queue(...names: string[]) {
  const turns = new Turns()
  const started: string[] = []
  const requests = names.map((name) => {
    const response = Object.assign(new EventEmitter(), { writableEnded: false })
    let settle = () => {}
    void turns.run(name[0]!, response as unknown as ServerResponse, () => {
      started.push(name)
      return new Promise((resolve) => (settle = resolve))
    })
    const end = (writableEnded: boolean) => {
      Object.assign(response, { writableEnded }).emit('close')
      settle()
      return pass()
    }
    return { answer: () => end(true), hangUp: () => end(false) }
  })
  return { started, requests }
}

test('a client’s pages are rendered one at a time, in order', async () => {
  const { started, requests } = queue('a1', 'a2', 'a3')
  expect(started).toEqual(['a1'])
  await requests[0]!.answer()
  expect(started).toEqual(['a1', 'a2'])
})

test('another client does not wait, and meanwhile the first rests as long as it has worked', async () => {
  work(80, 1)
  const { started, requests } = queue('a1', 'a2', 'b1')
  await requests[0]!.answer()
  await pass(79)
  expect(started).toEqual(['a1', 'b1'])
  await pass(1)
  expect(started).toEqual(['a1', 'b1', 'a2'])
})

test('a request that waits for something else holds its client up for one turn only', async () => {
  const { started } = queue('a1', 'a2')
  await pass(limits.turnMilliseconds)
  expect(started).toEqual(['a1', 'a2'])
})

test('on a busy server a slow request keeps its turn for up to a second', async () => {
  work(250, 1)
  const { started } = queue('a1', 'a2')
  await pass(999)
  expect(started).toEqual(['a1'])
  await pass(1)
  expect(started).toEqual(['a1', 'a2'])
})

test('hanging up drops a waiting request, and gains no turn during a render', async () => {
  const { started, requests } = queue('a1', 'a2', 'a3')
  await requests[1]!.hangUp()
  await requests[0]!.hangUp()
  expect(started).toEqual(['a1'])
  await pass(limits.turnMilliseconds)
  expect(started).toEqual(['a1', 'a3'])
})

test('a round of the event loop starts four requests of each client, and none that was abandoned', async () => {
  const pacer = new Pacer()
  let started = ''
  const responses = [...'aaaaaaaaaab'].map((client) => {
    const response = { destroyed: false }
    pacer.run(client, response as ServerResponse, () => (started += client))
    return response
  })
  responses[9]!.destroyed = true
  for (const expected of ['aaaab', 'aaaabaaaa', 'aaaabaaaaa', 'aaaabaaaaa']) {
    expect(started).toBe(expected)
    await nextRound()
  }
})
