import { utc } from '@date-fns/utc'
import { addMonths, startOfDay, startOfISOWeek, startOfMonth, subHours } from 'date-fns'
import { RETENTION, type Backup } from '@/model/status'

const periods = [
  { startOf: startOfDay, count: RETENTION.days },
  { startOf: startOfISOWeek, count: RETENTION.weeks },
  { startOf: startOfMonth, count: RETENTION.months },
]

/**
 * The backups to delete, from a list with the newest first. Only days, weeks and months that have a
 * backup count, so a server that was off for a year does not delete them all at once. Apart from
 * the last daily ones, none stays past `keptUntil`, because backups hold erased leads.
 */
export function expired(backups: Backup[], now = new Date()): Backup[] {
  const kept = new Set(backups.filter(({ at }) => new Date(at) > subHours(now, RETENTION.hours)))
  for (const { startOf, count } of periods) {
    const seen = new Set<number>()
    for (const backup of backups) {
      const period = startOf(backup.at, { in: utc }).getTime()
      const mayStay = startOf === startOfDay || keptUntil(new Date(backup.at)) > now
      if (mayStay && seen.size < count && !seen.has(period)) kept.add(backup)
      seen.add(period)
    }
  }
  return backups.filter((backup) => !kept.has(backup))
}

/**
 * The backups to delete while an upload is damaged. An older backup may hold its last good copy, so
 * each is kept for as long as the date promised for erased leads allows.
 */
export function expiredWhileDamaged(backups: Backup[], now = new Date()): Backup[] {
  return expired(backups, now).filter(({ at }) => keptUntil(new Date(at)) <= now)
}

/** The day on which the last of today's backups is deleted, if one is taken each day. */
export function keptUntil(now = new Date()): Date {
  return addMonths(startOfMonth(now, { in: utc }), RETENTION.months)
}
