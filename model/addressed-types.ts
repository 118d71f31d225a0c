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
  /** Whether its pages are in the sitemap, open to search engines, and have a social image. */
  indexed: boolean
}

export const addressedTypes = {
  article: {
    prefix: '/blog/',
    titleField: 'title',
    noun: 'article',
    listTitle: 'Articles',
    indexed: true,
  },
  externalForm: {
    prefix: '/form/',
    titleField: 'name',
    noun: 'questionnaire',
    listTitle: 'Questionnaires',
    indexed: false,
  },
} as const satisfies Record<string, AddressedTypeOptions>

export type AddressedType = keyof typeof addressedTypes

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
