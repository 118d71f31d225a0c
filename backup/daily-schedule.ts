import { TZDate } from '@date-fns/tz'
import { addDays, set } from 'date-fns'
import { describeError } from '@/platform/errors'
import { log } from '@/config/log'
import type { DestinationKind } from '@/model/status'
import type { BackupRecord, BackupRecords, Outcome } from './records'
import type { BackupJob } from './make-backup'

/** The daily backup's hour, in the site's time zone. */
const HOUR = 3
const RETRY_MILLISECONDS = 3_600_000

interface Parts {
  records: BackupRecords
  timeZone: () => string
  /** Resolves to undefined if a command is making a backup just then. */
  backUp: (job: BackupJob) => Promise<Outcome | undefined>
  onMade: (kind: DestinationKind) => void
  onEnded: () => void
}

/** Takes a backup to each destination once a day, and makes up for one that was missed. */
export class BackupSchedule {
  /** When the backups that are running now began. */
  runningSince?: number
  private running?: Promise<void>
  private readonly startedAt = Date.now()
  private isStopped = false

  constructor(private readonly parts: Parts) {}

  async runDue(): Promise<void> {
    const due = this.parts.records.list().filter((record) => this.dueAt(record) <= Date.now())
    if (due.length > 0) await this.run(due, false)
  }

  runNow(isForced: boolean): Promise<void> {
    return this.run(this.parts.records.list(), isForced)
  }

  dueAt({ last, failedAt }: BackupRecord): number {
    if (!failedAt) return last ? nextNight(Date.parse(last.at), this.parts.timeZone()) : 0
    // A restart tries again at once, since that is how a corrected setting arrives.
    const failed = Date.parse(failedAt)
    return failed < this.startedAt ? 0 : failed + RETRY_MILLISECONDS
  }

  /** A backup that the stop cuts short has not failed. */
  stop(): void {
    this.isStopped = true
  }

  private run(records: BackupRecord[], isForced: boolean): Promise<void> {
    this.runningSince ??= Date.now()
    return (this.running ??= this.runEach(records, isForced).finally(() => {
      this.running = this.runningSince = undefined
      this.parts.onEnded()
    }))
  }

  private async runEach(records: BackupRecord[], isForced: boolean): Promise<void> {
    for (const record of records) {
      const { kind, isJoined = false } = record
      const outcome = await this.parts
        .backUp({ kind, mayJoin: isForced || isJoined })
        .catch((error): Outcome => ({
          trouble: {
            problem: describeError(error),
            advice: 'Check that the server has enough memory.',
          },
        }))
      if (!outcome || this.isStopped) return
      const { trouble } = this.parts.records.add(record, outcome)
      if (outcome.made) {
        log('backup.made', { location: outcome.made.location, bytes: outcome.made.bytes })
        this.parts.onMade(kind)
      }
      if (trouble) log('backup.failed', { reason: trouble.problem, advice: trouble.advice })
    }
  }
}

function nextNight(after: number, timeZone: string): number {
  const time = { hours: HOUR, minutes: 0, seconds: 0, milliseconds: 0 }
  const day = new TZDate(after, timeZone)
  const sameDay = set(day, time).getTime()
  return sameDay > after ? sameDay : set(addDays(day, 1), time).getTime()
}
