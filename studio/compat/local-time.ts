// Converts between a stored time and the local time that date-input.tsx shows: 2027-03-03T09:00.
import { format, isValid } from 'date-fns'

export function toLocalTime(stored: string | undefined): string {
  const date = new Date(stored ?? '')
  return isValid(date) ? format(date, "yyyy-MM-dd'T'HH:mm") : ''
}

/** Returns undefined for a year that is half typed or has two digits: 27 arrives as 0027. */
export function fromLocalTime(text: string): string | undefined {
  const date = new Date(text)
  return date.getFullYear() >= 1970 ? date.toISOString() : undefined
}
