// Between a stored moment and what a date field shows: 2027-03-03T09:00 on the writer's clock.

export function toWallClock(moment: string | undefined): string {
  const date = new Date(moment ?? '')
  if (Number.isNaN(date.getTime())) return ''
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16)
}

/** Undefined for a year that is still being typed, or has two digits: 27 arrives as 0027. */
export function fromWallClock(text: string): string | undefined {
  const date = new Date(text)
  return date.getFullYear() >= 1970 ? date.toISOString() : undefined
}
