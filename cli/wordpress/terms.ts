// The authors, categories and tags of an export.
import { decodePath, routes } from '@/model/routes'
import type { Named } from '../import/source'
import { plainText, type Item } from './item'
import type { OldSite } from './old-site'
import type { XmlElement } from './wxr'

const KINDS: Record<string, 'category' | 'tag' | undefined> = {
  category: 'category',
  post_tag: 'tag',
  tag: 'tag',
}

export class Terms {
  private readonly authors: Map<string, XmlElement>
  private readonly categories: Map<string, XmlElement>
  private readonly tags: Map<string, XmlElement>
  private readonly used = new Set<string>()

  constructor(
    channel: XmlElement,
    private readonly site: OldSite,
  ) {
    const by = (name: string, key: string): Map<string, XmlElement> =>
      new Map(channel.all(name).map((element) => [element.get(key), element]))
    this.authors = by('wp:author', 'wp:author_login')
    this.categories = by('wp:category', 'wp:category_nicename')
    this.tags = by('wp:tag', 'wp:tag_slug')
  }

  authorOf({ xml }: Item): Named | undefined {
    const login = xml.get('dc:creator').replace(/[<>]/g, '')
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

  /** A category that only gathers others had a page, but makes no topic. Ask after `topicsOf`. */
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
