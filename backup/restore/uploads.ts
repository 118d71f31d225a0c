// When content is restored, uploads that were erased, replaced or made public since the backup stay
// that way.
import { isAsset, isObject, type StoredDocument } from '@/lake'
import { withUploadReplaced } from '@/model/uploads'

export type Documents = Map<string, StoredDocument>

/**
 * Changes `restored` so that it has no upload that was deleted for good or replaced, and so that the
 * same uploads are public by their link as in `present`. Returns the ids of the documents that lose
 * a picture or a file.
 */
export function keepDecisionsOnUploads(
  restored: Documents,
  present: Documents,
  erased: Map<string, string | null>,
): string[] {
  for (const id of erased.keys()) restored.delete(id)

  const reduced = new Set<string>()
  for (const [id, successorId] of erased) {
    const successor = successorId && (restored.get(successorId) ?? present.get(successorId))
    // The old URL leads to the successor, so it stays even if no page shows it.
    if (successor) restored.set(successor._id, successor)
    for (const document of documentsWith(id, restored)) {
      const mended = successor
        ? withUploadReplaced(document, id, successor._id)
        : (withoutUpload(document, id) as StoredDocument)
      restored.set(document._id, mended)
      if (!successor) reduced.add(document._id)
    }
  }
  keepPublicFlags(restored, present)
  return [...reduced]
}

function keepPublicFlags(restored: Documents, present: Documents): void {
  for (const asset of [...restored.values()].filter(isAsset)) {
    const isPublic = present.get(asset._id)?.isPublic === true
    if (isPublic !== (asset.isPublic === true)) restored.set(asset._id, { ...asset, isPublic })
  }
  for (const asset of [...present.values()].filter(isAsset)) {
    if (asset.isPublic === true && !restored.has(asset._id)) restored.set(asset._id, asset)
  }
}

/** Turning every document into text for each erased upload would be slow, so the text is kept. */
const texts = new WeakMap<StoredDocument, string>()

/** Both a reference and a URL hold the upload's hash. */
function documentsWith(uploadId: string, documents: Documents): StoredDocument[] {
  const hash = uploadId.split('-')[1] ?? uploadId
  return [...documents.values()].filter((document) => {
    if (!texts.has(document)) texts.set(document, JSON.stringify(document))
    return !isAsset(document) && texts.get(document)!.includes(hash)
  })
}

/** Leaves out each picture or file that refers to the upload, since the store allows no dead reference. */
function withoutUpload(value: unknown, id: string): unknown {
  const isKept = (child: unknown): boolean =>
    Object(child)._ref !== id && Object(child).asset?._ref !== id
  if (Array.isArray(value)) return value.filter(isKept).map((item) => withoutUpload(item, id))
  if (!isObject(value)) return value
  const fields = Object.entries(value).filter(([, child]) => isKept(child))
  return Object.fromEntries(fields.map(([name, child]) => [name, withoutUpload(child, id)]))
}
