// The site's time zone, which decides the month of an article's date for every reader alike, and
// in which all editors choose and read the times of publishing.
import { writeDate } from './language'

/** The name of a zone such as "Asia/Kolkata", or undefined if the value is none. */
export function knownTimeZone(value: unknown): string | undefined {
  // Only newer engines take an offset for a name, so the Studio and the server could disagree.
  if (typeof value !== 'string' || !/^\s*[a-z]/i.test(value)) return undefined
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone: value.trim() }).resolvedOptions().timeZone
  } catch {
    return undefined
  }
}

/** The day in that zone, as `YYYY-MM-DD`. */
export function dayIn(timeZone = 'UTC', time = new Date()): string {
  // Swedish writes dates in this order.
  return writeDate(time, { dateStyle: 'short', timeZone }, 'sv')
}

/** Names the zone, which also tells apart the hour that comes twice when the clocks go back. */
export function formatSiteTime(moment: string | number, timeZone: string): string {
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
