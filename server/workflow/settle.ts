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
}

/** Returns the time of the next schedule. */
export async function settle(client: SanityClient, records: WorkflowRecord[]): Promise<number> {
  if (records.length === 0) return Infinity
  const ids = records.flatMap(({ documentId }) => [documentId, DRAFT_PREFIX + documentId])
  const rows = await client.fetch<[string, string][]>('*[_id in $ids] { "row": [_id, _rev] }.row', {
    ids: ids.map(String),
  })
  const revisions = new Map(rows)
  let next = Infinity
  for (const record of records) {
    const versions = {
      liveRevision: revisions.get(record.documentId) ?? null,
      hasDraft: revisions.has(DRAFT_PREFIX + record.documentId),
    }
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
  { liveRevision, hasDraft }: Versions,
  records: WorkflowRecord[],
): Mutation | undefined {
  const { _id: id, state } = review
  const remove = { delete: { id } }
  if (state === 'published') {
    return Date.now() - Date.parse(review._updatedAt) > KEPT_MILLISECONDS ? remove : undefined
  }
  const isLive = liveRevision !== null && liveRevision !== review.liveRevision
  const published = { patch: { id, set: { state: 'published', mail: {} } } }
  if (state === 'scheduled') {
    if (records.some(({ _id }) => _id === scheduleId('publish', review.documentId)))
      return undefined
    if (isLive) return published
    // The schedule was cancelled.
    return hasDraft ? { patch: { id, set: { state: 'waiting' } } } : remove
  }
  if (hasDraft) return undefined
  return isLive ? published : remove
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
