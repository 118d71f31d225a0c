import { access, constants, cp, mkdtemp, rename } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import type { Settings } from '@/config/settings'
import { databaseProblem, holdsStore, replaceStore, storeFilesIn } from '@/lake'
import { inScratchFolder } from '../scratch-folder'
import { fileErrorReason } from '../file-errors'
import type { Decrypt } from './encryption'
import { findMismatch, readManifest } from './manifest'
import { BackupRecords } from './records'
import { latestBackup, unpackBackup } from './sources'

export interface Restored {
  location: string
  takenAt: string
  /** The folder that holds what was in DATA_DIR before, if anything was. */
  replaced?: string
}

/** Without a location, it takes the newest. The caller must hold the lock: see `claimDataDir`. */
export function restoreBackup(
  settings: Settings,
  given?: string,
  decrypt?: Decrypt,
): Promise<Restored> {
  const { dataDir, backups } = settings
  return inScratchFolder(dataDir, async (folder) => {
    const fetchVerified = async (): Promise<Restored> => {
      const location = given ?? (await latestBackup(backups, Boolean(decrypt)))
      await unpackBackup(location, folder, backups, decrypt)
      return { location, takenAt: await verify(location, folder) }
    }
    const backup = await fetchVerified().catch((error) => {
      throw new Error(`${error.message}\nNothing was changed.`)
    })
    const replaced = holdsStore(dataDir) ? await setAside(dataDir) : undefined
    await replaceStore(folder, dataDir)
    new BackupRecords(settings).noteRestore()
    return { ...backup, replaced }
  })
}

async function verify(file: string, folder: string): Promise<string> {
  const manifest = await readManifest(folder)
  if (!manifest || !holdsStore(folder)) {
    throw new Error(`${file} is not a backup. For an export, use import.`)
  }
  const mismatch = await findMismatch(folder, manifest)
  if (mismatch) throw new Error(`${file} is corrupt: ${mismatch} is missing or has changed.`)
  const problem = databaseProblem(folder)
  if (problem) throw new Error(`${file} cannot be restored. ${problem}`)
  return manifest.takenAt
}

/**
 * Keeps the old store, which may hold leads newer than the backup. Its files are copied unopened,
 * since they may be damaged. They go outside DATA_DIR, where an erased lead must leave no copy.
 */
async function setAside(dataDir: string): Promise<string> {
  const name = `${basename(dataDir)}-replaced-${new Date().toISOString().slice(0, 10)}-`
  const isWritable = await access(dirname(dataDir), constants.W_OK).then(
    () => true,
    () => false,
  )
  const parent = isWritable ? dirname(dataDir) : tmpdir()
  try {
    // It gets its name only when it is whole, so that nobody trusts half a copy.
    return await inScratchFolder(parent, async (scratch) => {
      const copy = await mkdtemp(join(scratch, name))
      for (const entry of storeFilesIn(dataDir))
        await cp(join(dataDir, entry), join(copy, entry), { recursive: true })
      const folder = join(parent, basename(copy))
      await rename(copy, folder)
      return folder
    })
  } catch (error) {
    throw new Error(
      `Cannot keep the present data in ${parent}: ${fileErrorReason(error)}.\nNothing was changed.`,
    )
  }
}
