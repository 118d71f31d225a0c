import { pageCount, type Addressed, type Catalog } from './catalog'
import { publishedContent } from './content'
import { decodePath, hiddenRoutes, routes, socialImagePage } from '@/model/routes'
import { socialCardOf } from './social-card'

/** What to do with a request for a path. */
export type Destination =
  | { kind: 'page' }
  | { kind: 'moved'; href: string }
  /** `fallback` is the page to show. A file's address has none. */
  | { kind: 'missing'; fallback?: string }

const fixedPaths = new Set<string>(Object.values(routes))
const page: Destination = { kind: 'page' }

/** Only what exists reaches a page of its own, so unknown paths take no room in any cache. */
export async function destinationOf(path: string): Promise<Destination> {
  if (fixedPaths.has(path)) return page

  const pictured = socialImagePage(path)
  if (pictured) return (await socialCardOf(pictured)) ? page : { kind: 'missing' }

  const [, pageNumber] = /^\/blog\/page\/([1-9]\d*)$/.exec(path) ?? []
  if (pageNumber === '1') return { kind: 'moved', href: routes.blog }
  if (pageNumber && Number(pageNumber) <= pageCount(await publishedContent.articles())) return page

  const [, section, segment = ''] = /^\/(blog|form)\/([^/]+)$/.exec(path) ?? []
  if (section) {
    const catalog: Catalog<Addressed> = await (section === 'blog'
      ? publishedContent.articles()
      : publishedContent.forms())
    if (catalog.at(decodePath(segment))) return page
    const moved = catalog.formerlyAt(decodePath(segment))
    if (moved) return { kind: 'moved', href: moved.href }
  }

  if (/\.\w+$|^\/(api|lake|_next|\.[^/]*)(\/|$)/.test(path)) return { kind: 'missing' }
  const isBlog = path.startsWith(`${routes.blog}/`)
  return {
    kind: 'missing',
    fallback: isBlog ? hiddenRoutes.missingArticle : hiddenRoutes.missingPage,
  }
}
