// Each function takes the site's language, and without one writes as in the United States.
import { writeDate, writeNumber } from '@/model/language'

/** Money is whole cents, in BigInt, so that no sum is ever rounded. */
export type Cents = bigint

const DOLLARS = { style: 'currency', currency: 'USD', currencyDisplay: 'narrowSymbol' } as const

export function formatCount(count: number | bigint, language?: string): string {
  return writeNumber(count, {}, language)
}

/** `$416,440`, with cents only where there are some: `$140,529.60`. */
export function formatMoney(amount: Cents, language?: string): string {
  const cents = amount % 100n
  if (cents === 0n) return formatDollars(amount / 100n, language)
  // As text, because a number could not hold the largest amounts exactly.
  const exact = `${amount / 100n}.${String(cents).padStart(2, '0')}` as `${number}`
  return writeNumber(exact, DOLLARS, language)
}

export function formatDollars(dollars: number | bigint, language?: string): string {
  return writeNumber(dollars, { ...DOLLARS, minimumFractionDigits: 0 }, language)
}

export function formatYesNo(answer: boolean): string {
  return answer ? 'Yes' : 'No'
}

/** `YYYY-MM-DD`, in the time zone of the machine that runs this. */
export function localDate(time = new Date()): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

/** `2024-03-09` becomes `March 9, 2024`. */
export function formatDate(date: string, language?: string): string {
  return writeDate(new Date(date), { dateStyle: 'long', timeZone: 'UTC' }, language)
}
