// The server's worker process for backups and for `doctor`'s checks. Both read every upload and the
// whole database, which would hold visitors up if the server did it itself.
import { constants, setPriority } from 'node:os'
import { runtime } from '@/config/runtime'
import type { Settings } from '@/config/settings'
import { serveJobs } from '@/platform/serve-jobs'
import { backUp, type BackupJob } from '@/backup/make-backup'
import { diagnose } from '../doctor/diagnose'

export interface Task {
  /** The server's own, since `.env` may have been edited since it started. */
  settings: Settings
  /** Without it, the task is `doctor`'s checks. */
  backup?: BackupJob
}

// A backup that outlived a killed server would keep the next one from starting.
process.on('disconnect', () => process.exit())

serveJobs<Task>({
  run({ settings, backup }) {
    runtime.settings = settings
    if (!backup) return diagnose(settings)
    setPriority(constants.priority.PRIORITY_LOW)
    return backUp(settings, backup)
  },
})
