// Parses single values as people type them. A problem is worded to follow the field's name.
import { withoutInvisible } from '@/model/contact-form'
import type { Range } from './answers'
import { formatCount } from './format'

export type Reading<Value> =
  { value: Value; problem?: undefined } | { value?: undefined; problem: string }

const DIGITS = /^(\d+|[1-9]\d{0,2}(,\d{3})+)$/

/** Takes off `$`, spaces and grouping commas. `1.2M`, `1,20` or `1200.50` is never guessed at. */
export function readWholeNumber(text: string, { least, most }: Range): Reading<number> {
  const digits = withoutInvisible(text)
    .replace(/\s/g, '')
    .replace(/^\$|\$$/, '')
  if (!DIGITS.test(digits)) return { problem: 'must be a whole number, in digits only' }
  const value = Number(digits.replaceAll(',', ''))
  if (value < least) return { problem: `must be at least ${formatCount(least)}` }
  if (value > most) return { problem: `must be at most ${formatCount(most)}` }
  return { value }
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
