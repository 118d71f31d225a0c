// Changes the unpacked copy of a backup into what the store will hold after the restore.
import { isDeepStrictEqual } from 'node:util'
import { isAsset, isPublishedId, type StoreCopy, type StoredDocument } from '@/lake'
import { randomId } from '@/platform/random'
import { formerPathsOnPublish } from '@/model/urls/former-paths'
import type { Delivery } from '@/model/delivery'
import { channels, type Lead } from '@/model/leads/lead'
import { isWorkflowId } from '@/model/publishing/workflow'
import { keepDecisionsOnUploads, type Documents } from './uploads'
import { fitWorkflow, grantsPreview } from './workflow'

export interface PreparedContent {
  documents: Documents
  /** A line for each schedule that is affected. */
  schedules: string[]
  /** The ids of the documents that showed an upload that has been deleted for good. */
  withoutUpload: string[]
}

/**
 * `present` is the current store, given if only content is restored. Later decisions, such as
 * erasing a file, then stay in force.
 */
export function prepareContent(
  copy: StoreCopy,
  dataset: string,
  present?: StoreCopy,
): PreparedContent {
  const original = copy.documents(dataset)
  const documents = new Map(original)
  const current = present?.documents(dataset)
  const erased = present?.erasedUploads(dataset)
  const withoutUpload = current && erased ? keepDecisionsOnUploads(documents, current, erased) : []
  const schedules = fitWorkflow(documents, current)
  if (current) keepRedirects(documents, current)

  const revision = randomId()
  const isChanged = (id: string): boolean => !isDeepStrictEqual(original.get(id), documents.get(id))
  // Reviews and schedules are updated too, or they would mistake the page's new revision for an
  // edit.
  for (const record of [...documents.values()].filter(({ _id }) => isWorkflowId(_id))) {
    const id = String(record.documentId)
    if (documents.has(id) && isChanged(id) && record.liveRevision === original.get(id)?._rev) {
      documents.set(record._id, { ...record, liveRevision: revision })
    }
  }
  const changed = [...new Set([...original.keys(), ...documents.keys()])].filter(isChanged)
  // The backup may have only the history of an erased upload, with its name and a small preview.
  const gone = [...(erased?.keys() ?? [])].filter((id) => !documents.has(id))
  copy.write(dataset, new Map([...changed, ...gone].map((id) => [id, documents.get(id) ?? null])), {
    revision,
    isPurged(id) {
      const document = original.get(id)
      return !document || isAsset(document) || grantsPreview(document)
    },
  })
  return { documents, schedules, withoutUpload }
}

/** A page that moved after the backup moves back, and links to its later URLs must still lead to it. */
function keepRedirects(restored: Documents, present: Documents): void {
  for (const page of [...restored.values()].filter(({ _id, path }) => path && isPublishedId(_id))) {
    const formerPaths = formerPathsOnPublish(page, present.get(page._id) ?? null)
    const isNew = (path: string): boolean => ![page.formerPaths].flat().includes(path)
    if (formerPaths.some(isNew)) restored.set(page._id, { ...page, formerPaths })
  }
}

const HELD: Delivery = {
  state: 'paused',
  reason: 'It was waiting when the backup was made, and may have been sent since.',
}

/** Ends every personal link to a questionnaire, since staff may have revoked it after the backup. */
export function endPersonalLinks(copy: StoreCopy, dataset: string): void {
  const linked = [...copy.documents(dataset).values()].filter(
    ({ links }) => Array.isArray(links) && links.length > 0,
  )
  copy.write(dataset, new Map(linked.map((lead) => [lead._id, { ...lead, links: [] }])))
}

/** Holds every delivery that waits, until staff release it. Returns how many leads have one. */
export function holdDeliveries(copy: StoreCopy, dataset: string): number {
  const held = new Map<string, StoredDocument>()
  for (const lead of copy.documents(dataset).values()) {
    const { deliveries } = lead as Pick<Lead, '_id' | 'deliveries'>
    const waiting = channels.filter((channel) => deliveries?.[channel]?.state === 'pending')
    if (waiting.length === 0) continue
    const changes = Object.fromEntries(waiting.map((channel) => [channel, HELD]))
    held.set(lead._id, { ...lead, deliveries: { ...deliveries, ...changes } })
  }
  copy.write(dataset, held)
  return held.size
}
