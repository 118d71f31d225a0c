// Finds links that lead nowhere and pictures without a description, for the launch checklist.
import { isRoutedType, pageTypes, parseDocumentHref } from '../urls/routed-types'
import { isFixedPage } from '../urls/fixed-pages'
import type { Placeholder } from './placeholders'
import { parseUrl } from '../urls/parse-url'
import { readFrom, RedirectTable } from '../urls/redirects'
import { decodePath, parsePagedHref, routes } from '../urls/routes'

type Fields = Record<string, unknown>
type Document = Fields & { _id: string; _type: string }

export type FaultQueryResult = Document[]

export const faultTypes = [...pageTypes, 'settings', 'redirect']

/** Run this with the published perspective. It leaves out the words, which can be megabytes. */
export const faultQuery = `*[_type in ${JSON.stringify(faultTypes)}] {
  ..., "content": content[_type != "block" || count(markDefs) > 0] { ..., "children": null }
}`

/** Only what links can lead to, for checking one draft. */
export const linkTargetQuery = `*[_type in ${JSON.stringify(faultTypes)}] {
  _id, _type, path, formerPaths, from, to
}`

interface Options {
  /** Check only this one, as if it were published beside the others. */
  draft?: Document
  siteUrl: string
  titleOf: (document: Document) => string
}

/** The fields that hold a link to a document, and those that hold a typed URL. */
const LINK_FIELDS = ['target', 'article']
const ADDRESS_FIELDS = ['href', 'url', 'to']

export function findFaults(
  documents: Document[],
  { siteUrl, titleOf, draft }: Options,
): Placeholder[] {
  const site = new Site(draft ? [...documents, draft] : documents, siteUrl)
  return (draft ? [draft] : documents).flatMap((document) => {
    const where = `“${titleOf(document)}”`
    const found: Placeholder[] = []
    const add = (field: string, problem: string, advice: string): void =>
      void found.push({
        documentId: document._id,
        documentType: document._type,
        field,
        problem,
        advice,
      })

    for (const [path, object] of objectsIn(document, '')) {
      const at = (field: string): string => (path ? `${path}.${field}` : field)
      const link = LINK_FIELDS.find((field) => Object(object[field])._ref)
      const address = ADDRESS_FIELDS.find((field) => typeof object[field] === 'string')
      if (link && !site.hasPage(Object(object[link])._ref)) {
        add(
          at(link),
          `A link in ${where} leads to something that has no published page`,
          'Visitors get no link there. Publish the page, choose another or remove the link.',
        )
      } else if (!link && address && !site.answers(String(object[address]))) {
        add(
          at(address),
          `A link in ${where} leads to ${object[address]}, where there is no page`,
          'Correct the URL, or add a redirect from it.',
        )
      }
      const description = missingDescription(document, path, object)
      if (description) {
        add(
          description,
          `A picture in ${where} has no description`,
          'Say in one sentence what it shows, for people who cannot see it.',
        )
      }
    }
    return found
  })
}

/** The field that should describe this picture, if it is empty. */
function missingDescription(document: Document, path: string, object: Fields): string | undefined {
  if (!String(Object(object.asset)._ref).startsWith('image-')) return undefined
  // A logo and a portrait stand beside their name, and need none.
  if (['settings', 'author'].includes(document._type)) return undefined
  const [field, text] =
    path === 'img' ? ['imgAltText', document.imgAltText] : [`${path}.alt`, object.alt]
  return typeof text === 'string' && text.trim() ? undefined : field
}

/** Every object within a value, with its path as the Studio writes one. */
function* objectsIn(value: unknown, path: string): Generator<[string, Fields]> {
  if (Array.isArray(value)) {
    for (const [at, item] of value.entries()) {
      yield* objectsIn(item, `${path}[${item?._key ? `_key==${JSON.stringify(item._key)}` : at}]`)
    }
  } else if (typeof value === 'object' && value) {
    yield [path, value as Fields]
    for (const [name, item] of Object.entries(value)) {
      yield* objectsIn(item, path ? `${path}.${name}` : name)
    }
  }
}

class Site {
  private readonly pageIds = new Set<string>()
  /** Each present and former path, after its document's type. */
  private readonly paths = new Set<string>()
  private readonly redirects: RedirectTable

  constructor(
    documents: Document[],
    private readonly siteUrl: string,
  ) {
    for (const { _id, _type, path, formerPaths } of documents) {
      const { current } = Object(path)
      if (!isRoutedType(_type) || !current) continue
      this.pageIds.add(_id)
      for (const each of [current, formerPaths].flat()) {
        if (each) this.paths.add(`${_type} ${String(each).normalize('NFC')}`)
      }
    }
    const redirects = documents.filter(({ _type }) => _type === 'redirect')
    this.redirects = new RedirectTable(
      redirects.map(({ from, to }) => ({ from: String(from ?? ''), to: String(to ?? '') })),
    )
  }

  hasPage(id: string): boolean {
    return isFixedPage(id) || this.pageIds.has(id)
  }

  /** Whether a link leads to a page. Always true for another site, since those are not checked. */
  answers(href: string): boolean {
    const url = parseUrl(href.trim(), this.siteUrl)
    if (url?.origin !== new URL(this.siteUrl).origin) return true
    const source = readFrom(url.pathname + url.search)
    // Uploads, the Studio and the like are served by other means.
    if (!source) return true
    const path = url.pathname.replace(/(?<=.)\/$/, '')
    return (
      [path, source.path].some((each) => this.hasPath(each)) || Boolean(this.redirects.find(source))
    )
  }

  private hasPath(path: string): boolean {
    const listHref = parsePagedHref(path)?.listHref ?? path
    const address = parseDocumentHref(listHref)
    return (
      Object.values<string>(routes).includes(decodePath(listHref)) ||
      this.paths.has(`${address?.type} ${address?.path}`)
    )
  }
}
