// Brings each review, schedule and share link in line with its document and with the clock.
import type { Mutation, SanityClient } from '@sanity/client'
import { log } from '@/config/log'
import { DRAFT_PREFIX } from '@/lake'
import {
  scheduleId,
  type Review,
  type Schedule,
  type Share,
  type WorkflowRecord,
} from '@/model/workflow'
import { carryOut, guard } from './schedule'

/** How long a writer's list says that their draft was published. */
const KEPT_MILLISECONDS = 14 * 24 * 3_600_000

interface Versions {
  liveRevision: string | null
  hasDraft: boolean
  /** The date of a published article that is still hidden by it. */
  appearsAt?: number
}

/** Returns the time at which the next of them falls due. */
export async function settle(client: SanityClient, records: WorkflowRecord[]): Promise<number> {
  if (records.length === 0) return Infinity
  const ids = records.flatMap(({ documentId }) => [documentId, DRAFT_PREFIX + documentId])
  const rows = await client.fetch<{ _id: string; _rev: string; date: string | null }[]>(
    '*[_id in $ids] { _id, _rev, "date": select(_type == "article" => date) }',
    { ids: ids.map(String) },
  )
  const stored = new Map(rows.map((row) => [row._id, row]))
  let next = Infinity
  for (const record of records) {
    const live = stored.get(record.documentId)
    const date = Date.parse(live?.date ?? '')
    const versions = {
      liveRevision: live?._rev ?? null,
      hasDraft: stored.has(DRAFT_PREFIX + record.documentId),
      appearsAt: date > Date.now() ? date : undefined,
    }
    next = Math.min(next, versions.appearsAt ?? Infinity)
    if (record._type === 'workflow.schedule') {
      next = Math.min(next, await settleSchedule(client, record, versions))
    } else {
      const change =
        record._type === 'workflow.share'
          ? endShare(record, versions)
          : closeReview(record, versions, records)
      if (change) await commit(client, record, change)
    }
  }
  return next
}

function endShare(share: Share, { liveRevision, hasDraft }: Versions): Mutation | undefined {
  const isOpen =
    hasDraft && liveRevision === share.liveRevision && Date.parse(share.expiresAt) > Date.now()
  return isOpen ? undefined : { delete: { id: share._id } }
}

function closeReview(
  review: Review,
  { liveRevision, hasDraft, appearsAt }: Versions,
  records: WorkflowRecord[],
): Mutation | undefined {
  const { _id: id, state } = review
  const remove = { delete: { id } }
  if (state === 'published') {
    return Date.now() - Date.parse(review._updatedAt) > KEPT_MILLISECONDS ? remove : undefined
  }
  const become = (next: Review['state']): Mutation | undefined =>
    next === state
      ? undefined
      : { patch: { id, set: { state: next, ...(next !== 'waiting' && { mail: {} }) } } }
  const wasPublished = liveRevision !== null && liveRevision !== review.liveRevision
  const outcome = appearsAt ? 'scheduled' : 'published'
  if (state === 'scheduled') {
    const schedule = records.find(({ _id }) => _id === scheduleId('publish', review.documentId))
    if (schedule && !('failure' in schedule)) return undefined
    // A schedule that has failed or was cancelled puts the draft back in the queue.
    if (hasDraft && (schedule || !wasPublished)) return become('waiting')
  } else if (hasDraft) {
    return undefined
  }
  return wasPublished ? become(outcome) : remove
}

async function settleSchedule(
  client: SanityClient,
  schedule: Schedule,
  { liveRevision }: Versions,
): Promise<number> {
  const { _id: id, action, at } = schedule
  if (action === 'unpublish' && liveRevision === null) {
    await commit(client, schedule, { delete: { id } })
    return Infinity
  }
  if (schedule.failure) return Infinity
  // An outdated change is looked at now, so that people learn of it before its time.
  const isOutdated = action === 'publish' && liveRevision !== schedule.liveRevision
  if (!isOutdated && Date.parse(at) > Date.now()) return Date.parse(at)

  const failure = await carryOut(client, schedule)
  if (failure) await commit(client, schedule, { patch: { id, set: { failure, mail: {} } } })
  if (failure) log('schedule.failed', { id, reason: failure })
  return Infinity
}

/** Does nothing if the record has changed, since that change starts another round. */
async function commit(
  client: SanityClient,
  record: WorkflowRecord,
  change: Mutation,
): Promise<void> {
  await client.mutate([guard(record), change], { returnDocuments: false }).catch((error) => {
    if (![404, 409].includes(error.statusCode)) throw error
  })
}
