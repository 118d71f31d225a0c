// The authors, categories and tags of an export.
import { decodePath, routes } from '@/model/urls/routes'
import type { Named } from '../common/entry'
import { metaOf, plainText, type Item } from './item'
import type { OldSite } from './old-site'
import type { XmlElement } from './parse-export'

const KINDS: Record<string, 'category' | 'tag' | undefined> = {
  category: 'category',
  post_tag: 'tag',
  tag: 'tag',
}

export class Terms {
  private readonly authors: Map<string, XmlElement>
  private readonly categories: Map<string, XmlElement>
  private readonly tags: Map<string, XmlElement>
  private readonly guests: Map<string, Item>
  private readonly used = new Set<string>()

  constructor(
    channel: XmlElement,
    items: Item[],
    private readonly site: OldSite,
  ) {
    const by = (name: string, key: string): Map<string, XmlElement> =>
      new Map(channel.all(name).map((element) => [element.get(key), element]))
    this.authors = by('wp:author', 'wp:author_login')
    const guests = items.filter(({ type }) => type === 'guest-author')
    this.guests = new Map(guests.map((guest) => [guest.slug, guest]))
    this.categories = by('wp:category', 'wp:category_nicename')
    this.tags = by('wp:tag', 'wp:tag_slug')
  }

  /** Co-Authors Plus keeps the byline as terms, and `dc:creator` is then only who typed it in. */
  authorsOf({ xml }: Item): Named[] {
    const creator = xml.get('dc:creator').replace(/[<>]/g, '')
    const byline = xml.all('category').filter(({ attributes }) => attributes.domain === 'author')
    if (byline.length === 0) return [this.user(creator) ?? []].flat()
    return byline.flatMap(({ attributes: { nicename = '' }, text }) => {
      const slug = nicename.replace(/^cap-/, '')
      const guest = plainText(metaOf(this.guests.get(`cap-${slug}`), 'cap-display_name'))
      const login = [text.trim(), slug].find((each) => this.authors.has(each))
      if (login && !guest) return this.user(login) ?? []
      const name = guest || plainText(text)
      return name ? { name, oldAddresses: this.site.authorAddresses(slug || name, undefined) } : []
    })
  }

  private user(login: string): Named | undefined {
    const author = this.authors.get(login)
    const part = (name: string): string => plainText(author?.get(`wp:author_${name}`) ?? '')
    const name =
      part('display_name') || `${part('first_name')} ${part('last_name')}`.trim() || login
    if (!name) return undefined
    return { name, oldAddresses: this.site.authorAddresses(login, author?.get('wp:author_id')) }
  }

  topicsOf({ xml }: Item): Named[] {
    return xml.all('category').flatMap(({ attributes: { domain = '', nicename: slug }, text }) => {
      const kind = KINDS[domain]
      const name = plainText(text)
      if (!kind || !slug || !name) return []
      const term = (kind === 'tag' ? this.tags : this.categories).get(slug)
      if (kind === 'category') this.used.add(slug)
      const slugs = kind === 'tag' ? [slug] : this.lineage(slug)
      return {
        name,
        path: decodePath(slug),
        description: plainText(term?.get(`wp:${kind}_description`) ?? ''),
        oldAddresses: this.site.termAddresses(kind, slugs, term?.get('wp:term_id')),
      }
    })
  }

  /**
   * Parent categories with no posts of their own: they had a page, but become no topic. Read this
   * after `topicsOf`.
   */
  get redirects(): { from: string; to: string }[] {
    const parents = new Set([...this.used].flatMap((slug) => this.lineage(slug)))
    return [...parents]
      .filter((slug) => !this.used.has(slug))
      .flatMap((slug) => {
        const id = this.categories.get(slug)?.get('wp:term_id')
        return this.site.termAddresses('category', this.lineage(slug), id)
      })
      .map((from) => ({ from, to: routes.blog }))
  }

  private lineage(slug: string): string[] {
    const slugs: string[] = []
    for (let next: string | undefined = slug; next && !slugs.includes(next);) {
      slugs.unshift(next)
      next = this.categories.get(next)?.get('wp:category_parent')
    }
    return slugs
  }
}
