import type { ClientReturn, QueryParams } from '@sanity/client'
import { isBuilding } from '@/config/runtime'
import {
  articleCatalog,
  formCatalog,
  type Addressed,
  type ArticleSummary,
  type Catalog,
  type ExternalForm,
} from './catalog'
import { contentClient } from './client'
import { socialPostEmbed, videoEmbed } from '@/model/embeds'
import { frameOriginsOf } from './frame-origins'
import { currentGeneration, oncePerGeneration } from './generation'
import * as queries from './queries'
import type { SinglePage } from '@/model/routes'
import type {
  AllSanitySchemaTypes,
  ArticleQueryResult,
  ServicesQueryResult,
  Settings,
} from './sanity.types'
import { filled, plain } from './text'

export type PageDocument<Type extends SinglePage> = Partial<
  Extract<AllSanitySchemaTypes, { _type: Type }>
>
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
  /** Keeps what several pages, or several parts of one, ask for. */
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

  page<Type extends SinglePage>(type: Type): Promise<PageDocument<Type>> {
    return this.source.once(type, async () => {
      const page = await this.source.fetch(queries.singlePageQuery, { type })
      return (page ?? {}) as PageDocument<Type>
    })
  }

  articles(): Promise<Catalog<ArticleSummary>> {
    return this.source.once('articles', async () =>
      articleCatalog((await this.source.fetch(queries.articleListQuery)) ?? [], this.isPreview),
    )
  }

  async article(path: string): Promise<Article | undefined> {
    const summary = await this.find(path, (content) => content.articles())
    const details = summary && (await this.source.fetch(queries.articleQuery, { id: summary.id }))
    return details ? { ...summary, ...details } : undefined
  }

  forms(): Promise<Catalog<ExternalForm>> {
    return this.source.once('forms', async () =>
      formCatalog((await this.source.fetch(queries.formListQuery)) ?? [], this.isPreview),
    )
  }

  form(path: string): Promise<ExternalForm | undefined> {
    return this.find(path, (content) => content.forms())
  }

  /** In the order chosen on the services page; those that it does not list come last. */
  async services(): Promise<Service[]> {
    const [services, { order }] = await Promise.all([
      this.source.fetch(queries.servicesQuery),
      this.page('servicesPage'),
    ])
    const chosen = listOf(order).map(({ _ref }) => _ref)
    const rankOf = ({ _id }: Service): number =>
      chosen.includes(_id) ? chosen.indexOf(_id) : chosen.length
    return (services ?? []).toSorted((a, b) => rankOf(a) - rankOf(b))
  }

  /** Where the frames on all pages come from: videos, social posts and questionnaires. */
  frameOrigins(): Promise<string[]> {
    return this.source.once('frameOrigins', async () => {
      const [embeds, forms] = await Promise.all([
        this.source.fetch(queries.embedsQuery),
        this.forms(),
      ])
      const embedded = listOf(embeds).map(
        ({ _type, url }) =>
          (_type === 'video' ? videoEmbed : socialPostEmbed)(plain(url))?.frameUrl,
      )
      return frameOriginsOf([...embedded, ...forms.all.map(({ url }) => url)])
    })
  }

  /** A preview stays with its document while the writer changes the path. */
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

/** The items of a stored list, whatever a script may have put in its place. */
export function listOf<Item>(value: Item[] | null | undefined): NonNullable<Item>[] {
  return Array.isArray(value) ? value.filter((item) => item !== null && item !== undefined) : []
}

/** What visitors see. Feeds, search and social images use it even in a preview. */
export const publishedContent = new Content({
  isPreview: false,
  fetch: async (query, params) =>
    isBuilding()
      ? null
      : contentClient().fetch(query, { now: currentGeneration().startedAt, ...params }),
  once: oncePerGeneration,
})
