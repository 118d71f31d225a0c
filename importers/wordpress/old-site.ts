// The URLs of the WordPress site that an export came from.
import { slugify } from '@/model/urls/slugify'
import { routes } from '@/model/urls/routes'
import type { Item } from './item'
import type { XmlElement } from './parse-export'

const FEEDS = ['/feed', '/feed/rss2', '/feed/rss', '/feed/atom', '/?feed=rss2', '/?feed=atom']
const SITEMAPS = ['/wp-sitemap.xml', '/sitemap_index.xml']

export class OldSite {
  readonly title: string
  /** Where its pages and its uploads are, with and without `www.`. */
  readonly hosts: string[]
  private readonly home: URL | undefined
  /** The folder that WordPress was in, such as `/news`, or the empty string. */
  private readonly folder: string
  /** That folder, and the start that all permalinks share, which archives get too. */
  private readonly archiveFolders: string[]

  constructor(channel: XmlElement, items: Item[]) {
    this.title = channel.get('title')
    const homes = ['wp:base_blog_url', 'link'].flatMap((name) => URL.parse(channel.get(name)) ?? [])
    this.home = homes[0] ?? URL.parse(items[0]?.link ?? '') ?? undefined
    this.folder = this.home?.pathname.replace(/\/+$/, '') ?? ''
    const own = [this.home, ...homes].flatMap((url) => (url ? spellingsOf(url.host) : []))
    // WordPress.com and some plugins keep all uploads on a host of their own.
    const stores = items.flatMap(({ xml }) => URL.parse(xml.get('wp:attachment_url'))?.host ?? [])
    const store = stores.some((host) => own.includes(host)) ? undefined : commonest(stores)
    this.hosts = [...new Set([...own, ...(store ? [store] : [])])]

    const fronts = items
      .filter(({ type, status }) => type === 'post' && status === 'publish')
      .map(({ link }) => this.ownAddress(link)?.slice(this.folder.length) ?? '')
      .map((address) => /^\/[^\d/?][^/]*(?=\/.)/.exec(address)?.[0] ?? '')
    const front = new Set(fronts).size === 1 ? fronts[0] : ''
    this.archiveFolders = [...new Set([this.folder, this.folder + front])]
  }

  /** Identifies the site, with or without HTTPS, to tell its posts from another site's. */
  get key(): string {
    return (this.home?.host.replace(/^www\./, '') ?? '') + this.folder
  }

  /** Makes a URL in a post whole. */
  resolve(href: string, base?: string): URL | undefined {
    return URL.parse(href.trim(), base && URL.canParse(base) ? base : this.home?.href) ?? undefined
  }

  owns(url: URL): boolean {
    return this.hosts.includes(url.host)
  }

  /** The path and query of one of its own links. */
  ownAddress(link: string): string | undefined {
    const url = link ? this.resolve(link) : undefined
    return url && url.pathname.replace(/\/{2,}/g, '/').replace(/(?<=.)\/$/, '') + url.search
  }

  addressesOf(item: Item): string[] {
    const { id, type, link, meta, content } = item
    const permalink = this.ownAddress(link)
    const byId = [{ page: 'page_id', attachment: 'attachment_id' }[type], 'p']
      .filter(() => id)
      .flatMap((name) => (name ? `${this.folder || '/'}?${name}=${id}` : []))
    // The page that WordPress showed as its home page has the site's own URL.
    if (!permalink || permalink === '/') return byId
    if (permalink.includes('?')) return [...new Set([permalink, ...byId])]
    const renamed = (meta.get('_wp_old_slug') ?? []).map((slug) =>
      permalink.replace(/[^/]+?(?=(\.html?)?$)/, () => slug),
    )
    const parts = content.match(/<!--nextpage-->/g) ?? []
    return [permalink, ...byId, ...renamed, ...parts.map((_, at) => `${permalink}/${at + 2}`)]
  }

  /** `slugs` are a category's ancestors and its own. */
  termAddresses(kind: 'category' | 'tag', slugs: string[], id: string | undefined): string[] {
    const query = kind === 'tag' ? `tag=${slugs.at(-1)}` : id && `cat=${id}`
    return this.archive([`${kind}/${slugs.join('/')}`, `${kind}/${slugs.at(-1)}`], query)
  }

  authorAddresses(login: string, id: string | undefined): string[] {
    return this.archive([`author/${slugify(login.replace('@', ''))}`], id && `author=${id}`)
  }

  /** For the URLs that belong to no one post. */
  get redirects(): { from: string; to: string }[] {
    return [
      ...FEEDS.map((path) => ({ from: this.folder + path, to: routes.feed })),
      ...SITEMAPS.map((path) => ({ from: this.folder + path, to: routes.sitemap })),
    ]
  }

  private archive(paths: string[], query: string | undefined): string[] {
    const pretty = this.archiveFolders.flatMap((folder) => paths.map((path) => `${folder}/${path}`))
    return [...new Set(pretty), ...(query ? [`${this.folder || '/'}?${query}`] : [])]
  }
}

function spellingsOf(host: string): string[] {
  const bare = host.replace(/^www\./, '')
  return [bare, `www.${bare}`]
}

function commonest(values: string[]): string | undefined {
  const counts = new Map<string, number>()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0]
}
