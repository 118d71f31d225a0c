// Removes what a killed process left behind: parts of uploads, and the bytes of deleted ones.
import { readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { Database } from '../store/database'
import { readDocument } from '../store/documents'
import { firstTransactionTime } from '../store/log'
import { UNFINISHED, type AssetFiles } from './files'
import { assetId } from './names'

const HOUR = 60 * 60_000
/** No upload pauses for this long. */
const UNFINISHED_MILLISECONDS = HOUR
/** An import stores all its files first, and their documents at its end. */
const UNCLAIMED_MILLISECONDS = 24 * HOUR

export async function removeLeftovers(
  files: AssetFiles,
  database: Database,
  now = Date.now(),
): Promise<void> {
  const isStored = (dataset: string, fileName: string): boolean => {
    const id = assetId('image', fileName) ?? assetId('file', fileName)
    return id !== undefined && readDocument(database, dataset, id) !== null
  }

  for (const dataset of await namesIn(files.directory)) {
    // Older files belong to a database that has been lost or moved, and may yet be needed.
    const since = firstTransactionTime(database, dataset)
    for (const name of await namesIn(join(files.directory, dataset))) {
      const stats = await stat(files.pathOf(dataset, name)).catch(() => undefined)
      if (!stats?.isFile()) continue
      const age = now - stats.mtimeMs
      const isLeft = name.endsWith(UNFINISHED)
        ? age > UNFINISHED_MILLISECONDS
        : age > UNCLAIMED_MILLISECONDS && stats.mtimeMs >= since && !isStored(dataset, name)
      if (isLeft) files.remove(dataset, name)
    }
  }

  for (const dataset of await namesIn(files.copiesDirectory)) {
    const folder = join(files.copiesDirectory, dataset)
    const names = await namesIn(folder)
    if (names.length === 0) await rm(folder, { recursive: true, force: true })
    for (const name of names) {
      if (!isStored(dataset, name)) await rm(join(folder, name), { recursive: true, force: true })
    }
  }
}

const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => [])
