import { max } from 'date-fns'
import type { Settings } from '@/config/settings'
import type { Status } from '@/model/status'
import type { BackupRecord } from './records'
import { keptUntil } from './retention'
import { copiesKeptUntil } from './safety-copies'

/** Until when the copies that the site has made of itself hold what is erased now. */
export function erasedDataExpiry(
  settings: Settings,
  records: BackupRecord[],
  now = new Date(),
): Pick<Status['backups'], 'keptUntil' | 'isExpiryStalled'> {
  const times = records.length > 0 ? [keptUntil(now)] : []
  // Old backups are deleted only after a new one is made.
  let isExpiryStalled = records.some(({ failedAt, isPilingUp }) => failedAt || isPilingUp)
  try {
    const until = copiesKeptUntil(settings, now)
    if (until) times.push(until)
  } catch {
    // The server cannot delete in a folder that it cannot read.
    isExpiryStalled = true
  }
  return { keptUntil: times.length > 0 ? max(times).toISOString() : undefined, isExpiryStalled }
}
