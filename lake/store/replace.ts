// Puts a copy in place of a store, or of one dataset. The copy is on the same disk, and no server has
// the store open. One step makes the switch, and the uploads of both sides are there until then, so
// a kill at any moment leaves the old data or the new.
import { existsSync } from 'node:fs'
import { chmod, mkdir, readdir, rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { Activity, COMMAND, type Happening } from '../activity'
import { flush } from '../assets/files'
import { LakeError } from '../errors'
import { assetFilesOf, databaseProblem, holdsStore, isIntact } from './copies'
import { Database } from './database'
import { outlineOf, readAllDocuments, writeDocument } from './documents'
import { layout } from './layout'
import type { StoreCopy } from './store-copy'

/** Replaces everything. The switch is the renaming of the database file. */
export async function replaceStore(
  copy: StoreCopy,
  directory: string,
  { event, summary }: Happening,
): Promise<void> {
  copy.activity.record(COMMAND, event, summary)
  // The new file is built from the rows, so it holds no purged text.
  copy.database.run('DELETE FROM unscrubbed_purges')
  // The copy's last changes are in its write-ahead log. This makes a single file of the two.
  const whole = join(copy.directory, `new-${layout.database}`)
  Database.copy(join(copy.directory, layout.database), whole)
  await chmod(whole, 0o600)
  await flush(whole)
  await withUploadsOf(copy, directory, undefined, async () => {
    await removeLog(directory)
    await rename(whole, join(directory, layout.database))
    await flushFolder(directory)
  })
}

/** Replaces a dataset's documents, history and uploads. The switch is one SQLite transaction. */
export function replaceDataset(
  copy: StoreCopy,
  directory: string,
  dataset: string,
  { event, summary }: Happening,
): Promise<void> {
  return withUploadsOf(copy, directory, dataset, async () => {
    const database = Database.open(join(directory, layout.database))
    try {
      database.run('ATTACH ? AS copy', join(copy.directory, layout.database))
      await database.queueWrite(() => {
        for (const { _id } of outlineOf(database, dataset)) {
          writeDocument(database, dataset, _id, null)
        }
        for (const document of readAllDocuments(copy.database, dataset)) {
          writeDocument(database, dataset, document._id, document)
        }
        replaceHistory(database, dataset)
        new Activity(database).record(COMMAND, event, summary)
      })
      database.run('DETACH copy')
    } finally {
      database.close()
    }
  })
}

/** All datasets share one series of sequence numbers, so the copy's are moved past those in use. */
function replaceHistory(database: Database, dataset: string): void {
  const sql = "SELECT seq FROM main.sqlite_sequence WHERE name = 'transactions'"
  const offset = database.get<{ seq: number }>(sql)?.seq ?? 0
  for (const table of ['changes', 'transactions']) {
    database.run(`DELETE FROM main.${table} WHERE dataset = ?`, dataset)
  }
  for (const table of ['transactions', 'changes']) {
    const columns = database
      .all<{ name: string }>(`PRAGMA main.table_info(${table})`)
      .map(({ name }) => (name === 'sequence' ? 'sequence + ?2' : name))
    database.run(
      `INSERT INTO main.${table} SELECT ${columns.join()} FROM copy.${table} WHERE dataset = ?1`,
      dataset,
      offset,
    )
  }
}

/** SQLite would apply the old write-ahead log to the new database. It is emptied into the old one first. */
async function removeLog(directory: string): Promise<void> {
  const file = join(directory, layout.database)
  if (holdsStore(directory) && !databaseProblem(directory)) {
    const database = Database.openForReading(file)
    try {
      if (!database.truncateLog()) throw new LakeError(503, 'another command is using the store')
    } finally {
      database.close()
    }
  } else {
    // Without its write-ahead log, the old database could open in an earlier state. Having no
    // database is safer than that.
    await rm(file, { force: true })
  }
  for (const suffix of ['-wal', '-shm']) await rm(file + suffix, { force: true })
}

/** Adds the copy's uploads, makes the switch, and removes the other uploads of one dataset or of all. */
async function withUploadsOf(
  copy: StoreCopy,
  directory: string,
  dataset: string | undefined,
  makeSwitch: () => Promise<void>,
): Promise<void> {
  const isInScope = (file: string): boolean =>
    dirname(file) !== layout.assets && (!dataset || dirname(file) === join(layout.assets, dataset))
  const wanted = new Set(assetFilesOf(copy.database).filter(isInScope))
  for (const file of wanted) {
    const [from, to] = [join(copy.directory, file), join(directory, file)]
    // A backup may hold a damaged file that has been repaired since.
    if (!existsSync(from) || (await isIntact(to))) continue
    await mkdir(dirname(to), { recursive: true })
    await flush(from)
    await rename(from, to)
    await flushFolder(dirname(to))
  }
  await rm(join(directory, layout.cache), { recursive: true, force: true })

  await makeSwitch()

  const assets = join(directory, layout.assets)
  for (const path of existsSync(assets) ? await readdir(assets, { recursive: true }) : []) {
    const file = join(layout.assets, path)
    if (isInScope(file) && !wanted.has(file)) {
      await rm(join(directory, file), { recursive: true, force: true })
    }
  }
}

async function flushFolder(folder: string): Promise<void> {
  // Windows cannot flush a folder.
  if (process.platform !== 'win32') await flush(folder)
}
