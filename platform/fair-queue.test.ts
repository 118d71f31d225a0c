import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { FairQueue, QueueFullError } from './fair-queue'

/** Sends all the jobs at once. A job's client is the first letter of its name. */
async function outcomeOf(maxWaiting: number, names: string) {
  const queue = new FairQueue(maxWaiting)
  const [ran, refused] = [[], []]
  let running = 0
  const job = async (name) => {
    expect(++running).toBe(1)
    await setImmediate()
    running--
    ran.push(name)
  }
  await Promise.all(
    names
      .split(' ')
      .map((name) =>
        queue
          .run(name[0], () => job(name))
          .catch((error) =>
            error instanceof QueueFullError ? refused.push(name) : ran.push(error),
          ),
      ),
  )
  return [ran.join(' '), refused.join(' ')]
}

test('jobs run one at a time, and clients take turns', async () => {
  expect(await outcomeOf(10, 'a1 a2 a3 a4 b1 b2 c1')).toEqual(['a1 a2 b1 c1 a3 b2 a4', ''])
})

test('a full queue refuses the client who has the most waiting, or else the latest', async () => {
  expect(await outcomeOf(3, 'a1 a2 a3 a4 a5 b1')).toEqual(['a1 a2 b1 a3', 'a5 a4'])
  expect(await outcomeOf(2, 'a1 b1 c1 d1')).toEqual(['a1 b1 c1', 'd1'])
})

test('a job that fails does not hold up the next', async () => {
  const queue = new FairQueue(1)
  const jobs = [() => Promise.reject(new Error('Broken')), async () => 'done']
  expect(await Promise.allSettled(jobs.map((job) => queue.run('a', job)))).toMatchObject([
    { reason: { message: 'Broken' } },
    { value: 'done' },
  ])
  expect(await queue.run('a', jobs[1])).toBe('done')
})
