// Times as a clock in the site's time zone shows them, wherever the editor happens to be.
import { TZDate } from '@date-fns/tz'
import { format } from 'date-fns'

/** For a `datetime-local` input. */
export function toWallTime(moment: string | number, timeZone: string): string {
  return format(new TZDate(new Date(moment), timeZone), "yyyy-MM-dd'T'HH:mm")
}

/** The moment that a `datetime-local` input means, or why it cannot be scheduled. */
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
    return { problem: 'The clocks go forward that night and skip this time. Choose another.' }
  }
  return { at: new Date(moment).toISOString() }
}

/** Names the zone, which also tells apart the hour that comes twice when the clocks go back. */
export function formatSiteTime(moment: string, timeZone: string): string {
  return new Date(moment).toLocaleString('en-US', {
    timeZone,
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    year: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  })
}
