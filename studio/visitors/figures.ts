// The Visitors tool's tables, from the stored counts and the leads of one range of dates.
import { addDays, addMonths, format, parseISO } from 'date-fns'
import { STEPS, type Step } from '@/calculator/steps'
import { dayIn } from '@/model/locale/time-zone'
import { asCsv } from '@/model/leads/csv'
import type { Arrival } from '@/model/leads/lead'
import { decodePath } from '@/model/urls/routes'
import {
  campaignOf,
  COUNTS_PREFIX,
  sourceOf,
  sumOf,
  type CountRow,
  type StoredCounts,
} from '@/model/visits'
import { sourceLabel, withoutUpdatedReports, type Counted } from '../inbox/tally'

export const ranges = {
  week: { title: 'Last 7 days', days: 7 },
  month: { title: 'Last 30 days', days: 30 },
  year: { title: 'Last 12 months', months: 12 },
  years: { title: 'Last 36 months', months: 36 },
}

/** The days or the months of a range, oldest first, as the stored counts name them. */
export function periodsOf(range: (typeof ranges)[keyof typeof ranges], today: string): string[] {
  const [length, add, pattern] =
    'days' in range ? [range.days, addDays, 'yyyy-MM-dd'] : [range.months, addMonths, 'yyyy-MM']
  return Array.from({ length }, (_, at) => format(add(parseISO(today), at + 1 - length), pattern))
}

export const FIGURES = `{
  "counts": *[_id in $ids],
  "leads": *[_type == "lead" && status != "spam" && kind != "questionnaire" && _createdAt >= $since]
    {_createdAt, kind, email, status, source}
}`

export const paramsFor = (periods: string[]): { ids: string[]; since: string } => ({
  ids: periods.map((period) => COUNTS_PREFIX + period),
  // Early enough for any time zone. `tablesOf` leaves out the leads before the range.
  since: addDays(parseISO(periods[0]!), -2).toISOString(),
})

export interface Table {
  title: string
  columns: string[]
  rows: { label: string; figures: number[] }[]
}

const stepLabels: Record<Step, string> = {
  employees: 'Employees',
  computers: 'Computers',
  revenue: 'Revenue',
  salary: 'Salary',
  itOutsourced: 'Who runs IT',
  securityExpertise: 'Security staff (if IT is in house)',
  measures: 'Measures in place',
  simulation: 'Simulation',
  email: 'Email address',
  name: 'Name',
  phone: 'Phone',
  loading: 'Asked for the report',
}

export function tablesOf(
  periods: string[],
  stored: StoredCounts[],
  allLeads: Counted[],
  timeZone?: string,
): Record<'time' | 'pages' | 'sources' | 'campaigns' | 'steps', Table> {
  const periodOf = ({ _createdAt }: Counted): string =>
    dayIn(timeZone, new Date(_createdAt)).slice(0, periods[0]?.length)
  const leads = withoutUpdatedReports(allLeads.filter((lead) => periods.includes(periodOf(lead))))
  const total = sumOf(stored)

  /** `namesOf` gives the rows that a lead is credited to. */
  const table = (
    title: string,
    unit: string,
    counts: CountRow[],
    namesOf: (lead: Counted) => (string | undefined)[],
  ): Table => {
    const rows = new Map(counts.map(({ name, count }) => [name, [count, 0, 0]]))
    for (const lead of leads)
      for (const name of new Set(namesOf(lead))) {
        if (!name) continue
        const [count = 0, brought = 0, won = 0] = rows.get(name) ?? []
        rows.set(name, [count, brought + 1, won + Number(lead.status === 'won')])
      }
    return {
      title,
      columns: [unit, 'Leads', 'Won'],
      rows: [...rows].map(([name, figures]) => ({ label: sourceLabel(name), figures })),
    }
  }
  const pagesOf = (arrival?: Arrival | null): string[] =>
    [arrival?.firstPage, arrival?.lastArticle].flatMap((path) => (path ? decodePath(path) : []))
  const visitsIn = (name: string): CountRow => ({
    name,
    count: stored.find(({ period }) => period === name)?.visits ?? 0,
  })
  return {
    time: table('Visits', 'Visits', periods.map(visitsIn), (lead) => [periodOf(lead)]),
    pages: table('Pages', 'Views', total.pages, ({ source }) => pagesOf(source)),
    sources: table('Sources', 'Visits', total.sources, ({ source }) => [sourceOf(source)]),
    campaigns: table('Campaigns', 'Visits', total.campaigns, ({ source }) => [campaignOf(source)]),
    steps: {
      title: 'Steps of the calculator',
      columns: ['Visits'],
      rows: STEPS.map((step) => ({
        label: stepLabels[step],
        figures: [total.steps.find(({ name }) => name === step)?.count ?? 0],
      })),
    },
  }
}

export function tablesAsCsv(tables: Table[]): string {
  const rows = tables.flatMap(({ title, rows }) =>
    rows.map(({ label, figures: [count, leads, won] }) => [title, label, count, leads, won]),
  )
  return asCsv([['Table', 'Name', 'Visits or views', 'Leads', 'Won'], ...rows])
}
