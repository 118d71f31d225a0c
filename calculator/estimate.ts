import { expensesOf, type Expense } from './expenses'
import { HOURS_A_DAY, type Factors } from './factors'
import type { Cents, Notation } from './format'

export interface Estimate {
  /** Decides how its numbers are written. */
  notation: Notation
  expenses: Expense[]
  total: Cents
  /** Rounded up. The ransom uses the unrounded figure. */
  infectedEndpoints: number
  recoveryDays: number
}

export function estimate(factors: Factors, notation: Notation = {}): Estimate {
  const expenses = expensesOf(factors, notation)
  const infectedHundredths = BigInt(factors.endpoints) * BigInt(factors.affectedPercent)
  return {
    notation,
    expenses,
    total: expenses.reduce((total, { cost }) => total + cost, 0n),
    infectedEndpoints: Number((infectedHundredths + 99n) / 100n),
    recoveryDays: factors.downtimeHours / HOURS_A_DAY,
  }
}
