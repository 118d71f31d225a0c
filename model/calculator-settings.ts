// What the Studio can change of the calculator, with the standard values. The formulas are in calculator/.
import { knownCurrency, STANDARD_CURRENCY } from './locale/region'

/**
 * In whole units of the currency. A report link that names no rates is computed with these, so they
 * can never change.
 */
export const STANDARD_RATES = {
  ransomPerEndpoint: 600,
  outsourcedItHourly: 150,
  securityHourly: 210,
  itSalary: 95_000,
  /** Not money: how many hours a security specialist spends on one attack. */
  responseHours: 32,
}

export type Rates = typeof STANDARD_RATES
/** The rates that are money. A firm must give all of them to use another currency. */
export const rateNames = [
  'ransomPerEndpoint',
  'outsourcedItHourly',
  'securityHourly',
  'itSalary',
] as const

export const HOURS_RANGE = { least: 0, most: 10_000 }

/** High enough for a salary in the smallest of currencies. */
export const RATE_RANGE = { least: 0, most: 1e10 }

/** Whether a stored value can be a rate or a claim. */
export function isAmount(value: unknown): value is number {
  return (
    Number.isInteger(value) && Number(value) >= RATE_RANGE.least && Number(value) <= RATE_RANGE.most
  )
}

export const MEASURE_NAMES = {
  backups: 'Automated backups',
  training: 'Security awareness training',
  patching: 'Automated patching',
  detection: 'Intrusion detection',
  response: 'Incident response',
}

export type MeasureId = keyof typeof MEASURE_NAMES

/** The paths of the starter articles, for a measure that has no article chosen. */
export const STARTER_GUIDES: Record<MeasureId, string> = {
  backups: 'preventive-security-not-enough',
  training: 'security-awareness-training',
  patching: 'top-20-vuln-management',
  detection: 'security-information-event-management-siem',
  response: 'preventive-security-not-enough',
}

/** A published figure for what ransomware has cost. */
export interface Claim {
  label: string
  amount: number
  currency: string
  source: string
  /** The year that the figure is about. */
  year: number
}

/** So many, of this length, fit on the report's first page. */
export const CLAIM_LIMITS = { count: 3, length: 40 }

/** Means among each insurer's policyholders. Both sources round to thousands. */
export const STANDARD_CLAIMS: Claim[] = [
  {
    label: 'Average, revenue under USD 25M',
    amount: 422_000,
    currency: 'USD',
    source: 'At-Bay, InsurSec Report 2026',
    year: 2025,
  },
  {
    label: 'Average claim, all firms',
    amount: 508_000,
    currency: 'USD',
    source: 'At-Bay, InsurSec Report 2026',
    year: 2025,
  },
  {
    label: 'Average claim, all firms',
    amount: 262_000,
    currency: 'USD',
    source: 'Coalition, 2026 Cyber Claims Report',
    year: 2025,
  },
]

/** The currency that was chosen for the calculator, if it cannot be used because a rate is missing. */
export function currencyWithoutRates(page: {
  currency?: unknown
  rates?: object
}): string | undefined {
  const currency = knownCurrency(page.currency)
  const hasRates = rateNames.every((name) => isAmount(Object(page.rates)[name]))
  return currency === STANDARD_CURRENCY || hasRates ? undefined : currency
}
