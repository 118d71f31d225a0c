// The outbox, for mail and webhooks alike. What is still to be sent is recorded in the document that
// it is about, so a restart loses nothing and several servers can share the work.
import type { SanityClient } from '@sanity/client'
import pLimit from 'p-limit'
import { auditTime, merge, NEVER, Subject, type Observable } from 'rxjs'
import { keepListening } from '@/content/cache/listen'
import { HOUR, MINUTE, SECOND, type Job } from '@/platform/job'
import { Attempt, type Queue } from './attempt'

const BATCH = 100
const SENDS_AT_ONCE = 4

/**
 * A job that sends what is due in one queue. It sleeps until then, because hosted Sanity counts every
 * request against a quota. `client` needs the raw perspective. `queued` wakes it sooner than the
 * store's listener would.
 */
export function outbox<T>(
  client: SanityClient,
  queue: Queue<T>,
  queued: Observable<unknown> = NEVER,
): Job {
  const { path, filter } = queue
  const startedAt = new Date().toISOString()
  const pending = `${filter} && ${path}.state == "pending"`
  // What failed before this server started is due at once, since the settings may be fixed now.
  const query = `{
    "due": *[${pending} && (coalesce(${path}.dueAt, "") <= $now || ${path}.failedAt < $startedAt)]
      | order(_updatedAt) [0...${BATCH}]._id,
    "next": *[${pending}] | order(${path}.dueAt) [0].${path}.dueAt
  }`
  const polls = new Subject<void>()
  const changes = keepListening(client, `*[${pending}]`, {
    longestDelay: 5 * MINUTE,
    includeAllVersions: true,
    // While the listener cannot connect, poll in its place.
    onLost: (_, failures) => failures > 1 && polls.next(),
  })
  let sending: Promise<PromiseSettledResult<boolean>[]> | undefined
  let isStopped = false

  return {
    handlesLeads: true,
    wakeUps: merge(queued, merge(changes, polls).pipe(auditTime(SECOND))),
    async run() {
      const { due, next } = await client.fetch<{ due: string[]; next: string | null }>(query, {
        now: new Date().toISOString(),
        startedAt,
      })
      if (due.length === 0) {
        const wait = (Date.parse(next ?? '') || Infinity) - Date.now()
        return Date.now() + Math.min(Math.max(wait, SECOND), HOUR)
      }
      const inTurn = pLimit(SENDS_AT_ONCE)
      const attempt = async (id: string): Promise<boolean> =>
        !isStopped && new Attempt(client, id, queue).make(startedAt)
      const results = await (sending = Promise.allSettled(due.map((id) => inTurn(attempt, id))))
      if (results.some((result) => result.status === 'fulfilled' && result.value)) return 0
      const failure = results.find((result) => result.status === 'rejected')
      if (failure) throw failure.reason
      // Another server has claimed them all. The next run learns when its claims expire.
      return Date.now() + SECOND
    },
    stop() {
      isStopped = true
      return sending
    },
  }
}
