import { dayIn } from '@/model/locale/time-zone'
import { COUNTS_PREFIX, COUNTS_TYPE, type CountRow } from '@/model/visits'
import { FIGURES, paramsFor, periodsOf, ranges, tablesOf } from '@/studio/visitors/figures'
import type { Site } from '../tests/support/site'
import { filledSite, pathOf, sizes, untilIndexed } from './filled-site'
import { inTurns, median, millisecondsOf, ratio, type Finding } from './finding'

const rows = (length: number): CountRow[] =>
  Array.from({ length }, (_, at) => ({ name: `/blog/${pathOf(at)}`, count: at + 1 }))

async function siteWithCounts(months: number): Promise<Site> {
  const site = await filledSite(sizes.usual)
  const client = await site.client({ dataset: 'leads' })
  const counts = { visits: 500, pages: rows(100), sources: rows(30), campaigns: rows(5), steps: [] }
  for (const range of [
    { title: '', days: Math.round(months * 30.4) },
    { title: '', months },
  ])
    for (const period of periodsOf(range, dayIn()))
      await client.createOrReplace({
        _id: COUNTS_PREFIX + period,
        _type: COUNTS_TYPE,
        period,
        ...counts,
      })
  await untilIndexed(site)
  return site
}

/** The Visitors tool's query and arithmetic, with three years of counts against one month. */
export async function visitors(): Promise<Finding[]> {
  const sites = [await siteWithCounts(36), await siteWithCounts(1)]
  const findings: Finding[] = []
  for (const range of [ranges.month, ranges.years]) {
    const periods = periodsOf(range, dayIn())
    const times = await inTurns(sites, 30, (site) =>
      millisecondsOf(async () => {
        const { counts, leads } = await (
          await site.client({ dataset: 'leads' })
        ).fetch(FIGURES, paramsFor(periods))
        tablesOf(periods, counts, leads)
      }),
    )
    const measure = `Visitors tool (${range.title.toLowerCase()}) with three years of counts, against one month`
    findings.push(ratio(measure, times.map(median), 'ms', { most: 2 }))
  }
  await Promise.all(sites.map((site) => site.remove()))
  return findings
}
