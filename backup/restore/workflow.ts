// Updates a backup's schedules, reviews and share links for the present time, so that an old record
// publishes nothing and sends no mail.
import { DRAFT_PREFIX, strongTargetsOf, type StoredDocument } from '@/lake'
import { everyPublishedPath } from '@/model/urls/former-paths'
import { isWorkflowId, type Schedule } from '@/model/publishing/workflow'
import type { Documents } from './uploads'

type StoredSchedule = StoredDocument & Schedule

/** A link to one draft, and the secrets with which Sanity's preview opens every draft. */
export const grantsPreview = ({ _type }: StoredDocument): boolean =>
  _type === 'workflow.share' || _type.startsWith('sanity.previewUrl')

const schedulesIn = (documents: Documents, action: Schedule['action']): StoredSchedule[] =>
  ([...documents.values()] as StoredSchedule[]).filter(
    (each) =>
      each._type === 'workflow.schedule' &&
      isWorkflowId(each._id) &&
      each.action === action &&
      !each.failure,
  )

/**
 * Changes `restored`. `present` is given if only content is restored. Returns a line for each
 * schedule that does not run as the backup had it, or as it is now.
 */
export function fitWorkflow(restored: Documents, present?: Documents, now = Date.now()): string[] {
  for (const document of [...restored.values()]) {
    if (grantsPreview(document)) restored.delete(document._id)
    // Queued mail is dropped: it may have been sent since the backup, and the Studio shows the same
    // news.
    else if (isWorkflowId(document._id) && document.mail) {
      const { mail, ...record } = document
      restored.set(document._id, record)
    }
  }
  return [...stopPublications(restored, present, now), ...keepTakeDowns(restored, present, now)]
}

/**
 * An editor may have cancelled a scheduled version since the backup, so it stays scheduled only if
 * that is ruled out.
 */
function stopPublications(
  restored: Documents,
  present: Documents | undefined,
  now: number,
): string[] {
  const pending = present && schedulesIn(present, 'publish')
  const isSame = (one: Schedule, other: Schedule): boolean =>
    one._id === other._id && one.at === other.at && one.approved === other.approved
  const lines: string[] = []
  for (const schedule of schedulesIn(restored, 'publish')) {
    const isDue = Date.parse(schedule.at) <= now
    if (!isDue && (!pending || pending.some((other) => isSame(schedule, other)))) continue
    const reason = isDue ? 'its time had passed' : 'it had been cancelled or changed since'
    const failure = `It came back from a backup, and was stopped because ${reason}.`
    restored.set(schedule._id, { ...schedule, failure })
    lines.push(`“${schedule.title}”: the version for ${schedule.at} is stopped, because ${reason}`)
  }
  for (const { _id, title, at } of pending ?? []) {
    if (!restored.has(_id)) lines.push(`“${title}”: the version for ${at} is not in the backup`)
  }
  return lines
}

/** A take-down that is due happens now, so that the page is not served even once. */
function keepTakeDowns(restored: Documents, present: Documents | undefined, now: number): string[] {
  for (const schedule of present ? schedulesIn(present, 'unpublish') : []) {
    const isSame = restored.get(schedule._id)?.at === schedule.at
    if (restored.has(schedule.documentId) && !isSame) restored.set(schedule._id, schedule)
  }
  return schedulesIn(restored, 'unpublish').flatMap(({ _id, documentId, title, at }) => {
    const live = restored.get(documentId)
    // The store refuses to take down what others refer to. The server then reports the failure.
    if (!live || !(Date.parse(at) <= now) || isReferredTo(documentId, restored)) return []
    const draftId = DRAFT_PREFIX + documentId
    const draft = restored.get(draftId)
    const formerPaths = everyPublishedPath(draft ?? null, live)
    restored.set(draftId, {
      ...(draft ?? live),
      _id: draftId,
      ...(formerPaths.length > 0 && { formerPaths }),
    })
    restored.delete(documentId)
    restored.delete(_id)
    return `“${title}”: it is a draft, because it was to be taken down at ${at}`
  })
}

function isReferredTo(id: string, documents: Documents): boolean {
  return [...documents.values()].some((each) => each._id !== id && strongTargetsOf(each).has(id))
}
