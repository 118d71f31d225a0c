import { tz } from '@date-fns/tz'
import { utc } from '@date-fns/utc'
import { format, getYear, parse, transpose } from 'date-fns'

/** The month is a number or a name. A month without a day means its first day. */
const DAY_FORMATS = ['y M d', 'd M y', 'M d y', 'd y M', 'M y d', 'y M', 'M y'].flatMap((order) => [
  order,
  order.replace('M', 'MMM'),
])
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /
const TIME =
  /(?:t|,? (?:at )?)(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?(am|pm)? ?(z|utc|gmt)?(?:([+-]\d\d):?(\d\d)?)?$/

/**
 * Turns a date as people write it into an ISO time. `timeZone` is for one that names no zone of its
 * own. Throws if it is invalid or ambiguous.
 */
export function readDate(typed: string, timeZone = 'UTC'): string {
  const text = typed.toLowerCase().replace(/\s+/g, ' ').replace(WEEKDAY, '')
  const time = TIME.exec(text)
  const [day, other] = possibleDays(text.slice(0, time?.index))
  // Noon is the same day in nearly every time zone, so the Studio shows the day that was typed.
  const minutes = time ? minutesOf(time) : 12 * 60
  if (!day || Number.isNaN(minutes)) {
    throw new Error(`"${typed}" is not a date. Write it like 2022-02-01 or February 2022.`)
  }
  if (other) throw new Error(`The date "${typed}" is ambiguous. Write ${day} or ${other}.`)
  const moment = Date.parse(day) + Math.round(minutes * 60_000)
  const hasOwnZone = time?.slice(5).some(Boolean)
  return new Date(hasOwnZone ? moment : +transpose(utc(moment), tz(timeZone))).toISOString()
}

/** Every day that the text can mean, each like 2022-02-01. */
function possibleDays(text: string): string[] {
  const words = text
    .replace(/(?<=\d)(st|nd|rd|th)\b|\bof\b/g, '')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1 $2 $3')
    .replace(/[\s,./\p{Pd}]+/gu, ' ')
    .trim()
  // date-fns refuses "Sept" but takes "J" for January, so the month's name is checked here.
  const name = /[a-z]+/.exec(words)?.[0] ?? ''
  const shortened = words.replace(name, name.slice(0, 3))
  const days = DAY_FORMATS.map((pattern) => parse(shortened, pattern, 0, { in: utc }))
    .filter((day) => getYear(day) >= 1000 && getYear(day) < 3000)
    .filter((day) => name.length !== 1 && format(day, 'MMMM').toLowerCase().startsWith(name))
  return [...new Set(days.map((day) => format(day, 'yyyy-MM-dd')))]
}

/** Minutes after midnight, less the time's own offset from UTC. */
function minutesOf(time: RegExpExecArray): number {
  const [, hours, minutes, seconds = 0, half, , zoneHours = '0', zoneMinutes = 0] = time
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59) return NaN
  const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours)
  const zone = Number(zoneHours) * 60 + Number(zoneMinutes) * (zoneHours.startsWith('-') ? -1 : 1)
  return hour * 60 + Number(minutes) + Number(seconds) / 60 - zone
}
