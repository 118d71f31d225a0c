// Brings each review, schedule and share link in line with its document and with the clock.
import type { Mutation, SanityClient } from '@sanity/client'
import { draftIdOf, guard, type Publication, type Version } from '@/model/publishing/publication'
import { datedFrom } from '@/model/publishing/visibility'
import {
  isUndecided,
  scheduleId,
  type Review,
  type Share,
  type WorkflowRecord,
} from '@/model/publishing/workflow'
import { carryOut, nextDueTime } from './publish-on-schedule'

/** How long a writer's list says what became of their draft. */
const KEPT_MILLISECONDS = 14 * 24 * 3_600_000

/** Returns the time at which the next of them falls due. */
export async function settle(client: SanityClient, records: WorkflowRecord[]): Promise<number> {
  if (records.length === 0) return Infinity
  const ids = [...new Set(records.map(({ documentId }) => String(documentId)))]
  const rows = await client.fetch<Version[]>(
    '*[_id in $ids] { _id, _type, _rev, _createdAt, date }',
    { ids: [...ids, ...ids.map(draftIdOf)] },
  )
  const stored = new Map(rows.map((row) => [row._id, row]))
  let next = Infinity
  for (const id of ids) {
    const publication = {
      id,
      live: stored.get(id) ?? null,
      draft: stored.get(draftIdOf(id)) ?? null,
      records: records.filter(({ documentId }) => String(documentId) === id),
    }
    const dueAt = nextDueTime(publication)
    if (dueAt <= Date.now()) {
      // That write triggers another run, which handles the document's other records.
      await carryOut(client, id)
      continue
    }
    const appearsAt = publication.live ? datedFrom(publication.live) : 0
    next = Math.min(next, dueAt, appearsAt > Date.now() ? appearsAt : Infinity)
    for (const record of publication.records) {
      if (record._type === 'workflow.schedule') continue
      const change =
        record._type === 'workflow.share'
          ? endShare(record, publication)
          : closeReview(record, publication)
      if (change) await commit(client, record, change)
    }
  }
  return next
}

function endShare(share: Share, { live, draft }: Publication): Mutation | undefined {
  const isOpen =
    draft && (live?._rev ?? null) === share.liveRevision && Date.parse(share.expiresAt) > Date.now()
  return isOpen ? undefined : { delete: { id: share._id } }
}

function closeReview(review: Review, { live, draft, records }: Publication): Mutation | undefined {
  const { _id: id, state } = review
  if (state === 'published' || state === 'discarded') {
    const isOld = Date.now() - Date.parse(review._updatedAt) > KEPT_MILLISECONDS
    return isOld ? { delete: { id } } : undefined
  }
  const become = (next: Review['state']): Mutation | undefined =>
    next === state
      ? undefined
      : {
          patch: {
            id,
            set: { state: next, ...(next !== 'waiting' && { mail: { state: 'pending' } }) },
          },
        }
  const liveRevision = live?._rev ?? null
  const hasLiveChanged = liveRevision !== (review.liveRevision ?? null)
  if (draft && isUndecided(review)) {
    // The draft is still there, so this change to the live version did not publish it.
    return hasLiveChanged ? { patch: { id, set: { liveRevision } } } : undefined
  }
  if (state === 'scheduled') {
    const schedule = records.find(({ _id }) => _id === scheduleId('publish', review.documentId))
    if (schedule && !('failure' in schedule)) return undefined
    // A schedule that has failed or was cancelled puts the draft back in the queue.
    if (schedule || !live || !hasLiveChanged) return become(draft ? 'waiting' : 'discarded')
  }
  if (!live || !hasLiveChanged) return become('discarded')
  return become(datedFrom(live) > Date.now() ? 'scheduled' : 'published')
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
