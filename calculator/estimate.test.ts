import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { Answers } from './answers'
import { estimate } from './estimate'
import { deriveFactors } from './factors'
import { formatMoney } from './format'
import { missingMeasures } from './measures'
import { rankSavings, totalWith } from './savings'
import { anyAnswers, anyStated, seeded, smallFirm, reportOf } from './testing/examples'

const totalOf = (answers: Answers) => estimate(deriveFactors(answers)).total
const centsIn = (money: string) => {
  const [dollars, cents = '00'] = money.replace(/[$,]/g, '').split('.')
  return BigInt(dollars + cents)
}

describe('worked values', () => {
  const inHouse = { itOutsourced: false }
  // prettier-ignore
  test.each<[Partial<Answers>, number, string]>([
    [{}, 45, '$416,440'],
    [{ employees: 100, computers: 100, revenue: 40e6, salary: 80e3, ...inHouse, securityExpertise: false, measures: ['training'] }, 55, '$720,120'],
    [smallFirm, 9, '$140,529.60'],
    [{ employees: 30, computers: 35, revenue: 13e6, salary: 90e3, ...inHouse, securityExpertise: true, measures: ['backups', 'training', 'patching', 'detection', 'response'] }, 6, '$18,126'],
    [{ ...smallFirm, employees: 10, computers: 10, revenue: 2e6, salary: 60e3, measures: ['backups', 'patching', 'response'] }, 3, '$30,720'],
  ])('%j: %i infected, %s', (answers, infected, total) => {
    const result = estimate(deriveFactors(answers))
    expect([result.infectedEndpoints, formatMoney(result.total)]).toEqual([infected, total])
  })

  test('each equation is written out with its figures', () => {
    const { expenses, recoveryDays } = reportOf({ answers: smallFirm })
    expect(expenses.map((row) => `${row.filledEquation} = ${formatMoney(row.cost)}`)).toEqual([
      '88 hours × $36 × 12 employees × 60% = $22,809.60',
      '88 hours × $125 × 12 employees × 60% = $79,200',
      '$600 × 15 endpoints × 60% = $5,400',
      '88 hours × 2 IT staff × $150 = $26,400',
      '32 hours × $210 = $6,720',
    ])
    expect(recoveryDays).toBe(11)
  })
})

/** A second implementation of the method, in fractions, that shares no code with the product. */
function byFractions(answers: Answers, stated: Record<string, number> = {}) {
  type Fraction = [bigint, bigint]
  const of = (top: number, bottom = 1): Fraction => [BigInt(top), BigInt(bottom)]
  const times = (...all: Fraction[]) => all.reduce(([a, b], [c, d]) => [a * c, b * d])
  const plus = (...all: Fraction[]) => all.reduce(([a, b], [c, d]) => [a * d + c * b, b * d])
  const cut = ([top, bottom]: Fraction) => Number(top / bottom)
  const perHour = (yearly: Fraction) => cut(times(yearly, of(1, 52), of(1, 40)))
  const lacks = (id: string) => (answers.measures.includes(id as never) ? 0 : 1)

  const [b, t, p, d, r] = ['backups', 'training', 'patching', 'detection', 'response'].map(lacks)
  const down = of(stated.downtimeHours ?? 16 + 16 * b + 8 * t + 16 * p + 16 * d + 16 * r)
  const share = of(stated.affectedPercent ?? 15 + 5 * t + 15 * p + 10 * d + 15 * r, 100)
  const earns =
    stated.revenueRate ?? perHour(times(of(answers.revenue, answers.employees), of(6, 10)))
  const it = stated.itRate ?? (answers.itOutsourced ? 150 : perHour(of(95_000)))
  const security =
    stated.securityRate ?? (answers.itOutsourced || !answers.securityExpertise ? 210 : it)
  const [top, bottom] = plus(
    times(down, of(stated.payRate ?? perHour(of(answers.salary))), of(answers.employees), share),
    times(down, of(earns), of(answers.employees), share),
    times(of(stated.ransomPerEndpoint ?? 600), of(answers.computers), share),
    times(down, of(stated.itStaff ?? 2), of(it)),
    times(of(stated.responseHours ?? 32), of(security)),
  )
  expect((top * 100n) % bottom).toBe(0n)
  const [infected, per] = times(of(answers.computers), share)
  return {
    total: (top * 100n) / bottom,
    infectedEndpoints: Number(infected / per) + (infected % per ? 1 : 0),
  }
}

describe('for any figures up to the limits', () => {
  test('the result equals an independent exact calculation', () => {
    fc.assert(
      fc.property(anyAnswers, anyStated, (answers, stated) => {
        expect(estimate(deriveFactors(answers))).toMatchObject(byFractions(answers))
        expect(estimate(deriveFactors(answers, stated))).toMatchObject(byFractions(answers, stated))
      }),
      seeded,
    )
  })

  test('the rows, as printed, add up to the total, as printed', () => {
    fc.assert(
      fc.property(anyAnswers, anyStated, (answers, stated) => {
        const { expenses, total } = estimate(deriveFactors(answers, stated))
        const rows = expenses.map(({ cost }) => centsIn(formatMoney(cost)))
        expect(rows.reduce((a, b) => a + b)).toBe(centsIn(formatMoney(total)))
      }),
      seeded,
    )
  })

  test('a measure never raises the cost, and the largest saving comes first', () => {
    fc.assert(
      fc.property(anyAnswers, anyStated, (answers, stated) => {
        const factors = deriveFactors(answers, stated)
        const missing = missingMeasures(answers.measures)
        let previous = estimate(factors).total - totalWith(factors, missing)
        for (const { amount } of rankSavings(factors, missing)) {
          expect(amount).toBeGreaterThanOrEqual(0n)
          expect(amount).toBeLessThanOrEqual(previous)
          previous = amount
        }
      }),
      seeded,
    )
  })

  test('a saving is what answering with that measure in place would take off', () => {
    fc.assert(
      fc.property(anyAnswers, (answers) => {
        const savings = rankSavings(deriveFactors(answers), missingMeasures(answers.measures))
        for (const { measure, amount } of savings) {
          const improved = { ...answers, measures: [...answers.measures, measure.id] }
          expect(amount).toBe(totalOf(answers) - totalOf(improved))
        }
      }),
      seeded,
    )
  })
})
