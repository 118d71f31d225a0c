// Formats times in the reader's own language and time zone, which a time of day names.

const CLOCK = { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const

export function fullTime(time: string): string {
  return new Date(time).toLocaleString(undefined, {
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    ...CLOCK,
  })
}

/** Gives the time for today, the day for this year, and the day and year for earlier years. */
export function shortTime(time: string, now = new Date()): string {
  const date = new Date(time)
  if (date.toDateString() === now.toDateString()) {
    return date.toLocaleTimeString(undefined, CLOCK)
  }
  const year = date.getFullYear() === now.getFullYear() ? undefined : 'numeric'
  return date.toLocaleDateString(undefined, { day: 'numeric', month: 'short', year })
}

/** For a date that the server counts in whole days of UTC, such as the end of a backup. */
export function utcDay(time: string): string {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: 'long', timeZone: 'UTC' })
}
