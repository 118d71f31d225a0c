// Looks after a site on the embedded store: takes its backups, and tells the owner of trouble.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Subject } from 'rxjs'
import { logError } from '@/config/log'
import { packageRoot } from '@/config/package-root'
import type { Settings } from '@/config/settings'
import { HOST_IDENTITY, type Lake } from '@/lake'
import { failingServices } from '@/mail/last-failures'
import type { DestinationStatus, Finding, Status } from '@/model/status'
import { knownTimeZone } from '@/model/locale/time-zone'
import { erasedDataExpiry } from '@/backup/erased-data'
import { BackupRecords, troubleOf, type Outcome } from '@/backup/records'
import { diskTrouble } from '../doctor/data-dir'
import type { Task } from '../jobs/child-process'
import { every, HOUR, MINUTE, type Job } from '@/platform/job'
import { StateFile } from '@/platform/files/state-file'
import { WorkerProcess } from '@/platform/worker-process'
import { Alerts, type Alert } from './alerts'
import { BackupSchedule } from '@/backup/daily-schedule'
import type { StatusMail } from '@/mail/status-mail'

const { version } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'))

const jobsProcess = (jobMilliseconds: number): WorkerProcess =>
  new WorkerProcess({
    args: ['--max-semi-space-size=2', join(packageRoot, 'dist/jobs-process.mjs')],
    jobMilliseconds,
    idleMilliseconds: 1000,
  })

export class Monitor {
  /** Two processes, so that the checks need not wait for a long backup. */
  private readonly workers = {
    backup: jobsProcess(6 * HOUR),
    checks: jobsProcess(HOUR / 6),
  }
  private readonly records: BackupRecords
  private readonly schedule: BackupSchedule
  private readonly alerts?: Alerts
  private readonly backupsEnded = new Subject<void>()
  private checking?: Promise<Finding[]>

  constructor(
    private readonly lake: Lake,
    private readonly settings: Settings,
    readonly mail?: StatusMail,
  ) {
    this.records = new BackupRecords(settings)
    this.schedule = new BackupSchedule({
      records: this.records,
      timeZone: () => knownTimeZone(lake.document(settings.dataset, 'settings')?.timeZone) ?? 'UTC',
      backUp: (backup) =>
        this.workers.backup.run('', { settings, backup } satisfies Task) as Promise<
          Outcome | undefined
        >,
      onEnded: () => this.backupsEnded.next(),
      onMade: (kind) =>
        lake.activity.note(
          { identity: HOST_IDENTITY },
          'backup.made',
          `Made a backup to the ${kind}`,
        ),
    })
    const mailed = new StateFile<Record<string, boolean>>(join(settings.dataDir, 'alerts.json'))
    this.alerts = mail && new Alerts(mailed, (subject, text) => mail.warn(subject, text))
  }

  backUpDaily(): Job {
    return {
      ...every(MINUTE, () => this.schedule.runDue()),
      stop: () => {
        this.schedule.stop()
        for (const worker of Object.values(this.workers)) worker.close()
      },
    }
  }

  /** Alerts bypass the outbox, since one of them says that the store cannot be written to. */
  mailAlerts(): Job {
    return {
      ...every(MINUTE, () => this.alerts?.update(this.currentAlerts())),
      wakeUps: this.backupsEnded,
      longestRetryDelay: 15 * MINUTE,
    }
  }

  /** Joins a backup that is running. It returns at once, since a backup can outlast any request. */
  backUpNow(isForced: boolean): void {
    this.schedule.runNow(isForced).catch((error) => logError('backup.failed', error))
  }

  /** Callers share a run that is under way. */
  findings(): Promise<Finding[]> {
    const job: Task = { settings: this.settings }
    return (this.checking ??= (this.workers.checks.run('', job) as Promise<Finding[]>).finally(
      () => (this.checking = undefined),
    ))
  }

  status(): Status {
    const due = this.records.list().map((record) => this.schedule.dueAt(record))
    return {
      backups: {
        destinations: this.destinations(),
        isRunning: Boolean(this.schedule.runningSince),
        ...(due.length > 0 && {
          nextAt: new Date(Math.max(Date.now(), Math.min(...due))).toISOString(),
        }),
        ...erasedDataExpiry(this.settings, this.records.list()),
      },
      mail: this.mail?.describe(),
      failures: failingServices(),
      disk: { freeBytes: this.lake.database.freeDiskBytes(), trouble: diskTrouble(this.lake) },
      version: { site: version, node: process.versions.node },
    }
  }

  private destinations(): DestinationStatus[] {
    // A server that was off for days gets an hour to catch up before its backup counts as overdue.
    const isCatchingUp = Date.now() - (this.schedule.runningSince ?? 0) < HOUR
    return this.records.list().map((record) => {
      const { kind, place, last, isHeld } = record
      return {
        kind,
        place,
        last,
        isHeld,
        trouble: isCatchingUp ? record.trouble : troubleOf(record),
      }
    })
  }

  private currentAlerts(): Alert[] {
    // The margin keeps a disk that hovers at the limit from being mailed again and again.
    const disk = diskTrouble(this.lake, this.alerts?.wasMailed('disk') ? 1.5 : 1)
    return [
      // A failed backup and an overdue one are separate alerts, so each is mailed even after the
      // other.
      {
        name: 'writing',
        subject: 'The site cannot store anything',
        trouble: disk?.broken ? disk : undefined,
      },
      {
        name: 'disk',
        subject: 'The disk is nearly full',
        trouble: disk?.broken && !this.alerts?.wasMailed('disk') ? undefined : disk,
      },
      ...this.destinations().map(({ kind, trouble, isHeld }) => ({
        name: kind,
        subject: isHeld
          ? 'The site may have lost its data'
          : `The backup to the ${kind} needs attention`,
        trouble,
      })),
    ]
  }
}
