// Visit counts as they are stored: one document for each day and one for each month, beside the leads.
import type { Arrival } from './leads/lead'

export const VISIT_API = '/api/visit'
export const COUNTS_TYPE = 'visitCounts'
export const COUNTS_PREFIX = 'visits.'
/** The Studio sets this cookie, so that staff are not counted. Visitors never get it. */
export const STAFF_COOKIE = 'staff=1'

/** A list of each is kept. `pages` counts views, and the others count visits. */
export const breakdowns = ['pages', 'sources', 'campaigns', 'steps'] as const
export type Breakdown = (typeof breakdowns)[number]

/** The most rows that a document keeps. The smallest of the rest are added up under `OTHERS`. */
export const ROW_LIMITS = { pages: 1000, sources: 100, campaigns: 100, steps: 100 }
export const OTHERS = '(others)'
export const DIRECT = '(direct)'

export interface CountRow {
  name: string
  count: number
}

export type Counts = { visits: number } & Record<Breakdown, CountRow[]>

/** `period` is a day as `YYYY-MM-DD` or a month as `YYYY-MM`, in the site's time zone. */
export type StoredCounts = Counts & { period: string }

/** Adds up counts. With `limits`, a later row displaces an earlier one of the same size. */
export function sumOf(all: Partial<Counts>[], limits?: typeof ROW_LIMITS): Counts {
  const rowsOf = (breakdown: Breakdown): CountRow[] => {
    const totals = new Map<string, number>()
    for (const { name, count } of all.toReversed().flatMap((counts) => counts[breakdown] ?? []))
      totals.set(name, (totals.get(name) ?? 0) + count)
    const rows = [...totals].map(([name, count]) => ({ name, count }))
    const named = rows.filter(({ name }) => name !== OTHERS).sort((a, b) => b.count - a.count)
    const dropped = named.splice(limits?.[breakdown] ?? Infinity)
    const count = dropped.reduce((sum, row) => sum + row.count, totals.get(OTHERS) ?? 0)
    return count > 0 ? [...named, { name: OTHERS, count }] : named
  }
  return {
    visits: all.reduce((sum, { visits = 0 }) => sum + visits, 0),
    ...(Object.fromEntries(breakdowns.map((each) => [each, rowsOf(each)])) as Omit<
      Counts,
      'visits'
    >),
  }
}

const tidy = (name: string): string => String(name).toLowerCase().slice(0, 80).toWellFormed()

/** The campaign's source, or else the referring site. Undefined if the arrival was not recorded. */
export function sourceOf(arrival?: Arrival | null): string | undefined {
  const { utm, referrer, firstPage } = arrival ?? {}
  const name = utm?.source ?? referrer
  return name ? tidy(name).replace(/^www\./, '') : firstPage ? DIRECT : undefined
}

export const campaignOf = (arrival?: Arrival | null): string | undefined =>
  arrival?.utm?.campaign ? tidy(arrival.utm.campaign) : undefined
