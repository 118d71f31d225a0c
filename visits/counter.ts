// Turns what browsers report into counts, and holds them until they are stored.
import { STEPS } from '@/calculator/steps'
import { dayIn } from '@/model/locale/time-zone'
import { decodePath, routes } from '@/model/urls/routes'
import {
  breakdowns,
  campaignOf,
  OTHERS,
  ROW_LIMITS,
  sourceOf,
  type Breakdown,
  type StoredCounts,
} from '@/model/visits'
import { cleanArrival } from './arrival'
import type { RecentVisits, Visitor } from './recent-visits'

/** What the counter needs to know of the published site. */
export interface CountedSite {
  origin: string
  timeZone?: string
  /** Every page that is counted, by its decoded path. Empty if counting is switched off. */
  pages: Map<string, { isArticle: boolean }>
}

type Tallies = { visits: number } & Record<Breakdown, Map<string, number>>

export class Counter {
  private readonly days = new Map<string, Tallies>()
  private today = { day: '', minute: 0, timeZone: undefined as string | undefined }

  constructor(private readonly visits: RecentVisits) {}

  /** `report` is the request's JSON: a page view, or with `step` a step of the calculator. */
  count(site: CountedSite, visitor: Visitor, report: Record<string, unknown>): void {
    const { path, referrer, step } = report
    const url = typeof path === 'string' && path.startsWith('/') && URL.parse(site.origin + path)
    // A list's later pages count as the list.
    const page = url ? decodePath(url.pathname).replace(/^(\/blog.*)\/page\/\d+$/, '$1') : ''
    const known = site.pages.get(page)
    if (!url || !known) return
    const day = this.turnDay(site.timeZone)
    if (step !== undefined) return this.countStep(day, visitor, step)
    const from = typeof referrer === 'string' ? URL.parse(referrer) : null
    const isFromOwnPage = from?.origin === site.origin
    const tags = url.search ? [...url.searchParams].filter(([name]) => /^utm_/i.test(name)) : []
    const arrival = cleanArrival({
      firstPage: url.pathname,
      referrer: isFromOwnPage ? undefined : from?.hostname,
      utm: Object.fromEntries(tags.map(([name, value]) => [name.slice('utm_'.length), value])),
    })
    const { visit, isNew } = this.visits.follow(
      visitor,
      url.pathname,
      arrival,
      isFromOwnPage ? from.pathname : undefined,
    )
    if (known.isArticle) visit.arrival.lastArticle = url.pathname
    this.add(day, 'pages', page)
    if (!isNew) return
    this.talliesOf(day).visits++
    this.add(day, 'sources', sourceOf(arrival))
    this.add(day, 'campaigns', campaignOf(arrival))
  }

  /** Returns today's date in that zone, and has the visits of an earlier day forgotten. */
  turnDay(timeZone = this.today.timeZone): string {
    // Working out a date is slow, and it can change only with the minute.
    const minute = Math.floor(Date.now() / 60_000)
    if (minute !== this.today.minute || timeZone !== this.today.timeZone)
      this.today = { day: dayIn(timeZone), minute, timeZone }
    this.visits.setDay(this.today.day)
    return this.today.day
  }

  /** Hands over each day's counts since the last call. */
  take(): StoredCounts[] {
    const taken = [...this.days].map(([period, tallies]) => {
      const lists = breakdowns.map((each) => [
        each,
        [...tallies[each]].map(([name, count]) => ({ name, count })),
      ])
      return { period, visits: tallies.visits, ...Object.fromEntries(lists) }
    })
    this.days.clear()
    return taken
  }

  private countStep(day: string, visitor: Visitor, step: unknown): void {
    const visit = this.visits.find(visitor, routes.calculator)
    const name = STEPS.find((each) => each === step)
    if (!visit || !name || visit.steps.includes(name)) return
    visit.steps.push(name)
    this.add(day, 'steps', name)
  }

  private add(day: string, breakdown: Breakdown, name?: string): void {
    if (!name) return
    const rows = this.talliesOf(day)[breakdown]
    const row = rows.has(name) || rows.size < 10 * ROW_LIMITS[breakdown] ? name : OTHERS
    rows.set(row, (rows.get(row) ?? 0) + 1)
  }

  private talliesOf(day: string): Tallies {
    if (!this.days.has(day))
      this.days.set(day, {
        visits: 0,
        pages: new Map(),
        sources: new Map(),
        campaigns: new Map(),
        steps: new Map(),
      })
    return this.days.get(day)!
  }
}
