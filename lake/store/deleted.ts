import { DRAFT_PREFIX, type JsonObject } from '../document'
import type { Database } from './database'
import { lastVersionOf } from './history'

export interface DeletedDocument {
  /** The published id, also of a document that was only ever a draft. */
  id: string
  type: string
  deletedAt: string
  /** The fields that were asked for, as they last stood. */
  fields: JsonObject
}

export interface DeletedFilter {
  types: string[]
  fields: string[]
  limit: number
}

// The effects of a deletion hold the whole deleted version, as `revert: [0, document]`.
const SQL = `
  WITH last_changes AS (
    SELECT document_id, max(sequence) AS sequence,
      iif(document_id GLOB '${DRAFT_PREFIX}*', substr(document_id, ${DRAFT_PREFIX.length + 1}), document_id) AS id
    FROM changes WHERE dataset = ?1 GROUP BY document_id
  ), gone AS (
    SELECT *, row_number() OVER (PARTITION BY id ORDER BY sequence DESC, document_id = id) AS rank
    FROM last_changes WHERE NOT EXISTS (SELECT 1 FROM documents
      WHERE dataset = ?1 AND documents.id IN (last_changes.id, '${DRAFT_PREFIX}' || last_changes.id))
  )
  SELECT gone.id, gone.document_id AS versionId, timestamp AS deletedAt,
    json_extract(effects, '$.revert[1]._type') AS type
  FROM gone
  JOIN changes ON changes.dataset = ?1 AND changes.document_id = gone.document_id
    AND changes.sequence = gone.sequence
  JOIN transactions ON transactions.sequence = gone.sequence
  WHERE rank = 1 AND NOT purged AND type IN (SELECT value FROM json_each(?2))
  ORDER BY gone.sequence DESC, gone.id LIMIT ?3`

/** The documents of which neither a draft nor a published version is left, last deleted first. */
export function deletedDocuments(
  database: Database,
  dataset: string,
  { types, fields, limit }: DeletedFilter,
): DeletedDocument[] {
  type Row = Omit<DeletedDocument, 'fields'> & { versionId: string }
  return database.read(() =>
    database.all<Row>(SQL, dataset, JSON.stringify(types), limit).map(({ versionId, ...row }) => {
      const entries = Object.entries(lastVersionOf(database, dataset, versionId) ?? {})
      return { ...row, fields: Object.fromEntries(entries.filter(([key]) => fields.includes(key))) }
    }),
  )
}
