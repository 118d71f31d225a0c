// How the Studio words an article's date, which is its schedule: the site hides it until then.
import { formatSiteTime } from '@/model/locale/time-zone'
import { datedFrom } from '@/model/publishing/visibility'

/** An article's date, if it is in the future. */
export function scheduledFor(document: Record<string, unknown> | null): string | undefined {
  const time = document ? datedFrom(document) : NaN
  return Number.isFinite(time) && time > Date.now() ? new Date(time).toISOString() : undefined
}

let siteTimeZone = 'UTC'

/** For the lines of lists and for toasts, which Sanity makes outside React. */
export function rememberTimeZone(timeZone: string): void {
  siteTimeZone = timeZone
}

/** In a component, use `formatTime` of `useWorkflow`, which follows a change of zone. */
export const formatMoment = (time: string): string => formatSiteTime(time, siteTimeZone)

/** The line under an article's title in a list. */
export function dateLine(date: string | undefined, isDraft: boolean): string | undefined {
  const time = datedFrom({ _type: 'article', date })
  if (!Number.isFinite(time)) return isDraft ? 'Draft' : undefined
  // A day that is stored without a time is that day in every zone.
  const timeZone = date?.length === 10 ? 'UTC' : siteTimeZone
  const day = new Date(time).toLocaleDateString('en-US', { dateStyle: 'long', timeZone })
  if (isDraft) return `Draft, dated ${day}`
  return time > Date.now() ? `Scheduled for ${formatSiteTime(time, siteTimeZone)}` : day
}
