// The site's language, as it decides how dates and numbers are written. wording/ has its words.

/** A tidy tag such as "en-GB", also from "en_gb". Undefined if the value names no language. */
export function knownLanguage(value: unknown): string | undefined {
  if (typeof value !== 'string') return undefined
  // "UK" is the usual slip for "GB".
  const tag = value
    .trim()
    .replace(/[\s_\p{Pd}]+/gu, '-')
    .replace(/-uk$/i, '-GB')
  try {
    const { baseName } = new Intl.Locale(tag)
    return baseName !== 'und' && languageName(baseName) ? baseName : undefined
  } catch {
    return undefined
  }
}

/** Such as "English (United Kingdom)". */
export function languageName(tag: string): string | undefined {
  const options = { type: 'language', languageDisplay: 'standard', fallback: 'none' } as const
  return new Intl.DisplayNames('en', options).of(tag)
}

/** Every catalog and the PDF's fonts use Western digits and dates. */
const WESTERN = { numberingSystem: 'latn', calendar: 'gregory' }
/** Also stands in for a language that the engine lacks, or the machine's own would be used. */
export const STANDARD_LANGUAGE = 'en-US'

/** Making a format is slow, and a page needs the same few many times. */
const formats = new Map<string, unknown>()

function formatOf<Format, Options>(
  Kind: new (languages: string[], options: Options) => Format,
  options: Options,
  language = STANDARD_LANGUAGE,
): Format {
  const key = Kind.name + language + JSON.stringify(options)
  if (!formats.has(key))
    formats.set(key, new Kind([language, STANDARD_LANGUAGE], { ...options, ...WESTERN }))
  return formats.get(key) as Format
}

export function writeDate(
  date: Date,
  options: Intl.DateTimeFormatOptions,
  language?: string,
): string {
  return formatOf(Intl.DateTimeFormat, options, language).format(date)
}

export function writeNumber(
  value: number | bigint | `${number}`,
  options: Intl.NumberFormatOptions,
  language?: string,
): string {
  // The PDF's fonts have neither the narrow space nor the marks of right-to-left scripts.
  return formatOf(Intl.NumberFormat, options, language)
    .format(value)
    .replaceAll('\u202f', '\u00a0')
    .replace(/\p{Cf}/gu, '')
}
