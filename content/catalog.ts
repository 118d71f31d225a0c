import {
  routedTypes,
  documentHref,
  reservedReason,
  type RoutedType,
} from '@/model/urls/routed-types'
import { ARTICLES_PER_PAGE } from '@/model/urls/routes'
import { datedFrom } from '@/model/publishing/visibility'
import { shared } from '@/config/shared'
import type { ImageSource } from './pictures/images'
import type { ArticleListQueryResult, AddressListQueryResult } from './sanity.types'
import { filled, monthOf, plain, snippetOf } from './text'
import type { Brand } from './brand'

export interface Routed {
  id: string
  title: string
  path: string
  href: string
  formerPaths: string[]
  /** For the sitemap. */
  lastModified?: string
  noindex: boolean
}

export interface ArticleSummary extends Routed {
  revision: string
  date: string
  updated?: string
  /** The two dates as shown, such as "February 2022". */
  month: string
  updatedMonth?: string
  snippet: string
  cover?: ImageSource
  /** The author, and then the co-authors. */
  authorIds: string[]
  topicIds: string[]
  seriesId?: string
  seriesNumber?: number
}

/** The documents of one type that a visitor can open. Any other has no page and gets no link. */
export class Catalog<Entry extends Routed> {
  readonly all: Entry[] = []
  private readonly ids = new Map<string, Entry>()
  private readonly paths = new Map<string, Entry>()
  private readonly formerPaths = new Map<string, Entry>()

  constructor(
    entries: Entry[],
    private readonly isPreview = false,
  ) {
    for (const entry of entries) {
      if (this.paths.has(entry.path)) continue
      this.all.push(entry)
      this.ids.set(entry.id, entry)
      this.paths.set(entry.path, entry)
      for (const path of entry.formerPaths) {
        if (!this.formerPaths.has(path)) this.formerPaths.set(path, entry)
      }
    }
  }

  /** Lets two catalogs be compared, since all else in them follows from this. */
  toJSON(): Entry[] {
    return this.all
  }

  byId(id: string | undefined): Entry | undefined {
    return this.ids.get(id ?? '')
  }

  /** A preview also opens a document at its id, which stays the same while its path is typed. */
  at(path: string): Entry | undefined {
    return this.paths.get(path) ?? (this.isPreview ? this.ids.get(path) : undefined)
  }

  /** The document that used to be at a path. A current path wins, so redirects cannot chain or loop. */
  formerlyAt(path: string): Entry | undefined {
    return this.paths.has(path) ? undefined : this.formerPaths.get(path)
  }
}

export function pageCount(articles: ArticleSummary[]): number {
  return Math.max(1, Math.ceil(articles.length / ARTICLES_PER_PAGE))
}

/** When an article appears. */
export function timeOf({ date, createdAt }: ArticleListQueryResult[number]): number {
  return datedFrom({ _type: 'article', date, _createdAt: createdAt })
}

type DateStyle = Partial<Pick<Brand, 'timeZone' | 'language' | 'showsDay'>>

/** Newest first. In a preview, a draft that has no path yet opens at its id. */
export function articleCatalog(
  rows: ArticleListQueryResult,
  isPreview: boolean,
  style: DateStyle = {},
): Catalog<ArticleSummary> {
  const options = [isPreview, style.timeZone, style.language, style.showsDay].join()
  const articles = rows.flatMap((row) => {
    if (summaries.get(row)?.options !== options)
      summaries.set(row, { options, summary: summaryOf(row, isPreview, style) })
    return summaries.get(row)?.summary ?? []
  })
  // The dates are all in one ISO form, so they sort as text.
  articles.sort((a, b) => Number(a.date < b.date) - Number(a.date > b.date))
  return new Catalog(articles, isPreview)
}

/** A publish leaves the other rows as they were, and summarizing thousands again would delay it. */
const summaries = shared(
  'summaries',
  () => new WeakMap<object, { options: string; summary?: ArticleSummary }>(),
)

function summaryOf(
  row: ArticleListQueryResult[number],
  isPreview: boolean,
  style: DateStyle,
): ArticleSummary | undefined {
  const address = addressOf('article', row, isPreview)
  return (
    address && {
      ...address,
      ...datesOf(row, style),
      revision: row._rev,
      snippet: snippetOf(row.snippet, row.opening),
      cover: row.cover ?? undefined,
      authorIds: (row.authorIds ?? []).filter((id) => typeof id === 'string'),
      topicIds: Array.isArray(row.topicIds) ? row.topicIds : [],
      seriesId: row.seriesId ?? undefined,
      seriesNumber: typeof row.seriesNumber === 'number' ? row.seriesNumber : undefined,
    }
  )
}

export function addressCatalog(
  type: RoutedType,
  rows: AddressListQueryResult,
  isPreview: boolean,
): Catalog<Routed> {
  const entries = rows.flatMap(
    (row) => (row._type === type && addressOf(type, row, isPreview)) || [],
  )
  return new Catalog(entries, isPreview)
}

function addressOf(
  type: RoutedType,
  row: { _id: string } & Record<'title' | 'path' | 'formerPaths' | 'noindex', unknown>,
  isPreview: boolean,
): Routed | undefined {
  const { noun, optional, nested } = routedTypes[type]
  // A browser resolves "." and ".." away, so no URL could lead to them.
  const isUsable = (path: string): boolean =>
    nested ? !reservedReason(path) : !/^\.{0,2}$/.test(path)
  const path = [tidyPath(row.path), isPreview && !optional ? row._id : ''].find(isUsable)
  if (!path) return undefined
  const title = filled(row.title) ?? `Untitled ${noun}`
  const noindex = Boolean(routedTypes[type].noindex) || row.noindex === true
  const formerPaths = Array.isArray(row.formerPaths) ? row.formerPaths.map(tidyPath) : []
  return { id: row._id, title, path, href: documentHref(type, path), formerPaths, noindex }
}

function tidyPath(value: unknown): string {
  return plain(value).toWellFormed().normalize('NFC')
}

/**
 * An `updated` date before the article's own date is ignored, since the article was re-dated after
 * it.
 */
function datesOf(
  row: ArticleListQueryResult[number],
  { timeZone, language, showsDay }: DateStyle,
): Pick<ArticleSummary, 'date' | 'updated' | 'month' | 'updatedMonth' | 'lastModified'> {
  const time = timeOf(row)
  const date = new Date(Number.isFinite(time) ? time : 0).toISOString()
  const stored = isoDate(row.updated)
  const updated = stored && stored > date ? stored : undefined
  // A day that is stored without a time is that day in every zone.
  const zoneFor = (value: unknown): string | undefined =>
    /^\d{4}-\d\d-\d\d$/.test(plain(value)) ? 'UTC' : timeZone
  return {
    date,
    updated,
    month: monthOf(date, zoneFor(row.date), language, showsDay),
    updatedMonth: updated && monthOf(updated, zoneFor(row.updated), language, showsDay),
    lastModified: updated ?? date,
  }
}

function isoDate(value: unknown): string | undefined {
  const time = Date.parse(plain(value))
  return Number.isNaN(time) ? undefined : new Date(time).toISOString()
}
