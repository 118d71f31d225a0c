// What the server tells the Studio's Status tool, and `doctor` prints.

export interface Finding {
  problem: string
  advice: string
  /** True if something does not work. Otherwise the finding is a task to do before the launch. */
  broken?: boolean
  /** Set if changing this document in the Studio settles it. */
  documentId?: string
}

export const STATUS_TOOL = 'status'

/** Every backup of the last `hours` is kept, and the newest of so many days, weeks and months. */
export const RETENTION = { hours: 48, days: 7, weeks: 4, months: 6 }

export interface Backup {
  /** When the snapshot was taken. */
  at: string
  /** A path or a URL, as `restore` takes it. */
  location: string
}

export type DestinationKind = 'folder' | 'bucket'

export interface DestinationStatus {
  kind: DestinationKind
  place: string
  last?: Backup & { bytes: number }
  /** Why the last attempt failed or fell short, or that the next is overdue. */
  trouble?: Finding
  /** The destination holds another store's backups, and gets no new one until someone confirms. */
  isHeld?: boolean
}

export interface Status {
  backups: {
    destinations: DestinationStatus[]
    isRunning: boolean
    nextAt?: string
    /** By then, every backup and other copy that exists now is deleted. Absent if there is none. */
    keptUntil?: string
    /** True while old backups are not being deleted, so that `keptUntil` cannot be promised. */
    isExpiryStalled?: boolean
  }
  mail?: { host: string; from: string; to: string[] }
  /** The outside services whose last call failed or missed its deadline. */
  failures: Finding[]
  disk: { freeBytes: number; trouble?: Finding }
  version: { site: string; node: string }
}

/** A problem may end in another program's message, with or without its full stop. */
export function asSentence(problem: string): string {
  return problem.replace(/\.?$/, '.')
}
