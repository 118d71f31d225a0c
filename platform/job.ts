import type { Observable } from 'rxjs'

/** Work that the server repeats. server/jobs/all-jobs.ts lists every job. */
export interface Job {
  /** Does what is due. Returns when to run again, as a time like that of `Date.now()`. */
  run: () => Promise<number>
  /** Each value from this makes the job run at once. */
  wakeUps?: Observable<unknown>
  /** The longest pause after a failure, in milliseconds. The default is five minutes. */
  longestRetryDelay?: number
  /** Set this if an error's message may quote a lead. Only the error's code is then logged. */
  handlesLeads?: boolean
  /** Called when the server stops, which waits a few seconds for the result. */
  stop?: () => unknown
}

export const SECOND = 1000
export const MINUTE = 60 * SECOND
export const HOUR = 60 * MINUTE

/** A job that runs at start-up, and then after each pause of this many milliseconds. */
export function every(milliseconds: number, work: () => unknown): Job {
  return {
    async run() {
      await work()
      return Date.now() + milliseconds
    },
  }
}

/** The one retry rule: wait a second, and twice as long after each further failure. */
export function retryDelay(failures: number, longest: number): number {
  return Math.min(SECOND * 2 ** (failures - 1), longest)
}
