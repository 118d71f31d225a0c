import type { ClientReturn, QueryParams } from '@sanity/client'
import { isBuilding } from '@/config/runtime'
import { assetHref } from '@/config/sanity'
import { routedTypeNames, pageTypes, type RoutedType } from '@/model/urls/routed-types'
import { blockTypes } from '@/model/rich-text/blocks'
import type { FixedPage } from '@/model/urls/fixed-pages'
import { oldAddressesOf, oldFilesOf } from '@/model/urls/old-addresses'
import { RedirectTable, type Redirect } from '@/model/urls/redirects'
import { inOrder } from '@/model/service-order'
import { brandOf, type Brand } from './brand'
import {
  addressCatalog,
  articleCatalog,
  timeOf,
  type Routed,
  type ArticleSummary,
  type Catalog,
} from './catalog'
import { contentClient } from './client'
import { frameOriginsOf } from './rich-text/frame-origins'
import { countRead, currentGeneration, oncePerGeneration, type Update } from './cache/generation'
import * as queries from './queries'
import { recorded } from './cache/reads'
import { onlyChanged, withChangedRows, type Row } from './cache/rows'
import type {
  AddressListQueryResult,
  ArticleListQueryResult,
  AllSanitySchemaTypes,
  ArticleQueryResult,
  ArticleTextsQueryResult,
  AuthorsQueryResult,
  FileQueryResult,
  ServicesQueryResult,
  Settings,
} from './sanity.types'
import { filled, plain } from './text'
import { wordingFor } from '@/wording/catalogs'
import type { Wording } from '@/wording/translate'

export type DocumentOf<Type extends string> = Partial<
  Extract<AllSanitySchemaTypes, { _type: Type }>
>
export type RoutedDocument<Type extends RoutedType> = DocumentOf<Type> & {
  address: Routed
}
export type SiteSettings = Partial<Settings> & { companyName: string }
export type Service = ServicesQueryResult[number]
type Details = NonNullable<ArticleQueryResult>
export type Author = NonNullable<NonNullable<Details['authors']>[number]>
export type Article = ArticleSummary & Omit<Details, 'authors'> & { authors: Author[] }

/** Published content or drafts. */
export interface ContentSource {
  isPreview: boolean
  fetch: <Query extends string>(
    query: Query,
    params?: QueryParams,
  ) => Promise<ClientReturn<Query> | null>
  /** Caches a result that several pages, or several parts of one, ask for. */
  once: <T>(key: string, load: () => Promise<T>, update?: Update<T>) => Promise<T>
  /** Articles that are dated later are hidden. */
  now: () => string
  /** The draft that a share link shows, whatever its date. */
  sharedId?: string
}

/** All that the site reads. Any document or field may be missing. */
export class Content {
  constructor(private readonly source: ContentSource) {}

  get isPreview(): boolean {
    return this.source.isPreview
  }

  settings(): Promise<SiteSettings> {
    return this.source.once('settings', async () => {
      const settings = await this.singleton('settings')
      return { ...settings, companyName: filled(settings.companyName) ?? 'Security consultancy' }
    })
  }

  brand(): Promise<Brand> {
    return this.source.once('brand', async () => brandOf(await this.settings()))
  }

  /** The words of the site's language, with the staff's own over them. */
  wording(): Promise<Wording> {
    return this.source.once('wording', async () => {
      const [{ wording }, { language }] = await Promise.all([this.settings(), this.brand()])
      const own = listOf(wording).map(({ key, text }) => ({ key: plain(key), text: plain(text) }))
      return wordingFor(language, own)
    })
  }

  page<Type extends FixedPage>(type: Type): Promise<DocumentOf<Type>> {
    return this.singleton(type)
  }

  articles(): Promise<Catalog<ArticleSummary>> {
    return this.source.once('articles', async () => {
      const [rows, brand] = await Promise.all([this.articleRows(), this.brand()])
      const now = Date.parse(this.source.now())
      const due = rows.filter((row) => timeOf(row) <= now || row._id === this.source.sharedId)
      return articleCatalog(due, this.isPreview, brand)
    })
  }

  /** When the first article that is dated after `now` is due, or Infinity. */
  async nextArticleTime(now: number): Promise<number> {
    const times = (await this.articleRows()).map(timeOf)
    return times.reduce((next, time) => (time > now ? Math.min(next, time) : next), Infinity)
  }

  async article(path: string): Promise<Article | undefined> {
    const summary = await this.find(path, (content) => content.articles())
    const details = summary && (await this.source.fetch(queries.articleQuery, { id: summary.id }))
    if (!details) return undefined
    const named = listOf(details.authors).filter(({ name }) => filled(name))
    return {
      ...summary,
      ...details,
      authors: [...new Map(named.map((each) => [each._id, each])).values()],
    }
  }

  async articleTexts(ids: string[]): Promise<ArticleTextsQueryResult> {
    return listOf(await this.source.fetch(queries.articleTextsQuery, { ids }))
  }

  catalog(type: RoutedType): Promise<Catalog<Routed>> {
    if (type === 'article') return this.articles()
    return this.source.once(type, async () =>
      addressCatalog(type, await this.addresses(), this.isPreview),
    )
  }

  catalogs(): Promise<Catalog<Routed>[]> {
    return Promise.all(routedTypeNames.map((type) => this.catalog(type)))
  }

  hasNone(type: string): Promise<boolean> {
    return recorded(async () =>
      type === 'article'
        ? (await this.articles()).all.length === 0
        : !(await this.addresses()).some(({ _type }) => _type === type),
    )
  }

  /** The articles of a topic or an author. */
  articlesOf(id: string): Promise<ArticleSummary[]> {
    return recorded(async () => {
      const { all } = await this.articles()
      return all.filter(
        ({ authorIds, topicIds }) => authorIds.includes(id) || topicIds.includes(id),
      )
    })
  }

  redirects(): Promise<RedirectTable> {
    return this.source.once('redirects', async () => {
      const rows = await this.rows(queries.redirectListQuery)
      const typed = rows.map(({ from, to }) => ({ from: plain(from), to: plain(to) }))
      return new RedirectTable([...typed, ...(await this.oldAddresses())])
    })
  }

  async document<Type extends RoutedType>(
    type: Type,
    path: string,
  ): Promise<RoutedDocument<Type> | undefined> {
    const address = await this.find(path, (content) => content.catalog(type))
    return address && { ...(await this.load(type, address.id)), address }
  }

  async services(): Promise<Service[]> {
    const [services, { order }] = await Promise.all([
      this.source.fetch(queries.servicesQuery),
      this.page('servicesPage'),
    ])
    const ids = listOf(order).map(({ _ref }) => _ref)
    return inOrder(services ?? [], ids)
  }

  authors(): Promise<AuthorsQueryResult> {
    return this.source.once('authors', async () =>
      listOf(await this.source.fetch(queries.authorsQuery)),
    )
  }

  file(id: string): Promise<FileQueryResult> {
    return this.source.fetch(queries.fileQuery, { id })
  }

  /** Where the frames on all pages come from: videos, social posts and questionnaires. */
  frameOrigins(): Promise<string[]> {
    return this.source.once('frameOrigins', async () => {
      const embedTypes = [...blockTypes].flatMap(([type, { embed }]) => (embed ? type : []))
      const [rows, articles] = await Promise.all([
        this.rows(queries.frameListQuery, {
          pageTypes: [...pageTypes, 'externalForm'],
          embedTypes,
        }),
        this.articles(),
      ])
      const shown = rows.filter(({ _id, _type }) => _type !== 'article' || articles.byId(_id))
      const embedded = shown
        .flatMap(({ blocks }) => listOf<{ _type: string; url: unknown }>(blocks))
        .map(({ _type, url }) => blockTypes.get(_type)?.embed?.(plain(url))?.frameUrl)
      return frameOriginsOf([...embedded, ...shown.map(({ form }) => plain(form))])
    })
  }

  /** From the former site's URLs, for the documents that a visitor can open. */
  private async oldAddresses(): Promise<Redirect[]> {
    const [rows, catalogs] = await Promise.all([
      this.rows(queries.oldAddressListQuery, { types: routedTypeNames }),
      this.catalogs(),
    ])
    return rows.flatMap((row) => {
      const to = catalogs.map((catalog) => catalog.byId(row._id)).find(Boolean)?.href
      if (!to) return []
      return [
        ...oldAddressesOf(row).map((from) => ({ from, to })),
        ...oldFilesOf(row).map((file) => ({ from: file.address, to: assetHref(file.assetId) })),
      ]
    })
  }

  /** One query serves all the types but articles. */
  private addresses(): Promise<AddressListQueryResult> {
    const types = routedTypeNames.filter((name) => name !== 'article')
    return this.rows(queries.addressListQuery, { types })
  }

  private articleRows(): Promise<ArticleListQueryResult> {
    return this.rows(queries.articleListQuery)
  }

  /** The result of a list query, whose `params` must never vary. */
  private rows<Query extends string>(
    query: Query,
    params?: QueryParams,
  ): Promise<ClientReturn<Query>> {
    const fetchRows = async (text: string, changedIds?: string[]): Promise<Row[]> =>
      listOf(await this.source.fetch(text, { ...params, changedIds }))
    return this.source.once(
      query,
      () => fetchRows(query),
      async (rows, ids) => withChangedRows(rows, ids, await fetchRows(onlyChanged(query), ids)),
    ) as Promise<ClientReturn<Query>>
  }

  /** The document whose id is its type. */
  private singleton<Type extends string>(type: Type): Promise<DocumentOf<Type>> {
    const load = (): Promise<DocumentOf<Type>> => this.load(type, type)
    return this.source.once(`document ${type}`, load, async (earlier, changedIds) =>
      changedIds.includes(type) ? load() : earlier,
    )
  }

  private async load<Type extends string>(type: Type, id: string): Promise<DocumentOf<Type>> {
    return ((await this.source.fetch(queries.documentQuery, { type, id })) ??
      {}) as DocumentOf<Type>
  }

  /** A preview also finds a draft by its published or former path, since a writer may be changing it. */
  private async find<Entry extends Routed>(
    path: string,
    catalogOf: (content: Content) => Promise<Catalog<Entry>>,
  ): Promise<Entry | undefined> {
    const catalog = await catalogOf(this)
    const found = catalog.at(path)
    if (found || !this.isPreview) return found
    const published = (await catalogOf(publishedContent)).at(path)
    return catalog.byId(published?.id ?? path) ?? catalog.formerlyAt(path)
  }
}

/** The items of a stored list, without nulls. Anything that is not a list counts as empty. */
export function listOf<Item>(value: Item[] | null | undefined): NonNullable<Item>[] {
  return Array.isArray(value) ? value.filter((item) => item !== null && item !== undefined) : []
}

async function fetchPublished<Query extends string>(
  query: Query,
  params: QueryParams,
): Promise<ClientReturn<Query> | null> {
  return isBuilding() ? null : contentClient().fetch(query, params).finally(countRead)
}

/** What visitors see. Feeds, search and social images use it even in a preview. */
export const publishedContent = new Content({
  isPreview: false,
  fetch: (query, params = {}) => recorded(() => fetchPublished(query, params)),
  once: (key, load, update) => recorded(() => oncePerGeneration(key, load, update)),
  now: () => currentGeneration().startedAt,
})
