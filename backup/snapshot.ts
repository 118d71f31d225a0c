import prettyBytes from 'pretty-bytes'
import { copyStore, databaseProblem, freeBytesIn } from '@/lake'
import { writeManifest } from './manifest'

/** A backup must leave room for the leads and edits that arrive meanwhile. */
const RESERVE_BYTES = 64 * 1024 ** 2

export interface Snapshot {
  takenAt: Date
  bytes: number
  /** The asset files that were missing or damaged in the store. */
  damaged: string[]
}

/** Fills a folder with a checked copy of the store. `sharedWith` is as for `copyStore`. */
export async function takeSnapshot(
  dataDir: string,
  folder: string,
  sharedWith?: string,
): Promise<Snapshot> {
  const takenAt = new Date()
  const damaged = await copyStore(dataDir, folder, sharedWith)
  // Check the copy now, so that a damaged one never replaces an earlier, good backup.
  const problem = databaseProblem(folder)
  if (problem) throw new Error(problem)
  return { takenAt, damaged, bytes: await writeManifest(folder, takenAt) }
}

export function requireRoom(folder: string, bytes: number): void {
  const [needed, free] = [bytes + RESERVE_BYTES, freeBytesIn(folder)]
  if (needed <= free) return
  throw new Error(`it needs ${prettyBytes(needed)}, and the disk has ${prettyBytes(free)} free`)
}
