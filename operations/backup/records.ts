// How the last backup to each destination went. The server, `backup` and `doctor` share this.
import { join } from 'node:path'
import type { Settings } from '@/config/settings'
import type { DestinationKind, DestinationStatus, Finding } from '@/model/status'
import { StateFile } from '../state-file'

/** A day between two backups, and time for some retries. */
const OVERDUE_MILLISECONDS = 36 * 3_600_000

export interface Outcome {
  made?: DestinationStatus['last']
  /** With `made`, the backup exists but something fell short. `problem` follows a colon. */
  trouble?: Finding
}

export interface BackupRecord extends DestinationStatus {
  /** Set if the last attempt made no backup. */
  failedAt?: string
  /** True once this data has been backed up there, or was restored with that destination set. */
  isJoined?: boolean
}

export class BackupRecords {
  private readonly file: StateFile<Record<DestinationKind, BackupRecord>>

  constructor(private readonly settings: Settings) {
    this.file = new StateFile(join(settings.dataDir, 'backups.json'))
  }

  /** One for each destination that is set. A changed setting starts a new record. */
  list(): BackupRecord[] {
    const { folder, isFolderOn, bucket } = this.settings.backups
    const places = { folder: isFolderOn ? folder : undefined, bucket: bucket?.url }
    const stored = this.file.read()
    return (['folder', 'bucket'] as const).flatMap((kind) => {
      const place = places[kind]
      if (!place) return []
      return stored[kind]?.place === place ? stored[kind] : { kind, place }
    })
  }

  add(record: BackupRecord, { made, trouble }: Outcome): BackupRecord {
    const what = made ? 'was made, but' : 'failed:'
    const updated = {
      ...record,
      ...(made && { last: made, isJoined: true }),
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

  /** Restored data carries on with the backups that are there, and has had no failure yet. */
  noteRestore(): void {
    for (const { kind, place, last } of this.list()) {
      this.file.update({ [kind]: { kind, place, last, isJoined: true } })
    }
  }
}

export function troubleOf({ place, last, trouble }: BackupRecord): Finding | undefined {
  if (trouble || !last || Date.now() - Date.parse(last.at) < OVERDUE_MILLISECONDS) return trouble
  return {
    problem: `The backup to ${place} is overdue: the last is from ${last.at.slice(0, 10)}`,
    advice: 'The running server takes one each day. Start it, or run the command "backup".',
    broken: true,
  }
}
