import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, onTestFinished, test, vi } from 'vitest'
import { bundle } from '@/lake/testing/bundle'
import { WorkerProcess } from './worker-process'

const entry = await bundle('../platform/testing/blocking-process.ts')

function start(options = {}) {
  const worker = new WorkerProcess({ args: [entry], jobMilliseconds: 30_000, ...options })
  onTestFinished(() => worker.close())
  return (job = {}) => worker.run('caller', job)
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

test('an idle process ends, and the next job gets a new one', async () => {
  const run = start({ idleMilliseconds: 50 })
  const [first, second] = await Promise.all([run(), run()])
  expect(second).toBe(first)
  await expect.poll(() => isRunning(first)).toBe(false)
  expect(await run()).not.toBe(first)
})

test('a job that hangs is killed, and the one behind it is served', async () => {
  const run = start({ jobMilliseconds: 2000 })
  const [hanging, next] = [run({ run: Infinity }), run()]
  await expect(hanging).rejects.toMatchObject({ failure: 'timeout' })
  expect(isRunning(await next)).toBe(true)
})

test("loading data does not count toward a job's time", async () => {
  const run = start({ jobMilliseconds: 10_000 })
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const job = run({ prepare: 100 })
  vi.advanceTimersByTime(20_000)
  expect(isRunning(await job)).toBe(true)
})

test("a service manager's signal leaves the process to finish its jobs", async () => {
  const run = start()
  const pid = await run()
  process.kill(pid, 'SIGTERM')
  expect(await run({ run: 100 })).toBe(pid)
})

test.each([false, true])(
  "a job's error has the child's stack, and restartAfterError is %s",
  async (restartAfterError) => {
    const run = start({ restartAfterError })
    const pid = await run()
    await expect(run({ fail: true })).rejects.toMatchObject({
      message: 'Told to fail',
      stack: expect.stringContaining('blocking-process'),
    })
    expect((await run()) !== pid).toBe(restartAfterError)
  },
)

test('a running job keeps the parent alive, and an idle process does not', async () => {
  const options = { args: [entry], jobMilliseconds: 600_000, idleMilliseconds: 600_000 }
  const parent = `const { WorkerProcess } = require(process.argv[1])
    new WorkerProcess(${JSON.stringify(options)}).run('', { run: 100 }).then(() => console.log('Done'))`
  const args = ['-e', parent, await bundle('../platform/worker-process.ts')]
  expect((await promisify(execFile)(process.execPath, args)).stdout).toBe('Done\n')
})
