// Times as a clock in the site's time zone shows them, wherever the editor happens to be.
import { TZDate } from '@date-fns/tz'
import { format } from 'date-fns'

export const SKIPPED = 'The clocks go forward that night and skip this time. Choose another.'

/** For a `datetime-local` input. */
export function toWallTime(moment: string | number, timeZone: string): string {
  return format(new TZDate(new Date(moment), timeZone), "yyyy-MM-dd'T'HH:mm")
}

/** The moment that a `datetime-local` input means, or why it is none that comes after `now`. */
export function readWallTime(
  typed: string,
  timeZone: string,
  now = Date.now(),
): { at: string; problem?: undefined } | { at?: undefined; problem: string } {
  const [year, month = 0, day = 0, hour = 0, minute = 0] = typed.match(/\d+/g)?.map(Number) ?? []
  if (!year || year > 9999) return { problem: 'Fill in the whole date and time.' }
  const moment = new TZDate(year, month - 1, day, hour, minute, timeZone).getTime()
  if (year < 1000 || moment <= now) return { problem: 'That time has passed. Choose a later one.' }
  if (toWallTime(moment, timeZone) !== typed) {
    return { problem: SKIPPED }
  }
  return { at: new Date(moment).toISOString() }
}

export const zoneName = (timeZone: string): string => timeZone.replaceAll('_', ' ')
