const MONTHS =
  'january february march april may june july august september october november december'.split(' ')
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /
const TIME =
  /(?:t|,? (?:at )?)(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?(am|pm)? ?(?:z|utc|gmt)?(?:([+-]\d\d):?(\d\d)?)?$/

type Day = [year: number, month: number, day: number]

/** A date as people write it, as an ISO time. Throws if it can be read in two ways, or in none. */
export function readDate(typed: string): string {
  const text = typed.toLowerCase().replace(/\s+/g, ' ').replace(WEEKDAY, '')
  const time = TIME.exec(text)
  const [reading, other] = readingsOf(text.slice(0, time?.index)).filter(exists)
  // Noon is the same day in nearly every time zone, so the Studio shows the day that was typed.
  const minutes = time ? minutesOf(time) : 12 * 60
  if (!reading || Number.isNaN(minutes)) {
    throw new Error(`"${typed}" is not a date. Write it like 2022-02-01 or February 2022.`)
  }
  if (other && isoDay(other) !== isoDay(reading)) {
    throw new Error(
      `The date "${typed}" is ambiguous. Write ${isoDay(reading)} or ${isoDay(other)}.`,
    )
  }
  return new Date(Date.parse(isoDay(reading)) + Math.round(minutes * 60_000)).toISOString()
}

/** A year always has four digits, and a month without a day means its first. */
function readingsOf(text: string): Day[] {
  const parts = text
    .replace(/(?<=\d)(st|nd|rd|th)\b|\bof\b/g, '')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .split(/[\s,./\p{Pd}]+/u)
    .filter(Boolean)
  const yearAt = parts.findIndex((part) => /^[12]\d{3}$/.test(part))
  if (yearAt < 0 || parts.length < 2 || parts.length > 3) return []
  const year = Number(parts[yearAt])
  const [first = '', second] = parts.toSpliced(yearAt, 1)
  if (second === undefined) return [[year, monthOf(first), 1]]
  const monthFirst: Day = [year, monthOf(first), numberOf(second)]
  return yearAt === 0 ? [monthFirst] : [[year, monthOf(second), numberOf(first)], monthFirst]
}

function numberOf(part: string): number {
  return /^\d\d?$/.test(part) ? Number(part) : NaN
}

function monthOf(part: string): number {
  return MONTHS.findIndex((name) => part.length > 2 && name.startsWith(part)) + 1 || numberOf(part)
}

function exists([year, month, day]: Day): boolean {
  return new Date(Date.UTC(year, month - 1, day)).getUTCMonth() + 1 === month
}

function isoDay(day: Day): string {
  return day.map((number) => String(number).padStart(2, '0')).join('-')
}

/** After midnight UTC. A time without a zone is taken as UTC, in which the site shows dates. */
function minutesOf(time: RegExpExecArray): number {
  const [, hours, minutes, seconds = 0, half, zoneHours = '0', zoneMinutes = 0] = time
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59) return NaN
  const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours)
  const zone = Number(zoneHours) * 60 + Number(zoneMinutes) * (zoneHours.startsWith('-') ? -1 : 1)
  return hour * 60 + Number(minutes) + Number(seconds) / 60 - zone
}
