// Copying and checking a whole store. None of it needs an open `Lake`, which would
// migrate the database.
import { existsSync, statSync } from 'node:fs'
import { copyFile, link, mkdir, rm } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { hashFile } from '@/platform/hash'
import { fileNameOf } from '../assets/names'
import { LakeError, messageOf } from '../errors'
import { Database } from './database'
import { layout } from './layout'
import { migrations } from './schema'

const MAX_COPY_ATTEMPTS = 5

export function holdsStore(directory: string): boolean {
  return existsSync(join(directory, layout.database))
}

/** Whether opening the directory would create a store: the database is missing, or an empty file. */
export function startsEmpty(directory: string): boolean {
  return !holdsStore(directory) || reading(directory, (database) => database.version()) === 0
}

/** The store's format, if opening the store would migrate it to a newer one. */
export function outdatedFormat(directory: string): number | undefined {
  if (!holdsStore(directory)) return undefined
  const format = reading(directory, (database) => database.version())
  return format > 0 && format < migrations.length ? format : undefined
}

export function isFromNewerRelease(directory: string): boolean {
  try {
    return reading(directory, (database) => database.version()) > migrations.length
  } catch {
    return false
  }
}

/** The names of the files and folders that make up a store that nobody has open. */
export function storeFilesIn(directory: string): string[] {
  const names = [layout.database, `${layout.database}-wal`, layout.assets]
  return names.filter((name) => existsSync(join(directory, name)))
}

/**
 * Copies a snapshot of a store that may be in use. Asset files never change, so those that are also
 * in the store or copy `sharedWith` become hard links to them, which take no room.
 * Returns the asset files that are missing or damaged.
 */
export async function copyStore(from: string, to: string, sharedWith?: string): Promise<string[]> {
  for (let attempt = 1; attempt <= MAX_COPY_ATTEMPTS; attempt++) {
    await rm(to, { recursive: true, force: true })
    await mkdir(to, { mode: 0o700 })
    Database.copy(join(from, layout.database), join(to, layout.database))
    const damaged: string[] = []
    for (const file of reading(to, assetFilesOf)) {
      const target = join(to, file)
      await mkdir(dirname(target), { recursive: true })
      if (sharedWith && (await linkIntact(join(sharedWith, file), target))) continue
      if (!(await copyIntact(join(from, file), target))) damaged.push(file)
    }
    // If a missing file's document is gone too, it was deleted during the copy, so copy again.
    const current = new Set(reading(from, assetFilesOf))
    if (damaged.every((file) => current.has(file))) return damaged
  }
  throw new LakeError(503, 'Files were deleted each time the store was copied. Try again later.')
}

/** Not every file system has hard links, and none has them across disks. */
async function linkIntact(source: string, target: string): Promise<boolean> {
  return (
    (await isIntact(source)) &&
    link(source, target).then(
      () => true,
      () => false,
    )
  )
}

async function copyIntact(source: string, target: string): Promise<boolean> {
  await copyFile(source, target).catch((error) => {
    if (error.code !== 'ENOENT') throw error
  })
  if (await isIntact(target)) return true
  if (await isIntact(source)) throw new Error(`the copy of ${basename(source)} differs from it`)
  return false
}

/** The room that `copyStore` will take, if hard links work. */
export function bytesToCopy(from: string, sharedWith?: string): number {
  return reading(from, (database) =>
    assetFilesOf(database)
      .filter((file) => !sharedWith || !existsSync(join(sharedWith, file)))
      .map((file) => statSync(join(from, file), { throwIfNoEntry: false })?.size ?? 0)
      .reduce((sum, size) => sum + size, database.usedBytes()),
  )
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

/** The asset files that are missing or have changed, and of which the store `spare` has no good copy. */
export async function damagedAssetFiles(directory: string, spare?: string): Promise<string[]> {
  const damaged: string[] = []
  for (const file of reading(directory, assetFilesOf)) {
    if (await isIntact(join(directory, file))) continue
    if (!spare || !(await isIntact(join(spare, file)))) damaged.push(file)
  }
  return damaged
}

/** An asset file's name begins with its SHA-1. */
export async function isIntact(file: string): Promise<boolean> {
  const hash = await hashFile('sha1', file).catch(() => undefined)
  return hash !== undefined && basename(file).startsWith(hash)
}

export function assetFilesOf(database: Database): string[] {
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
