import fc from 'fast-check'
import { expect, test } from 'vitest'
import { STANDARD_CLAIMS } from '@/model/calculator-settings'
import { FieldError, readQuery, writeQuery } from './codec'
import { anyAnswers, anyQuery, anyStated, seeded, smallFirm, reportOf } from './testing/examples'

const OPTIONAL = ['language', 'currency', 'spellsCurrency', 'comparison', 'guide', 'bookingUrl']

test('any query gives a report without NaN or Infinity, or an error that names one of its keys', () => {
  const seen = { reports: 0, errors: 0 }
  fc.assert(
    fc.property(anyQuery, (pairs) => {
      let report
      try {
        report = reportOf(readQuery(pairs))
      } catch (error) {
        expect(error).toBeInstanceOf(FieldError)
        expect(pairs.map(([key]) => key)).toContain((error as FieldError).key)
        return void seen.errors++
      }
      seen.reports++
      const written = JSON.stringify(report, (key, value) =>
        typeof value === 'object' || (value === undefined && OPTIONAL.includes(key))
          ? value
          : String(value),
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
      const { shares, total } = reportOf({ answers, stated })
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
    reportOf(readQuery(new URLSearchParams(query))).expenses.flatMap(({ note }) => note || [])
  expect(notes('endpoint_count=35&affected_percentage=15')).toEqual([
    'The ransom is for 5.25 endpoints. The number infected is rounded up to 6.',
  ])
  expect(notes('endpoint_count=100&affected_percentage=55')).toEqual([])
})

test('only an address with no figure is a sample, and one with no date is of 2019', () => {
  const report = (query: string) => reportOf(readQuery(new URLSearchParams(query)))
  expect(report('utm_source=mail')).toMatchObject({ isSample: true, date: '2019' })
  expect(report('downtime=8&date=2024-03-09')).toMatchObject({
    isSample: false,
    date: 'March 9, 2024',
  })
})

test('a link that is cut short says that defaults stand in', () => {
  const warning = (query: string) => reportOf(readQuery(new URLSearchParams(query))).warning
  const pairs =
    'employee_count=12 endpoint_count=15 annual_revenue=5200000 median_salary=75000 it_outsourced=true nids=false'.split(
      ' ',
    )
  for (let kept = 1; kept < pairs.length; kept++)
    expect(warning(pairs.slice(0, kept).join('&'))).toMatch(/lacks some answers/)
  expect(warning(pairs.join('&'))).toBeUndefined()
  expect(warning('')).toMatch(/^Sample report/)
})

test('only what the visitor typed is called their answer', () => {
  const { variables } = reportOf({
    answers: { ...smallFirm, itOutsourced: false, securityExpertise: true },
  })
  const from = (source) =>
    variables.filter((each) => each.source === source).map(({ label }) => label)
  expect(from('Your answer')).toEqual(['Number of Employees', 'Number of Endpoints'])
  expect(from('Our assumption')).toEqual([
    'Ransom Amount Per Endpoint',
    'IT Staff Count',
    'IT Staff Hourly Cost',
    'Incident Response Hours',
    'IT Security Hourly Cost',
  ])
  expect(new Set(reportOf({ answers: {} }).variables.map(({ source }) => source))).toEqual(
    new Set(['Our assumption']),
  )
})

test('beside the total stand that without the ransom, and those for half and double the downtime', () => {
  // 140,529.60 in all, of which 5,400 is ransom and 6,720 is incident response.
  expect(reportOf({ answers: smallFirm }).alternatives.map(({ value }) => value)).toEqual([
    '$135,129.60',
    '$76,324.80 to $268,939.20',
  ])
})

test('a link carries its currency and rates, and one without them keeps the standard ones', () => {
  const rates = {
    ransomPerEndpoint: 1000,
    outsourcedItHourly: 90,
    securityHourly: 0,
    itSalary: 52_000,
  }
  const reportAt = (input) =>
    reportOf(readQuery(new URLSearchParams(writeQuery(input))), { claims: STANDARD_CLAIMS })
  const own = reportAt({ answers: smallFirm, currency: 'GBP', rates })
  expect(own.expenses.map(({ cost }) => cost).slice(2)).toEqual([9000_00n, 15_840_00n, 0n])
  expect(reportAt({ answers: { ...smallFirm, itOutsourced: false }, rates }).factors.itRate).toBe(
    25,
  )
  expect(JSON.stringify(own, (_, value) => (typeof value === 'bigint' ? '' : value))).not.toMatch(
    /\$|dollar|2019\./,
  )
  expect(reportAt({ answers: smallFirm }).total).toBe(140_529_60n)
  expect(() => readQuery([['currency', 'pounds']])).toThrow(FieldError)
})

test('claims are never converted, and only amounts in one currency share a scale', () => {
  const barsIn = (currency, claims) =>
    reportOf({ answers: smallFirm, currency }, { claims }).comparison.bars.map(
      ({ amount, length }) => [amount.replace(/\s/, ' '), length?.toFixed(2)],
    )
  const dollars = { ...STANDARD_CLAIMS[0], amount: 500_000 }
  expect(barsIn(undefined, [dollars])).toEqual([
    ['$140,529.60', '0.28'],
    ['$500,000', '1.00'],
  ])
  expect(barsIn('CAD', [dollars])).toEqual([
    ['$140,529.60', undefined],
    ['USD 500,000', '1.00'],
  ])
  expect(
    barsIn('GBP', [dollars, { ...dollars, currency: 'GBP' }]).map(([, length]) => length),
  ).toEqual(['0.28', undefined, '1.00'])
})

test('the sample report uses a firm’s own rate for outsourced IT', () => {
  expect(reportOf({ answers: {} }).factors.itRate).toBe(65)
  expect(reportOf({ answers: {}, rates: { outsourcedItHourly: 88 } }).factors.itRate).toBe(88)
})
