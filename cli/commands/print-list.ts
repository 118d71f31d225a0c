import { holdsStore, type Lake } from '@/lake'
import { columns } from '../command'
import { embeddedSettings, withLake } from '@/operations/embedded'

/** Makes no store: an empty one in a mistyped DATA_DIR would later pass for a good backup. */
export async function printList(noun: string, rowsOf: (lake: Lake) => string[][]): Promise<void> {
  const { dataDir } = embeddedSettings()
  const rows = holdsStore(dataDir) ? await withLake(rowsOf) : []
  if (rows.length > 0) console.log(columns(rows))
  else console.error(`There are no ${noun} in DATA_DIR (${dataDir}).`)
}
