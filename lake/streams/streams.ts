import type { Identity } from '../accounts/roles'
import { isDraftId } from '../document'
import { LakeError } from '../errors'
import type { Lake } from '../lake'
import type { GroqRequest, ListenOptions, StreamEvent } from '../query/jobs'
import { randomId } from '@/platform/random'
import { isCompactedAfter } from '../store/compaction'
import { headOf, idsChangedAfter, lastTransactionId, sequenceOf } from '../store/log'

// A stream is a cursor over the transaction log. A slow reader just falls behind, and one that
// reconnects goes on from its last event.

export interface Subscriber {
  /** Called before each delivery. Returns undefined once the session or token has ended. */
  identify: () => Identity | undefined
  lastEventId?: string
  signal: AbortSignal
}

export type Stream = AsyncGenerator<StreamEvent, void>

/** Every query result carries this one sync tag, so any change refreshes every live query. */
export const SYNC_TAG = 's1:all'

/** A listener further behind than this starts over, which is cheaper than catching up. */
const MAX_RESUMED_TRANSACTIONS = 5000

const event = (name: string, data: object, id?: string): StreamEvent => ({
  event: name,
  data: JSON.stringify(data),
  id,
})

export const SIGNED_OUT = event('disconnect', { reason: 'The sign-in or token has ended' })

export async function* listen(
  lake: Lake,
  subscriber: Subscriber,
  request: GroqRequest & { options: ListenOptions; resume: boolean },
): Stream {
  const { database } = lake
  const { resume, ...job } = request
  const { lastEventId, signal } = subscriber
  const head = headOf(database, job.dataset)
  const headId = lastTransactionId(database, job.dataset)
  const missedFrom = resume && lastEventId ? sequenceOf(database, job.dataset, lastEventId) : 0
  const resumes =
    missedFrom &&
    head - missedFrom <= MAX_RESUMED_TRANSACTIONS &&
    !isCompactedAfter(database, job.dataset, missedFrom)
  let position = resumes ? missedFrom : head
  const listenerName = randomId()
  let greeting: StreamEvent | undefined = resumes
    ? event('welcomeback', { listenerName })
    : event('welcome', { listenerName }, headId)

  while (!signal.aborted) {
    const identity = subscriber.identify()
    if (!identity) return yield SIGNED_OUT
    // The first round runs even with nothing to read, to refuse a bad filter before the greeting.
    if (!greeting && headOf(database, job.dataset) <= position) {
      await lake.feed.next(signal)
      continue
    }
    try {
      const read = await lake.queries.run(identity, { ...job, kind: 'events', after: position })
      if (!subscriber.identify()) return yield SIGNED_OUT
      if (greeting) yield greeting
      greeting = undefined
      yield* read.events
      position = read.position
    } catch (error) {
      // After any other error the stream just ends, and the client connects again.
      const final = error instanceof LakeError && [400, 413].includes(error.status)
      // The missed events may be too large to read at once, so retry without resuming.
      if (final && resumes && greeting)
        return yield* listen(lake, subscriber, { ...request, resume: false })
      if (final) yield event('channelError', { message: error.message, ...error.body })
      return
    }
  }
}

/** Sanity's Live Content API: says only that something changed. */
export async function* liveEvents(
  lake: Lake,
  subscriber: Subscriber,
  dataset: string,
  includeDrafts: boolean,
): Stream {
  let position = headOf(lake.database, dataset)
  // An empty dataset needs an id too, or a client that comes back is not told what it missed.
  const lastId = (): string => lastTransactionId(lake.database, dataset) ?? 'empty'
  let seen = lastId()
  yield event('welcome', {}, seen)
  if (subscriber.lastEventId && subscriber.lastEventId !== seen) yield event('restart', {}, seen)
  while (!subscriber.signal.aborted) {
    if (!subscriber.identify()) return yield SIGNED_OUT
    const last = lastId()
    if (last === seen) {
      await lake.feed.next(subscriber.signal)
    } else {
      // Opening a preview stores a draft, and an event for it can stop the Preview tool loading.
      const shouldNotify =
        includeDrafts || !idsChangedAfter(lake.database, dataset, position).every(isDraftId)
      seen = last
      position = sequenceOf(lake.database, dataset, last) ?? position
      if (shouldNotify) yield event('message', { tags: [SYNC_TAG] }, last)
    }
  }
}
