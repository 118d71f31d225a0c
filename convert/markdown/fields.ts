// What front matter says of an article, under the keys that generators and their themes use.
import { decodePath } from '@/model/urls/routes'
import { slugify } from '@/model/urls/slugify'
import { unknownSetting } from '../holds'
import { isData, type Data, type FrontMatter } from './front-matter'
import { isHarmlessKey } from './key-allowlist'
import { simplified } from './names'
import type { Notes } from './notes'
import type { Dialect } from './preprocess'
import { readDate } from '../dates'

/** Keys are compared as `simplified` spells them. Of several for one value, the first counts. */
const KEYS = {
  title: 'title',
  path: 'path slug postslug permalink url',
  date: 'date pubdate publishdate pubdatetime publishedat datepublished publisheddate published created createdtime createdat',
  updated:
    'updated lastmod lastmodifiedat updateddate moddatetime modified lastupdated updatedat lasteditedtime',
  authors: 'author authors createdby',
  snippet: 'snippet description summary excerpt subtitle',
  cover:
    'cover coverimage heroimage featuredimage featureimage image header banner thumbnail images ogimage',
  coverAlt: 'coveralt imagealt coverimagealt heroimagealt featuredimagealt',
  series: 'series',
  seriesNumber: 'seriesnumber seriesorder',
  categories: 'categories category',
  tags: 'tags tag topics',
  aliases: 'aliases alias redirectfrom',
  pictureFolder: 'mediasubpath imgpath',
  seoTitle: 'seotitle metatitle',
  seoDescription: 'seodescription metadescription',
  noindex: 'noindex robotsnoindex',
}
type Name = keyof typeof KEYS

const isYes = (text: string): boolean => /^(true|yes|on|y|1)$/i.test(text)
const isNo = (text: string): boolean => /^(false|no|off|n|0)$/i.test(text)
const isLive = (text: string): boolean =>
  /^(publish(ed)?|public|live|done|complete|final)$/i.test(text)
/** `published` may also be a date. */
const isYesOrDate = (text: string): boolean => isYes(text) || /\d{4}/.test(text)

/** The keys that say whether a text is public, each with the values by which it is. */
const SWITCHES = new Map<string, (text: string) => boolean>(
  Object.entries({
    ...{ draft: isNo, isdraft: isNo, private: isNo, hidden: isNo, unlisted: isNo, headless: isNo },
    ...{ published: isYesOrDate, publish: isYes, public: isYes, dgpublish: isYes },
    ...{ status: isLive, visibility: isLive },
  }),
)

/** Hugo and Zola keep a theme's keys one level down. */
const GROUPS = ['params', 'taxonomies', 'extra']
/** Where a value that is a map holds its text. */
const TEXT_KEYS = 'name title path src url image overlayimage feature teaser filename'
const ALT_KEYS = 'alt alttext imagedescription caption'

export interface Fields {
  title?: string
  path?: string
  /** As typed. */
  date?: string
  updated?: string
  seriesNumber?: string
  /** Hugo's and Jekyll's own name for the post in its URL, and its whole URL. */
  slug?: string
  permalink?: string
  snippet?: string
  cover?: { address: string; alt?: string }
  authors: string[]
  series?: string
  categories: string[]
  tags: string[]
  /** Former URLs, or in Obsidian other names of the note. */
  aliases: string[]
  /** What a Jekyll theme puts before the URL of each picture. */
  pictureFolder?: string
  seo: { title?: string; description?: string; noindex?: boolean }
  /** False if the file is marked as a draft or as private, true if as public. */
  isPublic?: boolean
  /** The keys that an article has no field for. */
  unusedKeys: string[]
  /** The line of the key that gave a field. */
  lines: Partial<Record<Name, number>>
}

/** The field of an article that a key gives. */
export const fieldOf = (key: string): Name | undefined =>
  (Object.keys(KEYS) as Name[]).find((name) => KEYS[name].split(' ').includes(simplified(key)))

export const isKnownKey = (key: string): boolean => !!fieldOf(key) || SWITCHES.has(simplified(key))

export const withoutGroups = (data: Data): [string, unknown][] =>
  Object.entries(data).flatMap(([key, value]) =>
    GROUPS.includes(key) && isData(value) ? Object.entries(value) : [[key, value]],
  )

export function readFields(
  { data, head }: FrontMatter,
  notes: Notes,
  { dialect, defaults, spacedLists }: { dialect?: Dialect; defaults?: Data; spacedLists?: boolean },
): Fields {
  const own = Object.fromEntries(withoutGroups(data))
  const entries = Object.entries({ ...defaults, ...own }).map(([key, value]) => ({
    key,
    name: simplified(key),
    value,
    texts: textsOf(value).flatMap((text) => withoutComments(text, dialect) || []),
  }))
  const used = new Set(entries.filter(({ name }) => SWITCHES.has(name)))
  const lines: Fields['lines'] = {}
  const lineOf = (key: string): number =>
    head.split('\n').findIndex((line) => line.replace(/^\W+/, '').startsWith(key)) + 1 || 1

  const find = (keys: string): typeof entries =>
    keys.split(' ').flatMap((key) => entries.filter(({ name, texts }) => name === key && texts[0]))
  const first = (name: Name, fits?: (text: string) => boolean): (typeof entries)[0] | undefined => {
    const entry = find(KEYS[name]).find(({ texts }) => fits?.(texts[0] ?? '') ?? true)
    if (!entry) return undefined
    used.add(entry)
    lines[name] = lineOf(entry.key)
    return entry
  }
  const text = (name: Name, fits?: (text: string) => boolean): string | undefined => {
    const { key = '', texts = [] } = first(name, fits) ?? {}
    if (texts.length > 1) {
      notes.add(lineOf(key), `"${key}" takes one value. Left out: ${texts.slice(1).join(', ')}.`)
    }
    return texts[0]
  }
  const list = (name: Name, separator?: RegExp): string[] =>
    find(KEYS[name]).flatMap((entry) => {
      used.add(entry)
      if (!separator || Array.isArray(entry.value)) return entry.texts
      const between = spacedLists && entry.name.endsWith('s') ? /[\s,]+/ : separator
      return entry.texts.flatMap((each) => each.split(between))
    })

  // `published` and `updated` may be switches, and `image` the size of a picture or a colour.
  const isNoSwitch = (typed: string): boolean => !/^(true|false|yes|no)$/i.test(typed)
  const dates = find(KEYS.date).flatMap(({ texts }) => texts.filter(isNoSwitch))
  const embargo = embargoAmong(dates)
  if (embargo && embargo !== dates[0]) {
    for (const entry of find(KEYS.date)) used.add(entry)
    notes.add(1, `It is dated ${embargo}, the latest of its dates, in place of ${dates[0]}.`)
  }
  if (dates.slice(1).some((typed) => Number.isNaN(timeOf(typed)))) {
    notes.hold(1, {
      cause: 'It has a second date, which cannot be read.',
      advice: 'Write it like 2022-02-01.',
    })
  }
  const cover = first('cover', (typed) => /[./]/.test(typed))
  const coverAlt = text('coverAlt')
  const tags = list('tags', /,|\s(?=#)/).map((tag) => tag.trim().replace(/^#/, ''))
  const marks = entries.flatMap(({ name, texts }) => {
    const isPublic = SWITCHES.get(name)
    if (!isPublic || texts.length === 0) return []
    // Of these keys, only `publish: true` implies that the notes without it are private.
    return !texts.every(isPublic) ? false : name.endsWith('publish') || []
  })
  if (tags.some((tag) => /^(private|draft)$/i.test(tag))) marks.push(false)

  const fields = {
    title: text('title'),
    // `url` may also name the page of another site that a note is about.
    path: pathIn(text('path', (typed) => !typed.includes('://'))),
    slug: find('slug postslug')[0]?.texts[0],
    permalink: find('permalink url').find(({ texts }) => !texts[0]?.includes('://'))?.texts[0],
    date: text('date', (typed) => (embargo ? typed === embargo : isNoSwitch(typed))),
    updated: text('updated', isNoSwitch),
    snippet: text('snippet'),
    cover: cover && {
      address: cover.texts[0] ?? '',
      alt: coverAlt ?? (isData(cover.value) ? textsAt(cover.value, ALT_KEYS)[0] : undefined),
    },
    authors: list('authors'),
    series: text('series'),
    seriesNumber: text('seriesNumber'),
    categories: list('categories', /,/).map((name) => name.trim()),
    tags,
    aliases: list('aliases'),
    pictureFolder: text('pictureFolder'),
    seo: {
      title: text('seoTitle'),
      description: text('seoDescription'),
      noindex: isYes(text('noindex') ?? '') || undefined,
    },
    isPublic: marks.length > 0 ? !marks.includes(false) : undefined,
  }
  for (const entry of find('slug postslug permalink')) used.add(entry)
  const unused = entries.filter((entry) => !used.has(entry) && !isBlank(entry.value))
  for (const { key, texts } of unused) {
    if (fieldOf(key) || isHarmlessKey(key, texts)) continue
    notes.hold(lineOf(key), unknownSetting('front matter key', key))
  }
  return { ...fields, lines, unusedKeys: unused.map(({ key }) => key).filter((key) => key in own) }
}

const DAY = 86_400_000

/** NaN if the date is invalid or ambiguous. */
function timeOf(typed: string): number {
  try {
    return Date.parse(readDate(typed))
  } catch {
    return NaN
  }
}

/**
 * The latest date that is still to come, since a post with a later `publishDate` must wait for it.
 * A day of margin allows for time zones.
 */
function embargoAmong(dates: string[]): string | undefined {
  const coming = dates.filter((typed) => timeOf(typed) > Date.now() - DAY)
  return coming.sort((a, b) => timeOf(b) - timeOf(a))[0]
}

/**
 * In Obsidian, a value may hold a private `%%` comment. A batch file's `%%a and %%b` is not a
 * comment.
 */
function withoutComments(text: string, dialect: Dialect | undefined): string {
  if (dialect && dialect !== 'obsidian') return text
  return text.replace(dialect ? /%%[^]*?%%/g : /%%(?:(?!%%)[^])*%%(?!\w)/g, '').trim()
}

/** The last part of a URL. */
function pathIn(address: string | undefined): string | undefined {
  const last = address?.replace(/(\/index)?\.html?$|\/+$/, '').replace(/.*\//, '') ?? ''
  // Jekyll fills in a part such as `:title`.
  return last.startsWith(':') ? undefined : slugify(decodePath(last)) || undefined
}

function textsOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(textsOf)
  if (isData(value)) return textsAt(value, TEXT_KEYS).slice(0, 1)
  // A date of TOML prints as it was typed, with or without a time and an offset.
  const text = value instanceof Date ? value.toISOString() : String(value ?? '')
  // In Obsidian, a value may be a wiki link.
  const plain = text.replace(/^!?\[\[([^|\]]*).*\]\]$/, '$1')
  return plain.trim() ? [plain.trim()] : []
}

function textsAt(data: Data, keys: string): string[] {
  const values = new Map(Object.entries(data).map(([key, value]) => [simplified(key), value]))
  return keys.split(' ').flatMap((key) => textsOf(values.get(key)))
}

function isBlank(value: unknown): boolean {
  return !isData(value) && textsOf(value).length === 0 && !(Array.isArray(value) && value[0])
}
