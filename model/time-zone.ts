// The site's time zone, which decides the month of an article's date for every reader alike.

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

/** Such as "India Standard Time" for `longGeneric`, or "GMT+05:30" for `longOffset`. */
export function describeZone(
  timeZone: string,
  timeZoneName: 'longGeneric' | 'longOffset',
  at = Date.now(),
): string {
  const parts = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName }).formatToParts(at)
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? ''
}

/** The moment at which a zone's clocks show what UTC's show at `clockTime`. */
export function momentIn(timeZone: string, clockTime: number): number {
  const offsetAt = (time: number): number => {
    const [, sign = '', hours = 0, minutes = 0] =
      /([+-])(\d+):(\d+)/.exec(describeZone(timeZone, 'longOffset', time)) ?? []
    return (sign === '-' ? -60_000 : 60_000) * (Number(hours) * 60 + Number(minutes))
  }
  // The first guess may lie on the other side of a change to or from summer time.
  return clockTime - offsetAt(clockTime - offsetAt(clockTime))
}
