import { stegaClean } from '@sanity/client/stega'
import { writeDate } from '@/model/locale/language'

const SNIPPET_LENGTH = 180

/** The text as stored, or undefined if it is blank or no text at all. */
export function filled(value: unknown): string | undefined {
  return typeof value === 'string' && stegaClean(value).trim() ? value : undefined
}

/** Trimmed text without a preview's invisible click-to-edit characters. Empty if it is not text. */
export function plain(value: unknown): string {
  return typeof value === 'string' ? stegaClean(value).trim() : ''
}

/** A teaser with exactly one closing ellipsis, whatever was typed. */
export function snippetOf(typed: unknown, opening: unknown): string {
  return withEllipsis(filled(typed) ?? '') || withEllipsis(shorten(plain(opening)))
}

function withEllipsis(source: string): string {
  const visible = stegaClean(source)
  const words = visible
    .replace(/\s+/g, ' ')
    .replace(/[ .…,;:]+$/, '')
    .trim()
  // Keep a preview's invisible click-to-edit characters, which follow the text.
  return words && `${words}…${source.startsWith(visible) ? source.slice(visible.length) : ''}`
}

function shorten(text: string): string {
  const letters = [...text]
  if (letters.length <= SNIPPET_LENGTH) return text
  return letters
    .slice(0, SNIPPET_LENGTH)
    .join('')
    .replace(/\s+\S*$/, '')
}

/** In the site's time zone and not the reader's, so that every reader sees the same month. */
export function monthOf(
  isoDate: string,
  timeZone = 'UTC',
  language?: string,
  showsDay = false,
): string {
  const day = showsDay ? 'numeric' : undefined
  return writeDate(new Date(isoDate), { day, month: 'long', year: 'numeric', timeZone }, language)
}

/** A number as it is printed, made dialable: no "(0)" after a country code, and an extension set apart. */
export function telHref(phone: string): string {
  const [number = '', extension] = phone
    .replace(/^(\+\d+)\s*\(0\)/, '$1')
    .split(/\s*(?:ext\.?|x|#)\s*(?=\d+$)/i)
  return `tel:${number.replace(/[^\d+]/g, '')}${extension ? `;ext=${extension}` : ''}`
}
