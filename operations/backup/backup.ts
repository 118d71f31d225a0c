import { copyStore, databaseFault } from '@/lake'
import { writeTarball } from '../tarball'
import { writeManifest } from './manifest'

/** Returns the asset files that the store itself has lost. */
export function writeBackup(dataDir: string, file: string): Promise<string[]> {
  return writeTarball(file, async (folder) => {
    const takenAt = new Date()
    const missing = await copyStore(dataDir, folder)
    // What `restore` would refuse must not overwrite yesterday's good backup.
    const fault = databaseFault(folder)
    if (fault) throw new Error(fault)
    await writeManifest(folder, takenAt)
    return missing
  })
}
