import { useEffect } from 'react'
import type { Outcome, Visit } from '@/calculator/visit'
import { askStatus, sendReport } from './send-report'
import { dispatch } from './store'

/** The first wait in milliseconds, for each outcome that is not final. Later waits double. */
const FIRST_WAITS: Partial<Record<Outcome, number>> = {
  sending: 0,
  queued: 0,
  delayed: 5000,
  failed: 20_000,
}
const SHORTEST_WAIT = 1000
const LONGEST_WAIT = 60 * 60_000

/** Sends the visit's request until it is stored, and then follows its mail, also after a reload. */
export function useSubmission({ submission, key }: Visit): void {
  useEffect(() => {
    const firstWait = submission && FIRST_WAITS[submission.outcome]
    if (!submission || firstWait === undefined) return
    const { entries, outcome, statusUrl } = submission
    let wait = firstWait
    let timer: ReturnType<typeof setTimeout> | undefined
    let isCurrent = true

    const ask = async (): Promise<void> => {
      const askedAt = Date.now()
      const reply = await (statusUrl ? askStatus(statusUrl) : sendReport(entries, key))
      if (reply && (reply.outcome !== outcome || reply.statusUrl))
        return dispatch({ type: 'answered', submission, ...reply })
      wait = Math.min(Math.max(2 * wait, SHORTEST_WAIT), LONGEST_WAIT)
      clearTimeout(timer)
      if (isCurrent) timer = setTimeout(ask, askedAt + wait - Date.now())
    }

    if (wait === 0) void ask()
    else timer = setTimeout(ask, wait)
    addEventListener('online', ask)
    return () => {
      isCurrent = false
      clearTimeout(timer)
      removeEventListener('online', ask)
    }
  }, [submission, key])
}
