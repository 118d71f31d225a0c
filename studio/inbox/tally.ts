// The overview's figures.
import { eachMonthOfInterval, format, max, min, subMonths } from 'date-fns'
import type { Lead } from '@/model/leads/lead'
import { DIRECT, sourceOf } from '@/model/visits'

export type Counted = Pick<Lead, '_createdAt' | 'status' | 'source'> &
  Partial<Pick<Lead, 'kind' | 'email'>>

export interface Tally {
  label: string
  leads: number
  won: number
}

const MONTHS_SHOWN = 12
const ROWS_SHOWN = 6
const UNKNOWN = 'Not recorded'

/** Someone who asks for an updated report counts once: as their first lead, and as won if any is. */
export function withoutUpdatedReports(leads: Counted[]): Counted[] {
  const reports = leads
    .filter(({ kind }) => kind === 'report')
    .sort((a, b) => Date.parse(a._createdAt) - Date.parse(b._createdAt))
  const people = [...groupBy(reports, ({ email }) => String(email).toLowerCase()).values()]
  return [
    ...leads.filter(({ kind }) => kind !== 'report'),
    ...people.map((own) => ({
      ...own[0]!,
      status: (own.find(({ status }) => status === 'won') ?? own[0]!).status,
    })),
  ]
}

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

export function bySource(leads: Counted[]): Tally[] {
  return ranked(leads, ({ source }) => sourceLabel(sourceOf(source) ?? UNKNOWN))
}

export const sourceLabel = (name: string): string => (name === DIRECT ? 'Direct' : name)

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
