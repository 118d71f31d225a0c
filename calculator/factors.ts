import { STANDARD_RATES } from '@/model/calculator-settings'
import type { Answers } from './answers'
import { missingMeasures, type Measure } from './measures'
import type { Pricing } from './codec'
import { priceLevel } from './scale'

/** The eleven variables of the equations. All are whole; rates are for an hour. */
export interface Factors {
  downtimeHours: number
  payRate: number
  affectedPercent: number
  employees: number
  revenueRate: number
  endpoints: number
  ransomPerEndpoint: number
  itStaff: number
  itRate: number
  responseHours: number
  securityRate: number
}

export const DEFAULT_FACTORS: Factors = {
  downtimeHours: 64,
  payRate: 40,
  affectedPercent: 45,
  employees: 100,
  revenueRate: 90,
  endpoints: 100,
  ransomPerEndpoint: STANDARD_RATES.ransomPerEndpoint,
  itStaff: 2,
  itRate: 65,
  responseHours: STANDARD_RATES.responseHours,
  securityRate: STANDARD_RATES.securityHourly,
}

/** The factors that every full set of answers decides. */
export const ANSWERED_FACTORS: (keyof Factors)[] = [
  'employees',
  'endpoints',
  'revenueRate',
  'payRate',
  'itRate',
  'downtimeHours',
  'affectedPercent',
]

export const HOURS_A_DAY = 8
export const HOURS_A_YEAR = 52 * 40
/** How much of its revenue an organization earns through its people's working time. */
export const REVENUE_PERCENT_FROM_WORK = 60
export const BASE_DOWNTIME_HOURS = 16
export const BASE_AFFECTED_PERCENT = 15

/** A factor is taken as stated, else derived from the answers, else given its default. */
export function deriveFactors(
  answers: Partial<Answers>,
  stated: Partial<Factors> = {},
  pricing: Pricing = {},
): Factors {
  const rates = { ...STANDARD_RATES, ...pricing.rates }
  const atPriceLevel = (dollars: number): number => Math.round(dollars * priceLevel(pricing))
  return {
    ...DEFAULT_FACTORS,
    payRate: atPriceLevel(DEFAULT_FACTORS.payRate),
    revenueRate: atPriceLevel(DEFAULT_FACTORS.revenueRate),
    itRate: atPriceLevel(DEFAULT_FACTORS.itRate),
    responseHours: rates.responseHours,
    ransomPerEndpoint: rates.ransomPerEndpoint,
    securityRate: rates.securityHourly,
    // The firm's own rates replace the defaults, so that the sample report shows them.
    ...(rates.outsourcedItHourly !== STANDARD_RATES.outsourcedItHourly && {
      itRate: rates.outsourcedItHourly,
    }),
    ...knownFactors(answers, stated, rates),
  }
}

/** The factors that were stated or can be derived, without any defaults. */
export function knownFactors(
  { employees, computers, revenue, salary, measures, ...it }: Partial<Answers>,
  stated: Partial<Factors>,
  rates = STANDARD_RATES,
): Partial<Factors> {
  const known: Partial<Factors> = {}
  if (employees !== undefined) known.employees = employees
  if (computers !== undefined) known.endpoints = computers
  if (revenue !== undefined && employees !== undefined) {
    known.revenueRate = revenueRate(revenue, employees)
  }
  if (salary !== undefined) known.payRate = hourly(salary)
  if (it.itOutsourced !== undefined) {
    known.itRate = it.itOutsourced ? rates.outsourcedItHourly : hourly(rates.itSalary)
  }
  const itRate = stated.itRate ?? known.itRate
  if (it.securityExpertise && itRate !== undefined) known.securityRate = itRate
  if (measures !== undefined) {
    const missing = missingMeasures(measures)
    known.downtimeHours = BASE_DOWNTIME_HOURS + sum(missing, 'hours')
    known.affectedPercent = BASE_AFFECTED_PERCENT + sum(missing, 'points')
  }
  return { ...known, ...stated }
}

/**
 * The factors of the same attack if these measures were added. Downtime and the affected share
 * never fall below their base values.
 */
export function withMeasures(factors: Factors, added: readonly Measure[]): Factors {
  const lower = (value: number, by: number, base: number): number =>
    Math.min(value, Math.max(value - by, base))
  return {
    ...factors,
    downtimeHours: lower(factors.downtimeHours, sum(added, 'hours'), BASE_DOWNTIME_HOURS),
    affectedPercent: lower(factors.affectedPercent, sum(added, 'points'), BASE_AFFECTED_PERCENT),
  }
}

function revenueRate(revenue: number, employees: number): number {
  const earned = BigInt(revenue) * BigInt(REVENUE_PERCENT_FROM_WORK)
  return Number(earned / (BigInt(employees) * BigInt(HOURS_A_YEAR) * 100n))
}

function hourly(salary: number): number {
  return Number(BigInt(salary) / BigInt(HOURS_A_YEAR))
}

function sum(measures: readonly Measure[], effect: 'hours' | 'points'): number {
  return measures.reduce((total, measure) => total + measure[effect], 0)
}
