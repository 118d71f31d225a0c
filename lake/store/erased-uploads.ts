// Remembers the uploads that were deleted for good, and which upload has taken a replaced one's place.
import { fileNameOf } from '../assets/names'
import type { Database } from './database'
import type { Change } from './log'

export interface Replacement {
  oldId: string
  newId: string
}

/** Call it in the transaction that makes the changes. */
export function recordErasedUploads(
  database: Database,
  dataset: string,
  changes: (Change & { purge: boolean })[],
  replacement?: Replacement,
): void {
  for (const { documentId: id, result, purge } of changes) {
    if (!fileNameOf(id) || !(result || purge)) continue
    database.run('DELETE FROM erased_uploads WHERE dataset = ? AND id = ?', dataset, id)
    if (result) continue
    const successor = replacement?.oldId === id ? replacement.newId : null
    database.run(
      'INSERT INTO erased_uploads VALUES (?, ?, ?, ?)',
      dataset,
      id,
      successor,
      new Date().toISOString(),
    )
    // The uploads that this one once replaced now lead to its successor.
    database.run(
      'UPDATE erased_uploads SET replaced_by = ? WHERE dataset = ? AND replaced_by = ?',
      successor,
      dataset,
      id,
    )
  }
}

export function replacementOf(database: Database, dataset: string, id: string): string | undefined {
  const row = database.get<{ id: string | null }>(
    'SELECT replaced_by AS id FROM erased_uploads WHERE dataset = ? AND id = ?',
    dataset,
    id,
  )
  return row?.id ?? undefined
}
