// Each backup is a folder with a whole store in it. They share unchanged uploads by hard links, so
// any of them can be copied or deleted by itself.
import { existsSync, mkdirSync, readdirSync } from 'node:fs'
import { readdir, rename } from 'node:fs/promises'
import { join } from 'node:path'
import { bytesToCopy, flush } from '@/lake'
import type { Backup } from '@/model/status'
import { inScratchFolder, removeScratchFolders } from '@/platform/files/scratch-folder'
import type { Destination } from './destination'
import { backupsAmong, nameAt } from './names'
import { requireRoom, takeSnapshot, type Snapshot } from './snapshot'

export function folderDestination(folder: string): Destination {
  const list = async (): Promise<Backup[]> => backupsAmong(folder, namesIn(folder), 'site')
  return {
    list,
    add: async (dataDir) => addBackupTo(folder, 'site', dataDir, (await list())[0]?.location),
    // The folder is moved aside before it is deleted, so that a crash never leaves half a backup
    // under a backup's name.
    remove: ({ location }) =>
      inScratchFolder(folder, (scratch) => rename(location, join(scratch, 'store'))),
  }
}

/** `sharedWith` is as for `copyStore`. */
export async function addBackupTo(
  folder: string,
  prefix: string,
  dataDir: string,
  sharedWith?: string,
): Promise<Snapshot & { location: string }> {
  prepareFolder(folder)
  requireRoom(folder, bytesToCopy(dataDir, sharedWith))
  return inScratchFolder(folder, async (scratch) => {
    const copy = join(scratch, 'store')
    const snapshot = await takeSnapshot(dataDir, copy, sharedWith)
    const location = `${folder}/${nameAt(prefix, snapshot.takenAt)}`
    // Older data is deleted next, so this backup must survive a power cut.
    await flushTree(copy)
    await rename(copy, location)
    return { ...snapshot, location }
  })
}

export function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : []
}

/** Makes the folder, or clears it of what a killed backup left. */
export function prepareFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  removeScratchFolders(folder)
}

async function flushTree(folder: string): Promise<void> {
  // Windows can flush neither a folder nor a file that is open for reading.
  if (process.platform === 'win32') return
  for (const path of ['.', ...(await readdir(folder, { recursive: true }))]) {
    await flush(join(folder, path))
  }
}
