// A backup's name holds its time, so that a listing is enough to choose one. Other names are left alone.
import type { Backup } from '@/model/status'

/** Such as `site-2027-01-31T030000.123Z`. Windows allows no colon in a name. */
export function nameAt(prefix: string, time: Date): string {
  return `${prefix}-${time.toISOString().replaceAll(':', '')}`
}

/** The backups among the names in a place, newest first. */
export function backupsAmong(
  place: string,
  names: string[],
  prefix: string,
  suffix = '',
): Backup[] {
  const pattern = new RegExp(
    `^${prefix}-(\\d{4}-\\d\\d-\\d\\dT\\d\\d)(\\d\\d)(\\d\\d\\.\\d{3}Z)(.*)$`,
  )
  return names
    .flatMap((name) => {
      const [, hour, minute, second, rest] = pattern.exec(name) ?? []
      const at = `${hour}:${minute}:${second}`
      return rest === suffix && Date.parse(at) ? { at, location: `${place}/${name}` } : []
    })
    .sort(newestFirst)
}

export function newestFirst(one: Backup, other: Backup): number {
  return other.at.localeCompare(one.at)
}
