import type { JsonObject, StoredDocument } from '../document'
import type { Database } from './database'
import { readDocument } from './documents'
import { effectsBetween, revert, type Effects } from './effects'

// The log holds differences, not versions: an old version is the current one with the later
// changes reverted.

export interface TransactionHeader {
  id: string
  timestamp: string
  author: string
}

export interface Change {
  documentId: string
  previous: StoredDocument | null
  result: StoredDocument | null
  mutations: JsonObject[]
}

export interface LoggedChange extends Change {
  effects: Effects
}

export interface LoggedTransaction extends TransactionHeader {
  sequence: number
  changes: LoggedChange[]
}

export function appendTransaction(
  database: Database,
  dataset: string,
  header: TransactionHeader,
  changes: (Change & { purge: boolean })[],
): void {
  const { lastInsertRowid } = database.run(
    'INSERT INTO transactions (dataset, id, timestamp, author) VALUES (?, ?, ?, ?)',
    dataset,
    header.id,
    header.timestamp,
    header.author,
  )
  if (changes.some(({ purge }) => purge)) {
    database.run('INSERT INTO unscrubbed_purges VALUES (?)', lastInsertRowid)
  }
  for (const change of changes) {
    const { documentId, previous, result, mutations } = change.purge
      ? withoutPurgedContent(change)
      : change
    if (change.purge) {
      database.run('DELETE FROM changes WHERE dataset = ? AND document_id = ?', dataset, documentId)
    }
    database.run(
      'INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?, ?)',
      lastInsertRowid,
      dataset,
      documentId,
      previous?._rev ?? null,
      JSON.stringify(effectsBetween(previous, result)),
      JSON.stringify(mutations),
      Number(change.purge && !result),
    )
  }
}

/** A purge logs only enough to tell listeners that the document was deleted or recreated. */
function withoutPurgedContent({ documentId, previous, result }: Change): Change {
  if (result)
    return { documentId, previous: null, result, mutations: [{ createOrReplace: result }] }
  const outline =
    previous && ({ _id: documentId, _type: previous._type, _rev: previous._rev } as StoredDocument)
  return { documentId, previous: outline, result, mutations: [{ delete: { id: documentId } }] }
}

/** The sequence number of a dataset's last transaction; 0 if it was never written to. */
export function headOf(database: Database, dataset: string): number {
  const row = database.get<{ head: number | null }>(
    'SELECT max(sequence) AS head FROM transactions WHERE dataset = ?',
    dataset,
  )
  return row?.head ?? 0
}

/** In milliseconds. It is Infinity if the dataset was never written to. */
export function firstTransactionTime(database: Database, dataset: string): number {
  const row = database.get<{ timestamp: string }>(
    'SELECT timestamp FROM transactions WHERE dataset = ? ORDER BY sequence LIMIT 1',
    dataset,
  )
  return row ? Date.parse(row.timestamp) : Infinity
}

/** Who made each upload, as the id of a person or token, by the id of its document. */
export function uploadersIn(database: Database, dataset: string): Map<string, string> {
  const rows = database.all<{ id: string; author: string }>(
    `SELECT document_id AS id, author FROM changes JOIN transactions USING (sequence)
     WHERE changes.dataset = ? AND previous_revision IS NULL
       AND (document_id GLOB 'image-*' OR document_id GLOB 'file-*')
     ORDER BY sequence`,
    dataset,
  )
  return new Map(rows.map(({ id, author }) => [id, author]))
}

export function sequenceOf(database: Database, dataset: string, id: string): number | undefined {
  return database.get<{ sequence: number }>(
    'SELECT sequence FROM transactions WHERE dataset = ? AND id = ?',
    dataset,
    id,
  )?.sequence
}

export function lastTransactionId(database: Database, dataset: string): string | undefined {
  return database.get<{ id: string }>(
    'SELECT id FROM transactions WHERE sequence = ?',
    headOf(database, dataset),
  )?.id
}

export function idsChangedAfter(database: Database, dataset: string, sequence: number): string[] {
  return database
    .all<{ id: string }>(
      `SELECT DISTINCT document_id AS id FROM changes INDEXED BY changes_in_order
       WHERE dataset = ? AND sequence > ?`,
      dataset,
      sequence,
    )
    .map((row) => row.id)
}

/** A document's changes after a point, newest first, each with the versions on both sides. */
export function* changesBackTo(
  database: Database,
  dataset: string,
  documentId: string,
  after: number,
): Generator<LoggedChange & { sequence: number; purged: boolean }> {
  let result = readDocument(database, dataset, documentId)
  for (let before = Number.MAX_SAFE_INTEGER; ;) {
    const rows = database.all<ChangeRow>(
      `SELECT sequence, previous_revision, effects, mutations, purged FROM changes
       WHERE dataset = ? AND document_id = ? AND sequence > ? AND sequence < ?
       ORDER BY sequence DESC LIMIT 100`,
      dataset,
      documentId,
      after,
      before,
    )
    for (const row of rows) {
      const effects: Effects = JSON.parse(row.effects)
      const previous = revert(result, effects, row.previous_revision)
      const mutations = JSON.parse(row.mutations)
      const purged = row.purged === 1
      yield { documentId, sequence: row.sequence, previous, result, effects, mutations, purged }
      result = previous
      before = row.sequence
    }
    if (rows.length < 100) return
  }
}

interface ChangeRow {
  sequence: number
  previous_revision: string | null
  effects: string
  mutations: string
  purged: number
}

/** The transactions after a point, oldest first. */
export function transactionsAfter(
  database: Database,
  dataset: string,
  after: number,
): LoggedTransaction[] {
  return database.read(() => {
    const transactions = new Map<number, LoggedTransaction>()
    for (const header of database.all<TransactionHeader & { sequence: number }>(
      `SELECT sequence, id, timestamp, author FROM transactions
       WHERE dataset = ? AND sequence > ? ORDER BY sequence`,
      dataset,
      after,
    )) {
      transactions.set(header.sequence, { ...header, changes: [] })
    }
    for (const id of idsChangedAfter(database, dataset, after)) {
      for (const change of changesBackTo(database, dataset, id, after)) {
        transactions.get(change.sequence)?.changes.push(change)
      }
    }
    return [...transactions.values()]
  })
}
