import { holdsStore, type Lake } from '@/lake'
import { embeddedSettings, withLake } from '@/server/store/open-lake'

/** Prints aligned rows. It never creates a store, which would hide a mistyped DATA_DIR. */
export async function printList(noun: string, rowsOf: (lake: Lake) => string[][]): Promise<void> {
  const { dataDir } = embeddedSettings()
  const rows = holdsStore(dataDir) ? await withLake(rowsOf) : []
  if (rows.length === 0) console.error(`There are no ${noun} in DATA_DIR (${dataDir}).`)
  const widths = (rows[0] ?? []).map((_, at) =>
    rows.reduce((width, row) => Math.max(width, row[at]?.length ?? 0), 0),
  )
  for (const row of rows) {
    const cells = row.map((cell, at) => cell.padEnd(widths[at] ?? 0))
    console.log(cells.join('  ').trimEnd())
  }
}
