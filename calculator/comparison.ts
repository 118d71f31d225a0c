// Sets the estimate beside published claim figures. No amount is ever converted.
import type { Claim } from '@/model/calculator-settings'
import { STANDARD_CURRENCY } from '@/model/locale/region'
import { formatMoney, type Cents, type Notation } from './format'
import type { Translate } from '@/wording/translate'

export interface Bar {
  label: string
  amount: string
  /** A claim's source, year and currency. The estimate has none. */
  source?: string
  /** From 0 to 1. Absent if the amount is in another currency than the chart's scale. */
  length?: number
}

export interface Comparison {
  bars: Bar[]
  note: string
}

export function compare(
  total: Cents,
  claims: Claim[],
  notation: Notation,
  t: Translate,
): Comparison | undefined {
  if (claims.length === 0) return undefined
  const own = notation.currency ?? STANDARD_CURRENCY
  const rows = [
    { label: t('report.thisEstimate'), cents: total, currency: own, source: undefined },
    ...claims.map(({ label, amount, currency, source, year }) => ({
      label,
      cents: BigInt(amount) * 100n,
      currency,
      source: t('report.claimSource', { source, year, currency }),
    })),
  ]
  // Amounts in different currencies get no bars, because one scale would treat a pound as a dollar.
  const scale = claims.some(({ currency }) => currency === own) ? own : claims[0]!.currency
  const drawn = rows.filter(({ currency }) => currency === scale)
  const longest = Math.max(1, ...drawn.map(({ cents }) => Number(cents)))
  const unconverted =
    drawn.length < rows.length ? ` ${t('report.unconverted', { currency: scale })}` : ''
  return {
    bars: rows.map(({ label, cents, currency, source }) => ({
      label,
      source,
      amount: formatMoney(
        cents,
        currency === own ? notation : { ...notation, currency, spellsCurrency: true },
      ),
      length: currency === scale ? Number(cents) / longest : undefined,
    })),
    note: t('report.claimsNote') + unconverted,
  }
}
