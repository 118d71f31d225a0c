// The document types that get a page for each document, at `prefix` plus the document's path.
import { fixedPages } from './fixed-pages'
import { decodePath, routes, systemFolders } from './routes'
import { slugify } from './slugify'

interface RoutedTypeOptions {
  prefix: '/' | `/${string}/`
  /** The field that holds the title, from which the Studio suggests a path. */
  titleField: 'title' | 'name'
  /** What one document is called inside a sentence. */
  noun: string
  /** The title of the Studio's list. */
  listTitle: string
  /** Keeps its pages out of the sitemap and of search engines. They then have no social image. */
  noindex?: boolean
  /** Only a document that has been given a path gets a page. */
  optional?: boolean
  /** Its path may have several segments. */
  nested?: boolean
  /** Its page lists articles, and goes on at `/page/2`. */
  paged?: boolean
}

const types = {
  article: { prefix: '/blog/', titleField: 'title', noun: 'article', listTitle: 'Articles' },
  page: { prefix: '/', titleField: 'title', noun: 'page', listTitle: 'Pages', nested: true },
  service: {
    prefix: '/services/',
    titleField: 'name',
    noun: 'service',
    listTitle: 'Services',
    optional: true,
  },
  topic: {
    prefix: '/blog/topic/',
    titleField: 'title',
    noun: 'topic',
    listTitle: 'Topics',
    paged: true,
  },
  author: {
    prefix: '/blog/author/',
    titleField: 'name',
    noun: 'author',
    listTitle: 'Authors',
    optional: true,
    paged: true,
  },
  externalForm: {
    prefix: '/form/',
    titleField: 'name',
    noun: 'questionnaire',
    listTitle: 'Questionnaires',
    noindex: true,
  },
} as const satisfies Record<string, RoutedTypeOptions>

export type RoutedType = keyof typeof types

export const routedTypes: typeof types & Record<RoutedType, RoutedTypeOptions> = types

export const routedTypeNames = Object.keys(routedTypes) as RoutedType[]

/** Every document type that fills a page, fixed or addressed. */
export const pageTypes = [...routedTypeNames, ...Object.keys(fixedPages)]

export const isRoutedType = (type: string): type is RoutedType => Object.hasOwn(routedTypes, type)

export function documentHref(type: RoutedType, path: string): string {
  const { prefix, nested } = routedTypes[type]
  return prefix + (nested ? path.split('/') : [path]).map(encodeURIComponent).join('/')
}

/** The reverse of `documentHref`. It does not know whether such a document exists. */
export function parseDocumentHref(href: string): { type: RoutedType; path: string } | undefined {
  const [, prefix, segment = ''] = /^(\/.*\/)([^/]+)$/.exec(href) ?? []
  const type = routedTypeNames.find((name) => routedTypes[name].prefix === prefix)
  if (type) return { type, path: decodePath(segment) }
  const path = decodePath(href.slice(1))
  return href.startsWith('/') && !reservedReason(path) ? { type: 'page', path } : undefined
}

/** Small letters, digits and hyphens, with slashes between the segments of a nested path. */
export function slugifyPath(type: RoutedType, typed: string): string {
  const segments = routedTypes[type].nested ? typed.split('/') : [typed]
  return segments.map(slugify).filter(Boolean).join('/')
}

/** Why no page may have this path, if the site needs it for something else. */
export function reservedReason(path: string): string | undefined {
  const href = `/${path}`
  const segments = path.split('/')
  // A browser resolves "." and ".." away, and reads "//" as another host.
  if (segments.some((segment) => /^\.{0,2}$/.test(segment))) return `${href} is not a URL.`
  if (Object.values<string>(routes).includes(href)) return `The site has its own page at ${href}.`
  // The home page's social image is /social/home.png.
  if (path === 'home') return '/home is kept for the home page.'
  if (systemFolders.includes(segments[0]!)) return `The site itself uses /${segments[0]}.`
  const owner = Object.values(routedTypes).find(
    ({ prefix }) => prefix !== '/' && href.startsWith(prefix),
  )
  return (
    owner && `URLs that start with ${owner.prefix} are kept for ${owner.listTitle.toLowerCase()}.`
  )
}
