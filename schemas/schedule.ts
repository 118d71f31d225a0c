// An article's date is its schedule: the site hides it until then.

export function isFuture(date: unknown, now = Date.now()): date is string {
  return typeof date === 'string' && Date.parse(date) > now
}

/** An article's date, if it is in the future. */
export function scheduledFor(document: Record<string, unknown> | null): string | undefined {
  return document?._type === 'article' && isFuture(document.date) ? document.date : undefined
}

/** Uses the writer's own time zone, as the date field does. */
export function formatMoment(date: string): string {
  return new Date(date).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' })
}

/** The line under an article's title in a list. */
export function dateLine(date: string | undefined, isDraft: boolean): string | undefined {
  if (!date || Number.isNaN(Date.parse(date))) return isDraft ? 'Draft' : undefined
  const day = new Date(date).toLocaleDateString('en-US', { dateStyle: 'long' })
  if (isDraft) return `Draft, dated ${day}`
  return isFuture(date) ? `Scheduled for ${formatMoment(date)}` : day
}
