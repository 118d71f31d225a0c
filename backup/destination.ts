import type { Backup, Finding } from '@/model/status'
import type { Snapshot } from './snapshot'

/** A place where scheduled backups are kept. */
export interface Destination {
  /** Newest first. */
  list: () => Promise<Backup[]>
  /** Resolves once the new backup has been read back and found whole. */
  add: (dataDir: string) => Promise<Snapshot & { location: string }>
  remove: (backup: Backup) => Promise<void>
  /**
   * Deletes the old versions that a bucket keeps after `remove`. Resolves to a warning if some
   * could not be deleted.
   */
  removeHidden?: () => Promise<Finding | undefined>
}
