import { writeDate, writeNumber } from '@/model/locale/language'
import { minorDigits, STANDARD_CURRENCY } from '@/model/locale/region'

/** Money is whole hundredths of its currency, in BigInt, so that no sum is ever rounded. */
export type Cents = bigint

/** How figures are written. What is left out is as in the United States. */
export interface Notation {
  language?: string
  currency?: string
  /** Writes `USD 5` for `$5`: beside another currency, or where the font lacks the sign. */
  spellsCurrency?: boolean
  /** About how many units of the currency buy what a dollar does. The limits on amounts follow it. */
  scale?: number
}

export function formatCount(count: number | bigint, language?: string): string {
  return writeNumber(count, {}, language)
}

/** Rounds to whole units in a currency that has no minor unit, such as the yen. */
export function roundedFor(amount: Cents, currency?: string): Cents {
  return minorDigits(currency) === 0 ? ((amount + 50n) / 100n) * 100n : amount
}

/** `$416,440`, with the minor unit only where there is some: `$140,529.60`. */
export function formatMoney(exact: Cents, notation?: Notation): string {
  const amount = roundedFor(exact, notation?.currency)
  const cents = amount % 100n
  if (cents === 0n) return formatAmount(amount / 100n, notation)
  // As text, because a number could not hold the largest amounts exactly.
  const text = `${amount / 100n}.${String(cents).padStart(2, '0')}` as `${number}`
  return inCurrency(text, minorDigits(notation?.currency), notation)
}

/** Whole dollars, pounds or euros. */
export function formatAmount(units: number | bigint, notation?: Notation): string {
  return inCurrency(units, 0, notation)
}

/** Such as `£`, or `CHF` for a currency that has no sign. */
export function currencySign(notation?: Notation): string {
  return formatAmount(0, notation).replace(/[0\s]/g, '')
}

function inCurrency(
  value: number | bigint | `${number}`,
  decimals: number,
  { language, currency = STANDARD_CURRENCY, spellsCurrency }: Notation = {},
): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals }
  const options = {
    style: 'currency',
    currency,
    currencyDisplay: spellsCurrency ? 'code' : 'narrowSymbol',
  } as const
  return writeNumber(value, { ...options, ...digits }, language)
}

/** `YYYY-MM-DD`, in the time zone of the machine that runs this. */
export function localDate(time = new Date()): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

/** `2024-03-09` becomes `March 9, 2024`. */
export function formatDate(date: string, language?: string): string {
  return writeDate(new Date(date), { dateStyle: 'long', timeZone: 'UTC' }, language)
}
