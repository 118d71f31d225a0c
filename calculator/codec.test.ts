import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { reportHref } from './addresses'
import { readAnswers, readQuery, writeAnswers, writeQuery } from './codec'
import { DEFAULT_FACTORS, deriveFactors } from './factors'
import { anyAnswers, anyStated, seeded, smallFirm } from './testing/examples'
import { english } from '@/wording/catalogs'
import { describeProblem } from './field-problem'

const read = (query: string) => readQuery(new URLSearchParams(query))

describe('a report address', () => {
  test('holds the answers and the date', () => {
    expect(reportHref({ answers: smallFirm, date: '2024-03-09' })).toBe(
      '/loss-calc-result?employee_count=12&endpoint_count=15&annual_revenue=5200000&median_salary=75000' +
        '&it_outsourced=true&it_sec_outsourced=true&auto_backups=false&sec_training=false' +
        '&automated_sftwr_ptchng=false&nids=false&inc_resp_capable=false&date=2024-03-09',
    )
  })

  test('round-trips, whole or with keys left out', () => {
    fc.assert(
      fc.property(anyAnswers, anyStated, fc.nat(), (answers, stated, mask) => {
        const input = { answers, stated, date: '2024-02-29' }
        expect(read(writeQuery(input))).toEqual(input)
        const pairs = writeQuery(input).split('&')
        const part = read(pairs.filter((_, at) => mask & (1 << at)).join('&'))
        expect(read(writeQuery(part))).toEqual(part)
      }),
      seeded,
    )
  })

  test.each([
    ['', {}],
    ['server_count=9&siem=true&rep_damage=high&utm_source=mail&__proto__=1', {}],
    ['annual_revenue=40000000', {}],
    ['annual_revenue=40000000&employee_count=100', { revenueRate: 115 }],
    ['annual_revenue=40000000&employee_count=100&avg_employee_rev_gen=7', { revenueRate: 7 }],
    ['median_salary=$80,000', { payRate: 38 }],
    ['it_outsourced=YES', { itRate: 150 }],
    ['it_outsourced=0', { itRate: 45 }],
    ['it_sec_outsourced=false', {}],
    ['it_outsourced=no&it_sec_outsourced=False', { itRate: 45, securityRate: 45 }],
    ['it_outsourced=1&it_sec_outsourced=0', { itRate: 150 }],
    ['it_sec_outsourced=false&it_hrly_rate=70', { itRate: 70, securityRate: 70 }],
    ['sec_training=true', { downtimeHours: 80, affectedPercent: 55 }],
    ['nids=false&downtime=3', { downtimeHours: 3, affectedPercent: 60 }],
    ['affected_percentage=0.55', { affectedPercent: 55 }],
    ['affected_percentage=0.6', { affectedPercent: 60 }],
    ['affected_percentage=0.07', { affectedPercent: 7 }],
    ['affected_percentage=1', { affectedPercent: 1 }],
    ['affected_percentage=100', { affectedPercent: 100 }],
    ['Downtime=8&amp;rnsm_amt=0&downtime=8', { downtimeHours: 8, ransomPerEndpoint: 0 }],
  ])('?%s changes the defaults by %j', (query, changes) => {
    const { answers, stated } = read(query)
    expect(deriveFactors(answers, stated)).toEqual({ ...DEFAULT_FACTORS, ...changes })
  })

  test.each([
    ['employee_count=0', 'employee_count must be at least 1'],
    ['endpoint_count=1000001', 'endpoint_count must be at most 1,000,000'],
    ['annual_revenue=1000000000001', 'annual_revenue must be at most 1,000,000,000,000'],
    ['median_salary=', 'median_salary must be a whole number'],
    ['downtime=10000001', 'downtime must be at most 10,000,000'],
    ['downtime=NaN', 'downtime must be a whole number'],
    ['downtime=1&downtime=2', 'downtime is given twice'],
    ['affected_percentage=101', 'affected_percentage must be whole points'],
    ['affected_percentage=0.455', 'affected_percentage must be whole points'],
    ['affected_percentage=1.5', 'affected_percentage must be whole points'],
    ['nids=maybe', 'nids must be true or false'],
    ['date=2023-02-29', 'date must be a date'],
    ['date=2023-13-01', 'date must be a date'],
  ])('?%s is refused: %s', (query, message) => {
    expect(refusalOf(() => read(query))).toContain(message)
  })
})

describe('the answers in a request', () => {
  const body = writeAnswers(smallFirm)

  test('round-trip', () => {
    fc.assert(
      fc.property(anyAnswers, (answers) => {
        expect(readAnswers(JSON.parse(JSON.stringify(writeAnswers(answers))))).toEqual(answers)
      }),
      seeded,
    )
  })

  test('may be typed text, may leave measures out, and cannot set other factors', () => {
    const { nids, it_sec_outsourced, ...rest } = body
    const typed = { ...rest, annual_revenue: '$5,200,000', it_outsourced: 'yes', downtime: 1 }
    expect(readAnswers(typed)).toEqual(smallFirm)
  })

  test.each([
    [{ employee_count: undefined }, 'employee_count is required'],
    [{ median_salary: null }, 'median_salary is required'],
    [{ it_outsourced: false, it_sec_outsourced: undefined }, 'it_sec_outsourced is required'],
    [{ employee_count: 1.5 }, 'employee_count must be a whole number'],
    [{ employee_count: [12] }, 'employee_count must be a whole number'],
    [{ employee_count: true }, 'employee_count must be a whole number'],
    [{ nids: { toString: 1 } }, 'nids must be true or false'],
  ])('%j is refused: %s', (change, message) => {
    expect(refusalOf(() => readAnswers({ ...body, ...change }))).toContain(message)
  })
})

function refusalOf(attempt: () => unknown) {
  try {
    attempt()
  } catch (error) {
    return `${error.key} ${describeProblem(error, english())}`
  }
}
