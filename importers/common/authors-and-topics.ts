// The authors, series and topics that entries name.
import type { JsonObject, NewDocument } from '@/lake'
import { documentHref } from '@/model/urls/routed-types'
import { oldAddressesOf } from '@/model/urls/old-addresses'
import { routes } from '@/model/urls/routes'
import { slugify } from '@/model/urls/slugify'
import type { AddressClaims } from './old-url-claims'
import { given } from './entry-fields'
import { freePath } from './assign-paths'
import type { Redirects } from './redirects'
import type { Report } from './report'
import {
  importedId,
  isUntouched,
  pathOf,
  type Site,
  type Stored,
  type Writes,
} from './existing-documents'
import type { Named } from './entry'

type NamedType = 'author' | 'series' | 'topic'

interface Use {
  id: string
  type: NamedType
  named: Named
  stored?: Stored
  oldAddresses: Set<string>
  /** An author or topic is published only if this is true, since its name could reveal a draft. */
  hasPublishedArticle: boolean
}

/** Letter case, spaces and dots do not tell names apart, but "C#" is not "C". */
const simplified = (name: unknown): string =>
  String(name)
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s_'’\p{Pd}]|[.,](?!\d)/gu, '')

export const otherAuthorsNote = (names: string[]): string =>
  `Only its first author was taken over. Choose the others under Co-authors: ${names.join(', ')}.`

export class NamedDocuments {
  private readonly existing = new Map<string, Stored>()
  private readonly uses = new Map<string, Use>()

  constructor(private readonly site: Site) {
    for (const type of ['author', 'series', 'topic']) {
      for (const stored of site.all(type)) {
        const key = `${type} ${simplified(stored.latest.name ?? stored.latest.title)}`
        if (!this.existing.get(key)?.published) this.existing.set(key, stored)
      }
    }
  }

  /** The reference for an article to hold. */
  refer(type: NamedType, named: Named, isPublished: boolean): JsonObject & { _ref: string } {
    const use = this.useOf(type, named)
    for (const address of named.oldAddresses ?? []) use.oldAddresses.add(address)
    use.hasPublishedArticle ||= isPublished
    const reference = { _type: 'reference', _ref: use.id }
    if (type === 'topic') return { ...reference, _weak: true }
    if (willBePublished(use)) return reference
    // The Studio writes a reference to a draft like this.
    return { ...reference, _weak: true, _strengthenOnPublish: { type } }
  }

  write(writes: Writes, redirects: Redirects, claims: AddressClaims, report: Report): void {
    const paths = new Set<string>()
    for (const use of this.uses.values()) {
      const { id, type, stored } = use
      const { granted, notes } = claims.claim(id, use.named.name, [...use.oldAddresses])
      use.oldAddresses = new Set(granted)
      for (const note of notes) report.note(`The ${type} "${use.named.name}"`, note)
      const isPublished = willBePublished(use)
      if (!stored || (isPublished && !stored.published)) {
        writes.add({ ...(stored?.latest ?? this.newDocument(use, paths)), _id: id }, isPublished)
        report.count(type, isPublished)
      } else if (use.hasPublishedArticle && !isPublished) {
        report.note(`The ${type} "${use.named.name}"`, 'It is a draft. Publish it in the Studio.')
      }
      if (stored) redirectTo(stored, use, redirects)
    }
  }

  private useOf(type: NamedType, named: Named): Use {
    const key = `${type} ${simplified(named.name)}`
    const ownId = importedId(type, key)
    const stored = this.site.byId(ownId) ?? this.existing.get(key)
    const id = stored?.id ?? ownId
    const fresh = { id, type, named, stored, hasPublishedArticle: false }
    if (!this.uses.has(id)) this.uses.set(id, { ...fresh, oldAddresses: new Set() })
    return this.uses.get(id)!
  }

  private newDocument({ id, type, named, oldAddresses }: Use, paths: Set<string>): NewDocument {
    const { name, description } = named
    if (type === 'series') return { _id: id, _type: type, title: name }
    const current = freePath(
      slugify(named.path ?? '') || slugify(name) || type,
      (path) => paths.has(`${type}/${path}`) || this.site.at(type, path),
    )
    paths.add(`${type}/${current}`)
    const fields = given({
      ...(type === 'author' ? { name, signatureText: description } : { title: name, description }),
      path: { _type: 'slug', current },
      oldAddresses: [...oldAddresses],
    })
    return { _id: id, _type: type, ...fields }
  }
}

/** If staff have edited its draft, publishing it is left to them. */
function willBePublished({ stored, hasPublishedArticle }: Use): boolean {
  return Boolean(stored?.published) || (hasPublishedArticle && (!stored || isUntouched(stored)))
}

/** An import does not edit an author or a topic that the site has, so its URLs need redirects. */
function redirectTo(stored: Stored, use: Use, redirects: Redirects): void {
  if (use.type === 'series') return
  const path = pathOf(stored.published ?? stored.latest)
  const to = path ? documentHref(use.type, path) : routes.blog
  const known = oldAddressesOf(stored.latest)
  for (const from of use.oldAddresses) {
    if (!known.includes(from))
      redirects.add(from, to, use.hasPublishedArticle && willBePublished(use))
  }
}
