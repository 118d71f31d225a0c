// Reads what it can of a damaged database, so that a restore can say what it would replace.
import { Database } from './database'
import { isDiskFull } from '@/platform/sqlite-errors'

type Row = Record<string, string | number | null>

/** What a restore compares. `factors` refers to `users`. */
const TABLES = ['users', 'factors', 'tokens', 'documents', 'erased_uploads']

const IS_GARBLED = `NOT json_valid(json) OR json ->> '_id' IS NOT id OR json ->> '_type' IS NULL`

/** Copies the readable rows of `file` into the empty database `to`. False if there are none. */
export function salvage(file: string, to: Database): boolean {
  const from = unlessDamaged(() => Database.openForReading(file))
  if (!from) return false
  try {
    return to.write(() => {
      let isAnyCopied = false
      for (const table of TABLES) {
        for (const row of readableRows(from, table)) {
          const places = Object.keys(row).map(() => '?')
          const sql = `INSERT INTO ${table} (${Object.keys(row)}) VALUES (${places})`
          if (unlessDamaged(() => to.run(sql, ...Object.values(row)))) isAnyCopied = true
        }
      }
      to.run(`DELETE FROM documents WHERE ${IS_GARBLED}`)
      return isAnyCopied
    })
  } finally {
    from.close()
  }
}

/** The table itself is read first. If that is what is damaged, its index still finds the other rows. */
function readableRows(database: Database, table: string): Row[] {
  const rows = (sql: string, ...parameters: number[]): Row[] | undefined =>
    unlessDamaged(() => database.all<Row>(sql, ...parameters))
  return (
    rows(`SELECT * FROM ${table} NOT INDEXED`) ??
    (rows(`SELECT rowid FROM ${table}`) ?? []).flatMap(
      ({ rowid }) => rows(`SELECT * FROM ${table} WHERE rowid = ?`, Number(rowid)) ?? [],
    )
  )
}

function unlessDamaged<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    // Otherwise a full disk would make a store look unreadable, and it would be replaced unasked.
    if (isDiskFull(error)) throw error
    return undefined
  }
}
