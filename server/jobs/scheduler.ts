import { log } from '@/config/log'
import { stackOf } from '@/config/stack-trace'
import { codeOf, describeError } from '@/platform/errors'
import { MINUTE, retryDelay, SECOND, type Job } from '@/platform/job'

/** Long waits are split up, because a timer pauses while the machine sleeps. */
const LONGEST_TIMER = 10 * SECOND

export interface RunningJob {
  /** Resolves when the first run has ended, even if it failed. */
  firstRun: Promise<void>
  stop: () => Promise<void>
}

/** Runs a job now and whenever it is due, never twice at once. A failed run is retried. */
export function startJob(name: string, job: Job): RunningJob {
  let dueAt = 0
  let failures = 0
  let isRunning = false
  let isStopped = false
  let timer: NodeJS.Timeout | undefined

  function afterSuccess(next: number): number {
    failures = 0
    return next
  }

  function afterFailure(error: unknown): number {
    // One line for each outage is enough.
    if (failures++ === 0 && !isStopped) {
      const reason = job.handlesLeads ? codeOf(error) : describeError(error)
      log('job.failed', { job: name, reason, stack: stackOf(error) })
    }
    return Date.now() + retryDelay(failures, job.longestRetryDelay ?? 5 * MINUTE)
  }

  async function runIfDue(): Promise<void> {
    if (isRunning || isStopped) return
    clearTimeout(timer)
    if (Date.now() >= dueAt) {
      isRunning = true
      dueAt = Infinity
      const next = await job.run().then(afterSuccess, afterFailure)
      // A wake-up during the run has set `dueAt` to 0.
      dueAt = Math.min(dueAt, next)
      isRunning = false
    }
    if (isStopped) return
    timer = setTimeout(runIfDue, Math.max(0, Math.min(dueAt - Date.now(), LONGEST_TIMER)))
  }

  const firstRun = runIfDue()
  const subscription = job.wakeUps?.subscribe(() => {
    dueAt = 0
    void runIfDue()
  })
  return {
    firstRun,
    async stop() {
      isStopped = true
      clearTimeout(timer)
      subscription?.unsubscribe()
      await job.stop?.()
    },
  }
}
