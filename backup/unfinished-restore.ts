// A file in DATA_DIR marks a restore that has no working store to fall back on. If that restore is
// killed, the site must not start with the starter content as if nothing had happened.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const markerIn = (dataDir: string): string => join(dataDir, 'unfinished-restore')

export const hasUnfinishedRestore = (dataDir: string): boolean => existsSync(markerIn(dataDir))

export function markRestoreUnfinished(dataDir: string, backup: string): void {
  writeFileSync(markerIn(dataDir), backup, { flush: true })
}

export function unmarkRestore(dataDir: string): void {
  rmSync(markerIn(dataDir), { force: true })
}

export function refuseIfRestoreUnfinished(dataDir: string): void {
  if (!hasUnfinishedRestore(dataDir)) return
  const backup = readFileSync(markerIn(dataDir), 'utf8') || 'a backup'
  throw new Error(
    `The restore of ${backup} into DATA_DIR (${dataDir}) did not finish. Run "restore" again.\n` +
      `To go on without that backup, delete ${markerIn(dataDir)}.`,
  )
}
