// Parses single values as people type them. A problem is worded to follow the field's name.
import { withoutInvisible } from '@/model/leads/contact-form'
import { knownCurrency, STANDARD_CURRENCY } from '@/model/locale/region'
import type { Range } from './answers'
import { currencySign, formatCount, type Notation } from './format'

export type Reading<Value> =
  { value: Value; problem?: undefined } | { value?: undefined; problem: string }

/**
 * Reads a number as it is typed in a language, with or without the currency. `1.2M` and `1200.50`
 * are never guessed at, and neither is `1.200` where the point marks decimals.
 */
export function readWholeNumber(
  text: string,
  { least, most }: Range,
  notation: Notation = {},
): Reading<number> {
  const { language } = notation
  const digits = digitsIn(withoutCurrency(withoutInvisible(text), notation), language)
  if (digits === undefined) return { problem: 'must be a whole number, in digits only' }
  const value = Number(digits)
  if (value < least) return { problem: `must be at least ${formatCount(least, language)}` }
  if (value > most) return { problem: `must be at most ${formatCount(most, language)}` }
  return { value }
}

function withoutCurrency(text: string, notation: Notation): string {
  const squeezed = (typed: string): string => typed.replace(/\s/g, '').toUpperCase()
  const typed = squeezed(text)
  for (const mark of [notation.currency ?? STANDARD_CURRENCY, squeezed(currencySign(notation))]) {
    if (typed.startsWith(mark)) return typed.slice(mark.length)
    if (typed.endsWith(mark)) return typed.slice(0, -mark.length)
  }
  return typed
}

/** In threes, or in India's twos and a last three, with one separator throughout. */
const GROUPED = /^[1-9]\d{0,2}([.,'’])(?:(?:\d{3}\1)*|(?<=^\d{1,2}.)(?:\d\d\1)+)\d{3}$/

function digitsIn(text: string, language?: string): string | undefined {
  const decimalMark = formatCount(0.5, language).charAt(1)
  const whole = text.replace(new RegExp(`[${decimalMark}](00|[-–]{1,2})$`), '')
  if (/^\d+$/.test(whole)) return whole
  const separator = GROUPED.exec(whole)?.[1]
  if (!separator) return undefined
  // A separator from another language is accepted only if it appears twice, when it cannot be a
  // decimal point.
  const groups = whole.split(separator)
  return separator !== decimalMark || (groups.length > 2 && whole === text)
    ? groups.join('')
    : undefined
}

export function readCurrency(text: string): Reading<string> {
  const value = knownCurrency(text)
  return value ? { value } : { problem: 'must be the code of a currency, such as GBP' }
}

/** Whole points, from `45`, `45%` or `0.45`. */
export function readPercentage(text: string): Reading<number> {
  const [, points, decimals] = /^(?:(\d+) ?%?|0?\.(\d\d?))$/.exec(text.trim()) ?? []
  const value = Number(points ?? decimals?.padEnd(2, '0'))
  return value <= 100
    ? { value }
    : { problem: 'must be whole points up to 100, or a fraction such as 0.45' }
}

export function readYesNo(text: string): Reading<boolean> {
  if (/^(true|yes|1)$/i.test(text.trim())) return { value: true }
  if (/^(false|no|0)$/i.test(text.trim())) return { value: false }
  return { problem: 'must be true or false' }
}

/** A day of the calendar, as `YYYY-MM-DD`. */
export function readDate(text: string): Reading<string> {
  const value = text.trim()
  const isReal = /^[1-9]\d{3}-\d\d-\d\d$/.test(value) && new Date(value).toJSON()?.startsWith(value)
  return isReal ? { value } : { problem: 'must be a date such as 2024-03-09' }
}
