// Copying, checking and putting back a whole store. None of it needs an open `Lake`, which would
// migrate the database.
import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { copyFile, mkdir, readdir, readFile, rename, rm } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { flush } from '../assets/files'
import { fileNameOf } from '../assets/names'
import { LakeError, messageOf } from '../errors'
import { Database } from './database'
import { layout } from './layout'
import { migrations } from './schema'

const MAX_COPY_ATTEMPTS = 5

export function holdsStore(directory: string): boolean {
  return existsSync(join(directory, layout.database))
}

/** Whether the store can be opened without a migration. */
export function holdsCurrentFormat(directory: string): boolean {
  return reading(directory, (database) => database.version()) === migrations.length
}

/** The names of the files and folders that make up a store that nobody has open. */
export function storeFilesIn(directory: string): string[] {
  const names = [layout.database, `${layout.database}-wal`, layout.assets]
  return names.filter((name) => existsSync(join(directory, name)))
}

/** Copies a snapshot of a store that may be in use. Returns the asset files that are missing. */
export async function copyStore(from: string, to: string): Promise<string[]> {
  for (let attempt = 1; attempt <= MAX_COPY_ATTEMPTS; attempt++) {
    await rm(to, { recursive: true, force: true })
    await mkdir(to, { mode: 0o700 })
    Database.copy(join(from, layout.database), join(to, layout.database))
    const missing: string[] = []
    for (const file of reading(to, assetFilesOf)) {
      await mkdir(dirname(join(to, file)), { recursive: true })
      await copyFile(join(from, file), join(to, file)).catch((error) => {
        if (error.code !== 'ENOENT') throw error
        missing.push(file)
      })
    }
    // If a missing file's document is gone too, it was deleted during the copy, so copy again.
    const current = new Set(reading(from, assetFilesOf))
    if (missing.every((file) => current.has(file))) return missing
  }
  throw new LakeError(503, 'Files were deleted each time the store was copied. Try again later.')
}

/** Says so if the database is damaged, empty or from a newer release. */
export function databaseProblem(directory: string): string | undefined {
  try {
    return reading(directory, (database) => {
      database.refuseIfNewer('The database')
      const verdict = database.get<{ integrity_check: string }>('PRAGMA integrity_check(1)')
      if (verdict?.integrity_check !== 'ok') throw new Error(verdict?.integrity_check)
      return database.version() === 0 ? 'The database is empty.' : undefined
    })
  } catch (error) {
    if (error instanceof LakeError) return error.message
    return `The database is damaged: ${messageOf(error).replace(/\s+/g, ' ')}.`
  }
}

/** The asset files that are missing, or no longer have the hash in their name. */
export async function damagedAssetFiles(directory: string): Promise<string[]> {
  const damaged: string[] = []
  for (const file of reading(directory, assetFilesOf)) {
    const bytes = await readFile(join(directory, file)).catch(() => '')
    const hash = createHash('sha1').update(bytes).digest('hex')
    if (!basename(file).startsWith(hash)) damaged.push(file)
  }
  return damaged
}

/**
 * Moves a copy, on the same disk, in place of a store that nobody has open. Renaming the database
 * is the one step that switches, and both stores' files are there until then.
 */
export async function replaceStore(copy: string, directory: string): Promise<void> {
  const wanted = new Set(reading(copy, assetFilesOf))
  for (const file of wanted) {
    if (!existsSync(join(copy, file))) continue
    await mkdir(dirname(join(directory, file)), { recursive: true })
    await flush(join(copy, file))
    await rename(join(copy, file), join(directory, file))
  }
  const database = join(directory, layout.database)
  await flush(join(copy, layout.database))
  for (const suffix of ['-wal', '-shm']) await rm(database + suffix, { force: true })
  await rename(join(copy, layout.database), database)

  await rm(join(directory, layout.cache), { recursive: true, force: true })
  const assets = join(directory, layout.assets)
  for (const path of existsSync(assets) ? await readdir(assets, { recursive: true }) : []) {
    const inDataset = dirname(path) !== '.'
    if (inDataset && !wanted.has(join(layout.assets, path))) {
      await rm(join(assets, path), { recursive: true, force: true })
    }
  }
}

function assetFilesOf(database: Database): string[] {
  return database
    .all<{ dataset: string; id: string }>(
      "SELECT dataset, id FROM documents WHERE id GLOB 'image-*' OR id GLOB 'file-*'",
    )
    .flatMap(({ dataset, id }) => {
      const fileName = /^[\w-]+$/.test(dataset) && fileNameOf(id)
      return fileName ? join(layout.assets, dataset, fileName) : []
    })
}

function reading<T>(directory: string, work: (database: Database) => T): T {
  const database = Database.openForReading(join(directory, layout.database))
  try {
    return work(database)
  } finally {
    database.close()
  }
}
