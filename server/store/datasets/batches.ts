import { strongTargetsOf, type NewDocument } from '@/lake'

/**
 * Splits documents into transactions of about `maxBytes`, in which no strong reference points at a
 * later one. Documents that refer to each other in a circle stay together.
 */
export function inBatches(documents: NewDocument[], maxBytes: number): NewDocument[][] {
  const unplaced = new Set(documents.map(({ _id }) => _id))
  const awaited = new Set<string>()
  const batches: NewDocument[][] = []
  let bytes = Infinity
  for (const document of targetsFirst(documents)) {
    const size = Buffer.byteLength(JSON.stringify(document))
    if (bytes + size > maxBytes && awaited.size === 0) {
      batches.push([])
      bytes = 0
    }
    batches.at(-1)?.push(document)
    bytes += size
    unplaced.delete(document._id)
    awaited.delete(document._id)
    for (const target of strongTargetsOf(document)) if (unplaced.has(target)) awaited.add(target)
  }
  return batches
}

function targetsFirst(documents: NewDocument[]): NewDocument[] {
  const unseen = new Map(documents.map((document) => [document._id, document]))
  const ordered: NewDocument[] = []
  const visit = (id: string): void => {
    const document = unseen.get(id)
    if (!document) return
    unseen.delete(id)
    strongTargetsOf(document).forEach(visit)
    ordered.push(document)
  }
  for (const { _id } of documents) visit(_id)
  return ordered
}
