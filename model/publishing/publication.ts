// A document's live version, its draft and its workflow records, which change together or not at
// all. The dialogs and the worker each work out the next state, and `changesBetween` stores it.
import { everyPublishedPath } from '../urls/former-paths'
import { timeline, type AnyDocument, type Step } from './visibility'
import {
  isWorkflowRecord,
  reviewId,
  scheduleId,
  type Review,
  type Schedule,
  type WorkflowRecord,
} from './workflow'

export type Version = AnyDocument & { _rev: string }

export interface Publication {
  /** The published id. */
  id: string
  live: Version | null
  draft: Version | null
  records: WorkflowRecord[]
}

export const draftIdOf = (id: string): string => `drafts.${id}`

/** Reads by id, because a query on hosted Sanity can lag. `known` supplies the share links' ids. */
export async function readPublication(
  store: { getDocuments: (ids: string[]) => Promise<unknown[]> },
  id: string,
  known: WorkflowRecord[],
): Promise<Publication> {
  const recordIds = new Set([
    reviewId(id),
    scheduleId('publish', id),
    scheduleId('unpublish', id),
    ...known
      .filter(({ _type, documentId }) => _type === 'workflow.share' && documentId === id)
      .map(({ _id }) => _id),
  ])
  const [live, draft, ...records] = await store.getDocuments([id, draftIdOf(id), ...recordIds])
  return {
    id,
    live: live as Version | null,
    draft: draft as Version | null,
    records: records.filter(isWorkflowRecord),
  }
}

export function reviewOf({ records }: Publication): Review | undefined {
  return records.find((record) => record._type === 'workflow.review')
}

/** The schedule of that kind, unless it has failed. */
export function scheduleOf(
  { records }: Publication,
  action: Schedule['action'],
): Schedule | undefined {
  return records
    .filter((record) => record._type === 'workflow.schedule')
    .find((schedule) => schedule.action === action && !schedule.failure)
}

export function approvedVersion({ approved }: Schedule): Version | undefined {
  try {
    const version = JSON.parse(approved ?? '')
    return typeof version._type === 'string' ? version : undefined
  } catch {
    return undefined
  }
}

/** Why a scheduled version can no longer be published, whatever the time. */
export function obstacleTo(change: Schedule, { live, draft }: Publication): string | undefined {
  if (!approvedVersion(change)) return 'The approved version cannot be read.'
  if (Number.isNaN(Date.parse(change.at))) return 'Its time cannot be read.'
  if (!live && !draft) return 'It has been deleted.'
  if ((live?._rev ?? null) === change.liveRevision) return undefined
  return 'The live version was changed or taken down after this was approved, and publishing would undo that.'
}

/** All that is still to happen to the document, in order. */
export function stepsOf(publication: Publication, now: number): Step[] {
  const { live } = publication
  const change = scheduleOf(publication, 'publish')
  const takeDown = live && scheduleOf(publication, 'unpublish')
  return timeline({
    live,
    change:
      change && !obstacleTo(change, publication)
        ? { at: Date.parse(change.at), version: approvedVersion(change)! }
        : undefined,
    // A take-down whose time cannot be read happens at once, which is the safe side.
    takeDownAt: takeDown ? Date.parse(takeDown.at) || 0 : undefined,
  }).filter(({ kind, at }) => kind !== 'appear' || at > now)
}

/** Adds a record, or replaces the one with its id. */
export function withRecord(publication: Publication, record: WorkflowRecord): Publication {
  const { records } = withoutRecord(publication, record._id)
  return { ...publication, records: [...records, record] }
}

export function withoutRecord(publication: Publication, id: string): Publication {
  return { ...publication, records: publication.records.filter(({ _id }) => _id !== id) }
}

export function withoutSchedules(publication: Publication): Publication {
  const records = publication.records.filter(({ _type }) => _type !== 'workflow.schedule')
  return { ...publication, records }
}

/**
 * Changes fields of the live version without publishing the draft. Its reviews, schedules and share
 * links move to the new revision, or they would mistake the change for a publish. `revision` is the
 * transaction's id.
 */
export function amended(publication: Publication, fields: object, revision: string): Publication {
  const { live, records } = publication
  if (!live) return publication
  return {
    ...publication,
    live: { ...live, ...fields, _rev: revision },
    records: records.map((record) =>
      record.liveRevision === live._rev ? { ...record, liveRevision: revision } : record,
    ),
  }
}

/** Unpublishes, and keeps a draft. */
export function takenDown(publication: Publication): Publication {
  const { id, live, draft } = publication
  if (!live) return publication
  // If it is published again under another path, the old path must redirect to it.
  const formerPaths = everyPublishedPath(draft, live)
  const kept = draft ?? { ...live, _id: draftIdOf(id) }
  return {
    ...withoutRecord(publication, scheduleId('unpublish', id)),
    live: null,
    draft: formerPaths.length > 0 ? { ...kept, formerPaths } : kept,
  }
}

interface Guard {
  patch: { id: string; ifRevisionID: string; unset: string[] }
}

type Mutation =
  Guard | { create: AnyDocument } | { createOrReplace: AnyDocument } | { delete: { id: string } }

/** Fails its transaction if the document has changed since it was read. */
export const guard = ({ _id, _rev }: { _id: string; _rev: string }): Guard => ({
  patch: { id: _id, ifRevisionID: _rev, unset: [] },
})

/** One transaction, which fails if any document that it writes has changed since it was read. */
export function changesBetween(before: Publication, after: Publication): Mutation[] {
  const byId = ({ live, draft, records }: Publication): Map<string, Version | WorkflowRecord> =>
    new Map([live, draft, ...records].flatMap((each) => (each ? [[each._id, each]] : [])))
  const [stored, wanted] = [byId(before), byId(after)]
  return [...new Set([...wanted.keys(), ...stored.keys()])].flatMap((id): Mutation[] => {
    const [old, next] = [stored.get(id), wanted.get(id)]
    if (old === next) return []
    if (!next) return [guard(old!), { delete: { id } }]
    const { _rev, _updatedAt, _system, ...document } = Object(next)
    return old ? [guard(old), { createOrReplace: document }] : [{ create: document }]
  })
}
