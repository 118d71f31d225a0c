import type { StoredDocument } from '../document'
import { Database } from './database'
import { readAllDocuments } from './documents'

/** A consistent snapshot of a dataset. It has its own connection, so the reader may pause. */
export function* snapshotOf(databaseFile: string, dataset: string): Generator<StoredDocument> {
  const reader = Database.openForReading(databaseFile)
  reader.run('BEGIN')
  try {
    yield* readAllDocuments(reader, dataset)
  } finally {
    reader.close()
  }
}
