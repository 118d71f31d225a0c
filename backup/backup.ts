import { writeTarball } from '@/platform/files/tarball'
import { takeSnapshot, type Snapshot } from './snapshot'

/** Writes a backup as one file, which every release can restore. */
export function writeBackup(dataDir: string, file: string): Promise<Snapshot> {
  return writeTarball(file, (folder) => takeSnapshot(dataDir, folder, dataDir), dataDir)
}
