// Turns a message's key into words. It holds no catalog, so a browser gets only the wording that
// the server hands to it.
import type compile from 'icu-minify/compile'
import format from 'icu-minify/format'
import { writeNumber } from '@/model/locale/language'
import type { en } from './catalogs/en'

export type MessageKey = keyof typeof en
export type Catalog = Record<MessageKey, string>

/** The messages of one language. It is plain data, so it can be sent to a browser or a worker. */
export interface Wording {
  /** The site's language, which decides how numbers and dates are written. */
  language?: string
  /** The language of the catalog, which is English if we have none for the site's. */
  catalogLanguage: string
  messages: Partial<Record<MessageKey, ReturnType<typeof compile>>>
  /** The keys that staff have overridden, in the site's language. */
  overridden: MessageKey[]
}

type Values<Part = never> = Record<string, string | number | ((inner: (string | Part)[]) => Part)>

export interface Translate {
  (key: MessageKey, values?: Values): string
  /** For a message with tags, such as `<link>`. A function in `values` makes each tag's part. */
  parts: <Part>(key: MessageKey, values: Values<Part>) => (string | Part)[]
  wording: Wording
}

export function translator(wording: Wording): Translate {
  const { language, catalogLanguage, messages, overridden } = wording
  const formatters = {
    getNumberFormat: (_: string, options = {}) => ({
      format: (value: number) => writeNumber(value, options, language),
    }),
    getPluralRules: (tag: string, options: object) => new Intl.PluralRules(tag, options),
  }
  const parts = <Part>(key: MessageKey, values: Values<Part> = {}): (string | Part)[] => {
    const message = messages[key]
    if (message === undefined) throw new Error(`This page was not given the message ${key}.`)
    const writtenIn = (overridden.includes(key) && language) || catalogLanguage
    const formatted = format(message, writtenIn, values as never, { formatters } as never)
    return [formatted].flat() as (string | Part)[]
  }
  const translate = (key: MessageKey, values?: Values): string => parts(key, values).join('')
  return Object.assign(translate, { parts, wording })
}

/** Only the messages whose keys start with one of these groups, such as `search`. */
export function only(wording: Wording, ...groups: string[]): Wording {
  const isWanted = (key: string): boolean => groups.includes(key.split('.')[0]!)
  const messages = Object.entries(wording.messages).filter(([key]) => isWanted(key))
  return {
    ...wording,
    messages: Object.fromEntries(messages),
    overridden: wording.overridden.filter(isWanted),
  }
}
