import { ARTICLES_PER_PAGE, articleHref, formHref } from '@/model/routes'
import type { ImageSource } from './images'
import type { ArticleListQueryResult, FormListQueryResult } from './sanity.types'
import { filled, plain, snippetOf } from './text'

export interface Addressed {
  id: string
  path: string
  href: string
  formerPaths: string[]
}

export interface ArticleSummary extends Addressed {
  revision: string
  title: string
  date: string
  updated?: string
  snippet: string
  cover?: ImageSource
  seriesId?: string
  seriesNumber?: number
}

export interface ExternalForm extends Addressed {
  name: string
  intro?: string
  url: string
  height: number
}

/** Documents that a visitor can open. Whatever is not in here has no page and gets no link. */
export class Catalog<Entry extends Addressed> {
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

  byId(id: string | undefined): Entry | undefined {
    return this.ids.get(id ?? '')
  }

  /** A preview also opens a document at its id, which stays the same while its path is typed. */
  at(path: string): Entry | undefined {
    return this.paths.get(path) ?? (this.isPreview ? this.ids.get(path) : undefined)
  }

  /** Leads straight to the present path, and a present path wins, so there is no chain or loop. */
  formerlyAt(path: string): Entry | undefined {
    return this.paths.has(path) ? undefined : this.formerPaths.get(path)
  }
}

export function pageCount({ all }: Catalog<ArticleSummary>): number {
  return Math.max(1, Math.ceil(all.length / ARTICLES_PER_PAGE))
}

/** Newest first. In a preview, a draft that has no path yet opens at its id. */
export function articleCatalog(
  rows: ArticleListQueryResult,
  isPreview: boolean,
): Catalog<ArticleSummary> {
  const articles = addressed(rows, articleHref, isPreview).map(([row, address]) => ({
    ...address,
    ...datesOf(row),
    revision: row._rev,
    title: filled(row.title) ?? 'Untitled article',
    snippet: snippetOf(row.snippet, row.opening),
    cover: row.cover ?? undefined,
    seriesId: row.seriesId ?? undefined,
    seriesNumber: typeof row.seriesNumber === 'number' ? row.seriesNumber : undefined,
  }))
  return new Catalog(
    articles.sort((a, b) => Date.parse(b.date) - Date.parse(a.date)),
    isPreview,
  )
}

const DEFAULT_FORM_HEIGHT = 1000

export function formCatalog(rows: FormListQueryResult, isPreview: boolean): Catalog<ExternalForm> {
  return new Catalog(
    addressed(rows, formHref, isPreview).map(([row, address]) => ({
      ...address,
      name: filled(row.name) ?? 'Questionnaire',
      intro: filled(row.intro),
      url: plain(row.form_url),
      height: Number(row.height) > 0 ? Number(row.height) : DEFAULT_FORM_HEIGHT,
    })),
    isPreview,
  )
}

function addressed<Row extends { _id: string; path: unknown; formerPaths: unknown }>(
  rows: Row[],
  hrefOf: (path: string) => string,
  isPreview: boolean,
): [Row, Addressed][] {
  return rows.flatMap((row) => {
    const path = tidyPath(row.path) || (isPreview ? row._id : '')
    const formerPaths = Array.isArray(row.formerPaths) ? row.formerPaths.map(tidyPath) : []
    // A browser resolves "." and ".." away, so no address could lead to them.
    return /^\.{0,2}$/.test(path)
      ? []
      : [[row, { id: row._id, path, href: hrefOf(path), formerPaths }]]
  })
}

function tidyPath(value: unknown): string {
  return plain(value).toWellFormed().normalize('NFC')
}

/** An article that was given a later date may still carry an update from before it. */
function datesOf(row: ArticleListQueryResult[number]): Pick<ArticleSummary, 'date' | 'updated'> {
  const date = isoDate(row.date) ?? new Date(0).toISOString()
  const updated = isoDate(row.updated)
  return { date, updated: updated && updated > date ? updated : undefined }
}

function isoDate(value: unknown): string | undefined {
  const time = Date.parse(plain(value))
  return Number.isNaN(time) ? undefined : new Date(time).toISOString()
}
