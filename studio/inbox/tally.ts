// The overview's figures.
import { eachMonthOfInterval, format, max, min, subMonths } from 'date-fns'
import type { Lead } from '@/model/leads/lead'

export type Counted = Pick<Lead, '_createdAt' | 'status' | 'source'>

export interface Tally {
  label: string
  leads: number
  won: number
}

const MONTHS_SHOWN = 12
const ROWS_SHOWN = 6
const UNKNOWN = 'Not recorded'

export function tallyOf(label: string, leads: Counted[]): Tally {
  return { label, leads: leads.length, won: leads.filter(({ status }) => status === 'won').length }
}

/** The latest months in order, also those without a lead. Any before them share a first row. */
export function byMonth(leads: Counted[]): Tally[] {
  if (leads.length === 0) return []
  const times = leads.map(({ _createdAt }) => _createdAt)
  const nameOf = (time: Date | string): string => format(time, 'MMM yyyy')
  const end = max(times)
  const start = max([min(times), subMonths(end, MONTHS_SHOWN - 1)])
  const months = eachMonthOfInterval({ start, end }).map(nameOf)
  const groups = groupBy(leads, ({ _createdAt }) =>
    months.includes(nameOf(_createdAt)) ? nameOf(_createdAt) : 'Earlier',
  )
  return [...(groups.has('Earlier') ? ['Earlier'] : []), ...months].map((month) =>
    tallyOf(month, groups.get(month) ?? []),
  )
}

/**
 * The campaign's source, or else the referring site. A lead with a first page and neither came
 * directly.
 */
export function bySource(leads: Counted[]): Tally[] {
  return ranked(leads, ({ source }) => {
    const name = source?.utm?.source ?? source?.referrer
    if (name)
      return String(name)
        .toLowerCase()
        .replace(/^www\./, '')
    return source?.firstPage ? 'Direct' : UNKNOWN
  })
}

export function byFirstPage(leads: Counted[]): Tally[] {
  return ranked(leads, ({ source }) => String(source?.firstPage ?? UNKNOWN))
}

function ranked(leads: Counted[], labelOf: (lead: Counted) => string): Tally[] {
  const groups = [...groupBy(leads, labelOf)].sort(([, a], [, b]) => b.length - a.length)
  const rest = groups.length > ROWS_SHOWN + 1 ? groups.splice(ROWS_SHOWN) : []
  const others =
    rest.length > 0
      ? [
          tallyOf(
            `${rest.length} others`,
            rest.flatMap(([, group]) => group),
          ),
        ]
      : []
  return [...groups.map(([label, group]) => tallyOf(label, group)), ...others]
}

function groupBy(leads: Counted[], labelOf: (lead: Counted) => string): Map<string, Counted[]> {
  const groups = new Map<string, Counted[]>()
  for (const lead of leads) {
    const label = labelOf(lead)
    if (!groups.get(label)?.push(lead)) groups.set(label, [lead])
  }
  return groups
}
