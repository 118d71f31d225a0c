// The document types that get a page for each document, at `prefix` plus the document's path.
import { fixedPages } from './fixed-pages'
import { decodePath } from './routes'

interface AddressedTypeOptions {
  prefix: `/${string}/`
  /** The field that holds the title, from which the Studio suggests a path. */
  titleField: 'title' | 'name'
  /** What one document is called inside a sentence. */
  noun: string
  /** The title of the Studio's list. */
  listTitle: string
  /** Keeps its pages out of the sitemap and of search engines. They then have no social image. */
  noindex?: boolean
}

const types = {
  article: { prefix: '/blog/', titleField: 'title', noun: 'article', listTitle: 'Articles' },
  externalForm: {
    prefix: '/form/',
    titleField: 'name',
    noun: 'questionnaire',
    listTitle: 'Questionnaires',
    noindex: true,
  },
} as const satisfies Record<string, AddressedTypeOptions>

export type AddressedType = keyof typeof types

export const addressedTypes: typeof types & Record<AddressedType, AddressedTypeOptions> = types

export const addressedTypeNames = Object.keys(addressedTypes) as AddressedType[]

/** Every document type that fills a page, fixed or addressed. */
export const pageTypes = [...addressedTypeNames, ...Object.keys(fixedPages)]

export const isAddressedType = (type: string): type is AddressedType =>
  Object.hasOwn(addressedTypes, type)

export function documentHref(type: AddressedType, path: string): string {
  return addressedTypes[type].prefix + encodeURIComponent(path)
}

/** The reverse of `documentHref`. It does not know whether such a document exists. */
export function parseDocumentHref(href: string): { type: AddressedType; path: string } | undefined {
  const [, prefix, segment = ''] = /^(.*\/)([^/]+)$/.exec(href) ?? []
  const type = addressedTypeNames.find((name) => addressedTypes[name].prefix === prefix)
  return type && { type, path: decodePath(segment) }
}
