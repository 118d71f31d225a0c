import { estimate } from './estimate'
import { withMeasures, type Factors } from './factors'
import type { Cents } from './format'
import type { Measure } from './measures'

export interface Saving {
  measure: Measure
  /** What this measure alone takes off the total. */
  amount: Cents
}

/** Largest first. They overlap, so several together save less than their sum. */
export function rankSavings(
  factors: Factors,
  missing: readonly Measure[],
  currency?: string,
): Saving[] {
  const { total } = estimate(factors, currency)
  return missing
    .map((measure) => ({ measure, amount: total - totalWith(factors, [measure], currency) }))
    .sort((a, b) => Number(b.amount - a.amount))
}

export function totalWith(factors: Factors, added: readonly Measure[], currency?: string): Cents {
  return estimate(withMeasures(factors, added), currency).total
}
