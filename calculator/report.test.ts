import fc from 'fast-check'
import { expect, test } from 'vitest'
import { FieldError, readQuery } from './codec'
import { buildReport } from './report'
import { anyAnswers, anyQuery, anyStated, seeded } from './testing/examples'

test('any query gives a report without NaN or Infinity, or an error that names one of its keys', () => {
  const seen = { reports: 0, errors: 0 }
  fc.assert(
    fc.property(anyQuery, (pairs) => {
      let report
      try {
        report = buildReport(readQuery(pairs))
      } catch (error) {
        expect(error).toBeInstanceOf(FieldError)
        expect(pairs.map(([key]) => key)).toContain((error as FieldError).key)
        return void seen.errors++
      }
      seen.reports++
      const written = JSON.stringify(report, (_, value) =>
        typeof value === 'object' ? value : String(value),
      )
      expect(written).not.toMatch(/NaN|Infinity|undefined|\de\+/)
    }),
    { ...seeded, numRuns: 2000 },
  )
  expect(Math.min(seen.reports, seen.errors)).toBeGreaterThan(200)
})

test('the chart’s percentages add up to 100, and its bars to the whole, longest first', () => {
  fc.assert(
    fc.property(anyAnswers, anyStated, (answers, stated) => {
      const { shares, total } = buildReport({ answers, stated })
      const points = shares.map(({ percent }) => parseInt(percent) || 0)
      expect(points.reduce((a, b) => a + b)).toBe(total === 0n ? 0 : 100)
      const lengths = shares.map(({ length }) => length)
      expect(lengths).toEqual(lengths.toSorted((a, b) => b - a))
      expect(lengths.reduce((a, b) => a + b)).toBeCloseTo(total === 0n ? 0 : 1)
    }),
    seeded,
  )
})

test('the ransom explains its rounding, only where the infected count is rounded', () => {
  const notes = (query: string) =>
    buildReport(readQuery(new URLSearchParams(query))).expenses.flatMap(({ note }) => note || [])
  expect(notes('endpoint_count=35&affected_percentage=15')).toEqual([
    'The ransom is for 5.25 endpoints. The number infected is rounded up to 6.',
  ])
  expect(notes('endpoint_count=100&affected_percentage=55')).toEqual([])
})

test('only an address with no figure is a sample, and one with no date is of 2019', () => {
  const report = (query: string) => buildReport(readQuery(new URLSearchParams(query)))
  expect(report('utm_source=mail')).toMatchObject({ isSample: true, date: '2019' })
  expect(report('downtime=8&date=2024-03-09')).toMatchObject({
    isSample: false,
    date: 'March 9, 2024',
  })
})

test('a link that is cut short says that defaults stand in', () => {
  const warning = (query: string) => buildReport(readQuery(new URLSearchParams(query))).warning
  const pairs =
    'employee_count=12 endpoint_count=15 annual_revenue=5200000 median_salary=75000 it_outsourced=true nids=false'.split(
      ' ',
    )
  for (let kept = 1; kept < pairs.length; kept++)
    expect(warning(pairs.slice(0, kept).join('&'))).toMatch(/lacks some answers/)
  expect(warning(pairs.join('&'))).toBeUndefined()
  expect(warning('')).toMatch(/^Sample report/)
})
