// How the last backup to each destination went. The server, `backup` and `doctor` share this.
import { existsSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Settings } from '@/config/settings'
import type { DestinationKind, DestinationStatus, Finding } from '@/model/status'
import { StateFile } from '@/platform/files/state-file'

/** A day between two backups, and time for some retries. */
const OVERDUE_MILLISECONDS = 36 * 3_600_000

export interface Outcome {
  made?: DestinationStatus['last']
  /**
   * What went wrong. If `made` is set, the backup exists despite the problem. `problem` is worded
   * to follow a colon.
   */
  trouble?: Finding
  isHeld?: boolean
  /** True if backups that have expired could not be deleted. */
  isPilingUp?: boolean
}

export interface BackupRecord extends DestinationStatus {
  /** Set if the last attempt made no backup. */
  failedAt?: string
  isPilingUp?: boolean
  /** True once this store has backed up to the destination, or was restored with it configured. */
  isJoined?: boolean
  /** The public keys that the last backup was encrypted to. */
  recipients?: string
}

export class BackupRecords {
  private readonly path: string
  private readonly file: StateFile<Record<DestinationKind, BackupRecord>>

  constructor(private readonly settings: Settings) {
    this.path = join(settings.dataDir, 'backups.json')
    this.file = new StateFile(this.path)
  }

  /** One for each destination that is set. A changed setting starts a new record. */
  list(): BackupRecord[] {
    const { folder, isFolderOn, bucket } = this.settings.backups
    const places = { folder: isFolderOn ? folder : undefined, bucket: bucket?.url }
    const stored = this.file.read()
    return (['folder', 'bucket'] as const).flatMap((kind) => {
      const place = places[kind]
      if (!place) return []
      const record: BackupRecord =
        stored[kind]?.place === place
          ? stored[kind]
          : { kind, place, isJoined: hasMoved(stored[kind], place) }
      // A backup that was deleted, or that the present key cannot open, does not count as the last
      // one.
      const counts =
        kind === 'folder'
          ? existsSync(record.last?.location ?? '')
          : record.recipients === this.recipients
      return counts ? record : { ...record, last: undefined }
    })
  }

  private get recipients(): string | undefined {
    return this.settings.backups.bucket?.recipients.join()
  }

  add(record: BackupRecord, { made, trouble, isHeld, isPilingUp }: Outcome): BackupRecord {
    const what = made ? 'was made, but' : 'failed:'
    const updated = {
      ...record,
      ...(made && { last: made, isJoined: true, recipients: this.recipients }),
      isHeld,
      isPilingUp,
      failedAt: made ? undefined : new Date().toISOString(),
      trouble: trouble && {
        problem: `The backup to ${record.place} ${what} ${trouble.problem}`,
        advice: trouble.advice,
        broken: true,
      },
    }
    this.file.update({ [record.kind]: updated })
    return updated
  }

  /**
   * Clears the records. A new store has made no backup, even if a lost store left records in
   * DATA_DIR.
   */
  forget(): void {
    rmSync(this.path, { force: true })
  }

  /**
   * Records a restore: the restored data may add to the existing backups, and a new backup is due.
   */
  noteRestore(): void {
    for (const { kind, place } of this.list()) {
      this.file.update({ [kind]: { kind, place, isJoined: true } })
    }
  }
}

/** Whether the last backup is now in the folder `place`, as after DATA_DIR was renamed. */
function hasMoved(record: BackupRecord | undefined, place: string): boolean {
  const location = record?.kind === 'folder' && record.last?.location
  return Boolean(location && existsSync(join(place, basename(location))))
}

export function troubleOf({ place, last, trouble }: BackupRecord): Finding | undefined {
  if (trouble || !last || Date.now() - Date.parse(last.at) < OVERDUE_MILLISECONDS) return trouble
  return {
    problem: `The backup to ${place} is overdue: the last is from ${last.at.slice(0, 10)}`,
    advice: 'The running server takes one each day. Start it, or run the command "backup".',
    broken: true,
  }
}
