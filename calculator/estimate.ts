import { costsOf, type Cost } from './expenses'
import { HOURS_A_DAY, type Factors } from './factors'
import type { Cents } from './format'

export interface Estimate {
  expenses: Cost[]
  total: Cents
  /** Rounded up. The ransom uses the unrounded figure. */
  infectedEndpoints: number
  recoveryDays: number
}

export function estimate(factors: Factors, currency?: string): Estimate {
  const expenses = costsOf(factors, currency)
  const infectedHundredths = BigInt(factors.endpoints) * BigInt(factors.affectedPercent)
  return {
    expenses,
    total: expenses.reduce((total, { cost }) => total + cost, 0n),
    infectedEndpoints: Number((infectedHundredths + 99n) / 100n),
    recoveryDays: factors.downtimeHours / HOURS_A_DAY,
  }
}
