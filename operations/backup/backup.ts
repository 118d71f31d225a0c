import { copyStore, databaseProblem } from '@/lake'
import { writeTarball } from '../tarball'
import { writeManifest } from './manifest'

/** Writes the backup, and returns the asset files that were missing from the store. */
export function writeBackup(dataDir: string, file: string): Promise<string[]> {
  return writeTarball(file, async (folder) => {
    const takenAt = new Date()
    const missing = await copyStore(dataDir, folder)
    // Check the copy now, so that a damaged one never overwrites an earlier, good backup.
    const problem = databaseProblem(folder)
    if (problem) throw new Error(problem)
    await writeManifest(folder, takenAt)
    return missing
  })
}
