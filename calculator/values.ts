// Parses single values as people type them.
import { withoutInvisible } from '@/model/leads/contact-form'
import { knownCurrency, minorDigits, STANDARD_CURRENCY } from '@/model/locale/region'
import type { Range } from './answers'
import { formatCount, type Notation } from './format'
import { withPlainDigits } from '@/model/locale/digits'
import { writeNumber } from '@/model/locale/language'

/** Why a value cannot be used. The catalog words each reason for visitors, under `badLink`. */
export interface Problem {
  reason:
    | 'digits'
    | 'least'
    | 'most'
    | 'currency'
    | 'percentage'
    | 'yesNo'
    | 'date'
    | 'twice'
    | 'required'
  limit?: number
}

export type Reading<Value> =
  { value: Value; problem?: undefined } | { value?: undefined; problem: Problem }

/**
 * Reads a number as it is typed in a language, with or without the currency. `1.2M` and `1200.50`
 * are never guessed at, and neither is `1.200` where the point marks decimals.
 */
export function readWholeNumber(
  text: string,
  { least, most }: Range,
  notation: Notation = {},
): Reading<number> {
  const digits = digitsIn(
    withoutCurrency(withPlainDigits(withoutInvisible(text)), notation),
    notation,
  )
  if (digits === undefined) return { problem: { reason: 'digits' } }
  const value = Number(digits)
  if (value < least) return { problem: { reason: 'least', limit: least } }
  if (value > most) return { problem: { reason: 'most', limit: most } }
  return { value }
}

const squeezed = (typed: string): string =>
  typed
    // Raised and circled digits would otherwise become plain ones, and 10² would be 102.
    .replace(/\p{No}/gu, '?')
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toUpperCase()

function withoutCurrency(text: string, notation: Notation): string {
  const typed = squeezed(text)
  if (/^\d*$/.test(typed)) return typed
  for (const mark of marksOf(notation)) {
    if (typed.startsWith(mark)) return typed.slice(mark.length)
    if (typed.endsWith(mark)) return typed.slice(0, -mark.length)
  }
  return typed
}

/**
 * The currency's code, signs and names, the longest first: in the site's language, in English, and
 * in the language of the currency's own country. For the yen these include `JPY`, `¥` and `円`.
 */
function marksOf({ language, currency = STANDARD_CURRENCY }: Notation): string[] {
  const home = new Intl.Locale('und', { region: currency.slice(0, 2) }).maximize().baseName
  const written = [language, 'en', home].flatMap((tag) =>
    (['code', 'symbol', 'narrowSymbol', 'name'] as const).map((currencyDisplay) => {
      const options = {
        style: 'currency',
        currency,
        currencyDisplay,
        maximumFractionDigits: 0,
      } as const
      return writeNumber(2, options, tag).replace('2', '').trim()
    }),
  )
  // People write "dollars" for "US dollars".
  const marks = written.flatMap((mark) => [mark, mark.split(/\s/).at(-1)!]).map(squeezed)
  return marks.filter(Boolean).sort((a, b) => b.length - a.length)
}

/** In threes, or in India's twos and a last three, with one separator throughout. */
const GROUPED = /^[1-9]\d{0,2}([.,'’])(?:(?:\d{3}\1)*|(?<=^\d{1,2}.)(?:\d\d\1)+)\d{3}$/

function digitsIn(text: string, { language, currency }: Notation): string | undefined {
  const decimalMark = formatCount(0.5, language).charAt(1)
  // In dinars, "12.000" could be twelve or twelve thousand. After four digits it is clear.
  const thousandths = minorDigits(currency) === 3 ? '|(?<=\\d\\D?\\d{3}.)000' : ''
  const whole = text.replace(new RegExp(`[${decimalMark}](00|[-–]{1,2}${thousandths})$`), '')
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
  return value ? { value } : { problem: { reason: 'currency' } }
}

/** Whole points, from `45`, `45%` or `0.45`. */
export function readPercentage(text: string): Reading<number> {
  const [, points, decimals] = /^(?:(\d+) ?%?|0?\.(\d\d?))$/.exec(text.trim()) ?? []
  const value = Number(points ?? decimals?.padEnd(2, '0'))
  return value <= 100 ? { value } : { problem: { reason: 'percentage' } }
}

export function readYesNo(text: string): Reading<boolean> {
  if (/^(true|yes|1)$/i.test(text.trim())) return { value: true }
  if (/^(false|no|0)$/i.test(text.trim())) return { value: false }
  return { problem: { reason: 'yesNo' } }
}

/** A day of the calendar, as `YYYY-MM-DD`. */
export function readDate(text: string): Reading<string> {
  const value = text.trim()
  const isReal = /^[1-9]\d{3}-\d\d-\d\d$/.test(value) && new Date(value).toJSON()?.startsWith(value)
  return isReal ? { value } : { problem: { reason: 'date' } }
}
