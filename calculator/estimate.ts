import { expensesOf, type Expense } from './expenses'
import { HOURS_A_DAY, type Factors } from './factors'
import type { Cents } from './format'
import { STANDARD_LANGUAGE } from '@/model/language'

export interface Estimate {
  /** Decides how its numbers are written. */
  language: string
  expenses: Expense[]
  total: Cents
  /** Rounded up. The ransom uses the unrounded figure. */
  infectedEndpoints: number
  recoveryDays: number
}

export function estimate(factors: Factors, language = STANDARD_LANGUAGE): Estimate {
  const expenses = expensesOf(factors, language)
  const infectedHundredths = BigInt(factors.endpoints) * BigInt(factors.affectedPercent)
  return {
    language,
    expenses,
    total: expenses.reduce((total, { cost }) => total + cost, 0n),
    infectedEndpoints: Number((infectedHundredths + 99n) / 100n),
    recoveryDays: factors.downtimeHours / HOURS_A_DAY,
  }
}
