import { DRAFT_PREFIX, type StoredDocument } from '../document'
import type { Database } from './database'
import { effectsBetween } from './effects'
import { changesBackTo } from './log'

// The Studio saves a draft about once a second while someone types. A run of such edits becomes
// one change under the id of its last transaction, so every `_rev` in use stays in the log.
// Published documents, and the making and deleting of drafts, are never touched.

const MINUTE = 60_000
const DAY = 24 * 60 * MINUTE

/** Every save is kept for this long. */
const KEEP_SAVES = DAY
/** Up to this age, one change is kept per editing session. Older edits merge up to a publish. */
const KEEP_SESSIONS = 90 * DAY
/** The pause at which the Studio's history starts a new entry. */
const SESSION_GAP = 5 * MINUTE

/** A merged change is marked by an empty list of mutations, which no other change has. */
const MERGED = '[]'

interface Save {
  sequence: number
  timestamp: string
  author: string
  /** 1 if the transaction did nothing but edit this draft. */
  mergeable: number
}

/** Seen from then, every edit is old enough to merge. */
export const END_OF_TIME = new Date(8.64e15)

export function draftsWithHistory(
  database: Database,
  dataset: string,
  prefix = DRAFT_PREFIX,
): string[] {
  return database
    .all<{ id: string }>(
      `SELECT document_id AS id FROM changes WHERE dataset = ? AND document_id GLOB ?
       GROUP BY document_id HAVING count(*) > 2`,
      dataset,
      `${prefix}*`,
    )
    .map((row) => row.id)
}

/** Returns how many transactions were merged away. */
export function compactDraft(database: Database, dataset: string, id: string, now: Date): number {
  return database.write(() => {
    const runs = runsIn(savesOf(database, dataset, id), now.getTime())
    let run = runs.pop()
    let removed = 0
    let last: StoredDocument | null = null
    if (!run) return 0
    // The loop goes from newest to oldest, so it rewrites only rows that it has already read.
    for (const { sequence, previous, result } of changesBackTo(database, dataset, id, 0)) {
      if (sequence === run.at(-1)) last = result
      if (sequence !== run[0]) continue
      merge(database, run, previous, last)
      removed += run.length - 1
      run = runs.pop()
      if (!run) break
    }
    return removed
  })
}

/** Whether any changes after this sequence number have been merged. */
export function isCompactedAfter(database: Database, dataset: string, sequence: number): boolean {
  const sql = `SELECT 1 FROM changes INDEXED BY changes_in_order
    WHERE dataset = ? AND sequence > ? AND mutations = ?`
  return database.get(sql, dataset, sequence, MERGED) !== undefined
}

function savesOf(database: Database, dataset: string, id: string): Save[] {
  // Effects that create or delete begin with operation 0, which gives a whole value.
  return database.all<Save>(
    `SELECT sequence, timestamp, author,
       json_extract(effects, '$.apply[0]') IS NOT 0 AND NOT EXISTS (SELECT 1 FROM changes AS other
         WHERE other.sequence = own.sequence AND other.document_id != own.document_id) AS mergeable
     FROM changes AS own JOIN transactions USING (sequence)
     WHERE own.dataset = ? AND document_id = ? ORDER BY sequence`,
    dataset,
    id,
  )
}

/** The sequence numbers of each run of saves that can become one, oldest first. */
function runsIn(saves: Save[], now: number): number[][] {
  const runs: number[][] = []
  saves.forEach((save, index) => {
    const before = saves[index - 1]
    if (before && belongTogether(before, save, now)) runs.at(-1)?.push(save.sequence)
    else runs.push([save.sequence])
  })
  return runs.filter((run) => run.length > 1)
}

function belongTogether(before: Save, save: Save, now: number): boolean {
  const time = Date.parse(save.timestamp)
  if (!before.mergeable || !save.mergeable || now - time < KEEP_SAVES) return false
  if (now - time >= KEEP_SESSIONS) return true
  return before.author === save.author && time - Date.parse(before.timestamp) < SESSION_GAP
}

function merge(
  database: Database,
  run: number[],
  previous: StoredDocument | null,
  result: StoredDocument | null,
): void {
  const earlier = JSON.stringify(run.slice(0, -1))
  for (const table of ['changes', 'transactions']) {
    database.run(`DELETE FROM ${table} WHERE sequence IN (SELECT value FROM json_each(?))`, earlier)
  }
  database.run(
    'UPDATE changes SET previous_revision = ?, effects = ?, mutations = ? WHERE sequence = ?',
    previous?._rev ?? null,
    JSON.stringify(effectsBetween(previous, result)),
    MERGED,
    run.at(-1) ?? null,
  )
}
