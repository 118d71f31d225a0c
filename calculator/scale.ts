// How large amounts are in the firm's currency. The site has no exchange rates, so this is judged
// from the salary that the firm has entered as one of its rates.
import { STANDARD_RATES } from '@/model/calculator-settings'
import { STANDARD_CURRENCY } from '@/model/locale/region'
import type { Pricing } from './codec'

export const LARGEST_SCALE = 100_000

/** How many units of the currency pay for what one dollar does in the standard figures. */
export function priceLevel({ currency = STANDARD_CURRENCY, rates }: Pricing = {}): number {
  return currency !== STANDARD_CURRENCY && rates?.itSalary
    ? rates.itSalary / STANDARD_RATES.itSalary
    : 1
}

/** The price level as a power of ten, and at least 1. Limits and examples are multiplied by it. */
export function scaleOf(pricing?: Pricing): number {
  const power = 10 ** Math.round(Math.log10(priceLevel(pricing)))
  return Math.min(Math.max(power, 1), LARGEST_SCALE)
}
