import { log, logError } from '@/config/log'
import type { Settings } from '@/config/settings'
import { endLinksFromBeforeLastRemoval, type Lake } from '@/lake'
import { removeExpiredCopies } from '@/backup/safety-copies'

const TIDY_MILLISECONDS = 60 * 60_000
const DISK_CHECK_MILLISECONDS = 10_000

/** Starts the store's periodic jobs. Each also runs at once, in case the server soon stops. */
export function startUpkeep(lake: Lake, settings: Settings): () => void {
  endLinksFromBeforeLastRemoval(lake).catch((error) => logError('share-links.not-ended', error))
  const timers = [
    repeat('history.not-compacted', TIDY_MILLISECONDS, async () => {
      const merged = await lake.compactHistory()
      if (merged > 0) log('history.compacted', { merged })
    }),
    repeat('activity.not-tidied', TIDY_MILLISECONDS, () => lake.activity.removeOld()),
    repeat('uploads.not-tidied', TIDY_MILLISECONDS, () => lake.removeLeftoverUploads()),
    repeat('backups.not-tidied', TIDY_MILLISECONDS, () => removeExpiredCopies(settings)),
    repeat('disk.not-checked', DISK_CHECK_MILLISECONDS, diskReporter(lake)),
  ]
  return () => timers.forEach(clearInterval)
}

/** Returns a job that logs when the disk begins or ceases to hold the store back. */
function diskReporter(lake: Lake): () => void {
  let reason: string | undefined
  let erasing = false
  return () => {
    const before = { reason, erasing }
    reason = lake.writeProblem()
    erasing = lake.hasUnfinishedPurge()
    if (reason !== before.reason) log(reason ? 'store.cannot-write' : 'store.can-write', { reason })
    if (erasing !== before.erasing) log(erasing ? 'erasing.unfinished' : 'erasing.finished')
  }
}

function repeat(failure: string, milliseconds: number, job: () => unknown): NodeJS.Timeout {
  const run = async (): Promise<void> => {
    try {
      await job()
    } catch (error) {
      logError(failure, error)
    }
  }
  void run()
  return setInterval(run, milliseconds)
}
