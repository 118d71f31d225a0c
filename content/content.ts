import type { ClientReturn, QueryParams } from '@sanity/client'
import { isBuilding } from '@/config/runtime'
import { assetHref } from '@/config/sanity'
import { addressedTypeNames, pageTypes, type AddressedType } from '@/model/addressed-types'
import { blockTypes } from '@/model/blocks'
import type { FixedPage } from '@/model/fixed-pages'
import { oldAddressesOf, oldFilesOf } from '@/model/old-addresses'
import { RedirectTable, type Redirect } from '@/model/redirects'
import { inOrder } from '@/model/service-order'
import { brandOf, type Brand } from './brand'
import {
  addressCatalog,
  articleCatalog,
  type Addressed,
  type ArticleSummary,
  type Catalog,
} from './catalog'
import { contentClient } from './client'
import { frameOriginsOf } from './frame-origins'
import { countRead, currentGeneration, oncePerGeneration } from './generation'
import * as queries from './queries'
import type {
  AddressListQueryResult,
  AllSanitySchemaTypes,
  ArticleQueryResult,
  AuthorsQueryResult,
  FileQueryResult,
  ServicesQueryResult,
  Settings,
} from './sanity.types'
import { filled, plain } from './text'

export type DocumentOf<Type extends string> = Partial<
  Extract<AllSanitySchemaTypes, { _type: Type }>
>
export type AddressedDocument<Type extends AddressedType> = DocumentOf<Type> & {
  address: Addressed
}
export type SiteSettings = Partial<Settings> & { companyName: string }
export type Service = ServicesQueryResult[number]
export type Article = ArticleSummary & NonNullable<ArticleQueryResult>

/** Published content or drafts. */
export interface Source {
  isPreview: boolean
  fetch: <Query extends string>(
    query: Query,
    params?: QueryParams,
  ) => Promise<ClientReturn<Query> | null>
  /** Caches a result that several pages, or several parts of one, ask for. */
  once: <T>(key: string, load: () => Promise<T>) => Promise<T>
}

/** All that the site reads. Any document or field may be missing. */
export class Content {
  constructor(private readonly source: Source) {}

  get isPreview(): boolean {
    return this.source.isPreview
  }

  settings(): Promise<SiteSettings> {
    return this.source.once('settings', async () => {
      const settings = await this.source.fetch(queries.settingsQuery)
      return { ...settings, companyName: filled(settings?.companyName) ?? 'Security consultancy' }
    })
  }

  brand(): Promise<Brand> {
    return this.source.once('brand', async () => brandOf(await this.settings()))
  }

  page<Type extends FixedPage>(type: Type): Promise<DocumentOf<Type>> {
    return this.source.once(type, () => this.load(type, type))
  }

  articles(): Promise<Catalog<ArticleSummary>> {
    return this.source.once('articles', async () => {
      const [rows, { timeZone, language }] = await Promise.all([
        this.source.fetch(queries.articleListQuery),
        this.brand(),
      ])
      return articleCatalog(rows ?? [], this.isPreview, timeZone, language)
    })
  }

  async article(path: string): Promise<Article | undefined> {
    const summary = await this.find(path, (content) => content.articles())
    const details = summary && (await this.source.fetch(queries.articleQuery, { id: summary.id }))
    return details ? { ...summary, ...details } : undefined
  }

  catalog(type: AddressedType): Promise<Catalog<Addressed>> {
    if (type === 'article') return this.articles()
    return this.source.once(type, async () =>
      addressCatalog(type, await this.addresses(), this.isPreview),
    )
  }

  async hasNone(type: string): Promise<boolean> {
    if (type === 'article') return (await this.articles()).all.length === 0
    return !(await this.addresses()).some(({ _type }) => _type === type)
  }

  /** The articles of a topic or an author. */
  async articlesOf(id: string): Promise<ArticleSummary[]> {
    const { all } = await this.articles()
    return all.filter(({ authorId, topicIds }) => authorId === id || topicIds.includes(id))
  }

  redirects(): Promise<RedirectTable> {
    return this.source.once('redirects', async () => {
      const rows = listOf(await this.source.fetch(queries.redirectsQuery))
      const typed = rows.map(({ from, to }) => ({ from: plain(from), to: plain(to) }))
      return new RedirectTable([...typed, ...(await this.oldAddresses())])
    })
  }

  async document<Type extends AddressedType>(
    type: Type,
    path: string,
  ): Promise<AddressedDocument<Type> | undefined> {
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
      const frames = await this.source.fetch(queries.framesQuery, {
        pageTypes,
        embedTypes: [...blockTypes].flatMap(([type, { embed }]) => (embed ? type : [])),
      })
      const embedded = listOf(frames?.blocks).map(
        ({ _type, url }) => blockTypes.get(_type)?.embed?.(plain(url))?.frameUrl,
      )
      return frameOriginsOf([...embedded, ...listOf(frames?.forms).map(plain)])
    })
  }

  /** From the former site's addresses, for the documents that a visitor can open. */
  private async oldAddresses(): Promise<Redirect[]> {
    const [rows, ...catalogs] = await Promise.all([
      this.source.fetch(queries.oldAddressesQuery, { types: addressedTypeNames }),
      ...addressedTypeNames.map((type) => this.catalog(type)),
    ])
    return listOf(rows).flatMap((row) => {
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
    const types = addressedTypeNames.filter((name) => name !== 'article')
    return this.source.once('addresses', async () =>
      listOf(await this.source.fetch(queries.addressListQuery, { types })),
    )
  }

  private async load<Type extends string>(type: Type, id: string): Promise<DocumentOf<Type>> {
    return ((await this.source.fetch(queries.documentQuery, { type, id })) ??
      {}) as DocumentOf<Type>
  }

  /** A preview also finds a draft by its published or former path, since a writer may be changing it. */
  private async find<Entry extends Addressed>(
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

/** What visitors see. Feeds, search and social images use it even in a preview. */
export const publishedContent = new Content({
  isPreview: false,
  fetch: async (query, params) =>
    isBuilding()
      ? null
      : contentClient()
          .fetch(query, { now: currentGeneration().startedAt, sharedId: '', ...params })
          .finally(countRead),
  once: oncePerGeneration,
})
