import { outlineOf, type Lake, type StoredDocument } from '@/lake'
import { withUploadReplaced } from '@/model/uploads'
import { workflowTypes } from '@/model/publishing/workflow'
import type { UploadUsage } from '@/content/uploads/usage'

/** The mutations that put one upload in the place of another, in every version, and erase the old one. */
export function replacingMutations(
  lake: Lake,
  usage: UploadUsage,
  old: StoredDocument,
  newId: string,
  transactionId: string,
): object[] {
  const read = (id: string): StoredDocument[] => [lake.document(usage.dataset, id) ?? []].flat()
  const naming = usage.documentsNaming(old._id).flatMap(read)
  const records = outlineOf(lake.database, usage.dataset)
    .filter(({ _type }) => workflowTypes.includes(_type))
    .flatMap(({ _id }) => read(_id))
  // Reviews, schedules and share links end when the live version changes. Replacing an upload must
  // not end them.
  const staysValid = ({ documentId, liveRevision }: StoredDocument): boolean =>
    naming.some(({ _id, _rev }) => _id === documentId && _rev === liveRevision)
  const changed = new Map(
    [...naming, ...records.filter(staysValid)].map((each) => [each._id, each]),
  )

  return [
    ...[...changed.values()].flatMap((document) => [
      { patch: { id: document._id, ifRevisionID: document._rev } },
      {
        createOrReplace: {
          ...withUploadReplaced(document, old._id, newId),
          ...(staysValid(document) && { liveRevision: transactionId }),
        },
      },
    ]),
    ...(old.isPublic === true ? [{ patch: { id: newId, set: { isPublic: true } } }] : []),
    { delete: { id: old._id, purge: true } },
  ]
}
