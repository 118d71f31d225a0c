// One scheduled backup to one destination: add, verify, and only then delete what has expired.
import type { Settings } from '@/config/settings'
import { databaseProblem, holdsStore } from '@/lake'
import { lockDirectory } from '@/platform/files/lock'
import { counted } from '@/model/counted'
import { RETENTION, type DestinationKind } from '@/model/status'
import { fileErrorReason } from '@/platform/files/file-errors'
import { bucketDestination } from './bucket'
import type { Destination } from './destination'
import { folderDestination } from './folder'
import type { Outcome } from './records'
import { expired, expiredWhileDamaged } from './retention'

export interface BackupJob {
  kind: DestinationKind
  /** False if the destination already holds backups that another store may have made. */
  mayJoin: boolean
}

/**
 * A server that has lost its data starts again with the starter content. A backup of that would
 * become the newest, and `restore --latest` would bring it back instead of the lost data.
 */
const held = (kind: DestinationKind): Outcome => ({
  isHeld: true,
  trouble: {
    problem: 'it holds backups that this site did not make',
    advice: `This site may have lost its data. If so, stop it and run "restore --latest --all${kind === 'bucket' ? ' --identity KEYFILE' : ''}". Otherwise run "backup --force", or press “Back up now” in the Studio’s Status tool. Those backups then expire like its own.`,
  },
})

const advice: Record<DestinationKind, string> = {
  folder: 'Check that BACKUP_DIR is a folder that the site may write to, on a disk with room.',
  bucket: 'Check BACKUP_S3_URL, BACKUP_RECIPIENT and the AWS_ settings, and that the store is up.',
}

const RESTORE_ADVICE =
  'Stop the site, and restore a backup. "backup --list" shows those that there are.'

/** Returns undefined if another backup is running. */
export async function backUp(
  { dataDir, backups }: Settings,
  { kind, mayJoin }: BackupJob,
): Promise<Outcome | undefined> {
  const destination =
    kind === 'bucket' ? bucketDestination(backups.bucket!) : folderDestination(backups.folder)
  let unlock: (() => void) | undefined
  try {
    unlock = lockDirectory(dataDir, 'backup')
    if (!unlock) return undefined
    if (!mayJoin && (await destination.list()).length > 0) return held(kind)

    const { takenAt, location, bytes, damaged } = await destination.add(dataDir)
    const made = { at: takenAt.toISOString(), location, bytes }
    return { made, ...(await removeExpired(destination, damaged)) }
  } catch (error) {
    const isDamaged = holdsStore(dataDir) && databaseProblem(dataDir)
    const problem = fileErrorReason(error)
    return { trouble: { problem, advice: isDamaged ? RESTORE_ADVICE : advice[kind] } }
  } finally {
    unlock?.()
  }
}

async function removeExpired(destination: Destination, damaged: string[]): Promise<Outcome> {
  const choose = damaged.length > 0 ? expiredWhileDamaged : expired
  try {
    for (const backup of choose(await destination.list())) await destination.remove(backup)
    const trouble = await destination.removeHidden?.()
    if (trouble) return { trouble, isPilingUp: true }
  } catch (error) {
    const trouble = {
      problem: `older ones could not be deleted: ${fileErrorReason(error)}`,
      advice: 'Let the site delete there, or the backups pile up and erased leads stay in them.',
    }
    return { trouble, isPilingUp: true }
  }
  if (damaged.length === 0) return {}
  return {
    trouble: {
      problem: `it has ${counted(damaged.length, 'uploaded file')} missing or damaged, such as ${damaged[0]}`,
      advice: `Upload the same files again, or copy them out of an older backup. Until then, each backup is kept for up to ${RETENTION.months} months.`,
    },
  }
}
