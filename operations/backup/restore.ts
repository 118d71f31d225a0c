import { cp, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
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
      const location = given ?? (await latestBackup(backups))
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
  const name = `${dataDir}-replaced-${new Date().toISOString().slice(0, 10)}-`
  const folder = await mkdtemp(name).catch(() => mkdtemp(join(tmpdir(), basename(name))))
  try {
    for (const entry of storeFilesIn(dataDir)) {
      await cp(join(dataDir, entry), join(folder, entry), { recursive: true })
    }
    return folder
  } catch (error) {
    await rm(folder, { recursive: true, force: true })
    const reason = fileErrorReason(error)
    throw new Error(`Cannot keep the present data in ${folder}: ${reason}.\nNothing was changed.`)
  }
}
