// Each backup is a folder with a whole store in it. They share unchanged uploads by hard links, so
// any of them can be copied or deleted by itself.
import { existsSync, mkdirSync } from 'node:fs'
import { readdir, rename } from 'node:fs/promises'
import { join } from 'node:path'
import { bytesToCopy, flush } from '@/lake'
import type { Backup } from '@/model/status'
import { inScratchFolder, removeScratchFolders } from '../scratch-folder'
import type { Destination } from './destination'
import { backupsAmong, nameAt } from './names'
import { requireRoom, takeSnapshot } from './snapshot'

export function folderDestination(folder: string): Destination {
  const list = async (): Promise<Backup[]> => backupsAmong(folder, await namesIn(folder), 'site')
  return {
    list,
    async add(dataDir) {
      prepareFolder(folder)
      const previous = (await list())[0]?.location
      requireRoom(folder, bytesToCopy(dataDir, previous))
      return inScratchFolder(folder, async (scratch) => {
        const copy = join(scratch, 'store')
        const snapshot = await takeSnapshot(dataDir, copy, previous)
        const location = `${folder}/${nameAt('site', snapshot.takenAt)}`
        // Older backups are deleted next, so this one must survive a power cut.
        await flushTree(copy)
        await rename(copy, location)
        return { ...snapshot, location }
      })
    },
    // Moving it first means that a crash leaves no half of a backup under its name.
    remove: ({ location }) =>
      inScratchFolder(folder, (scratch) => rename(location, join(scratch, 'store'))),
  }
}

export async function namesIn(folder: string): Promise<string[]> {
  return existsSync(folder) ? readdir(folder) : []
}

/** Makes the folder, or clears it of what a killed backup left. The caller holds the backup lock. */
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
