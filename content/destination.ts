import { parseDocumentHref } from '@/model/addressed-types'
import { fixedPageList } from '@/model/fixed-pages'
import { hiddenRoutes, routes, socialImagePage } from '@/model/routes'
import { pageCount } from './catalog'
import { publishedContent } from './content'
import { socialCardOf } from './social-card'

/** What to do with a request for a path. */
export type Destination =
  | { kind: 'page' }
  | { kind: 'moved'; href: string }
  /** `fallback` is the page to show. A file's address has none. */
  | { kind: 'missing'; fallback?: string }

const fixedPaths = new Set<string>([
  ...Object.values(routes),
  ...fixedPageList.map(({ path }) => path),
])
const page: Destination = { kind: 'page' }

/** All unknown paths share two fallback pages, so that they cannot fill the page cache. */
export async function destinationOf(path: string): Promise<Destination> {
  if (fixedPaths.has(path)) return page

  const pictured = socialImagePage(path)
  if (pictured) return (await socialCardOf(pictured)) ? page : { kind: 'missing' }

  const [, pageNumber] = /^\/blog\/page\/([1-9]\d*)$/.exec(path) ?? []
  if (pageNumber === '1') return { kind: 'moved', href: routes.blog }
  if (pageNumber && Number(pageNumber) <= pageCount(await publishedContent.articles())) return page

  const address = parseDocumentHref(path)
  if (address) {
    const catalog = await publishedContent.catalog(address.type)
    if (catalog.at(address.path)) return page
    const moved = catalog.formerlyAt(address.path)
    if (moved) return { kind: 'moved', href: moved.href }
  }

  if (/\.\w+$|^\/(api|lake|_next|\.[^/]*)(\/|$)/.test(path)) return { kind: 'missing' }
  const isBlog = path.startsWith(`${routes.blog}/`)
  return {
    kind: 'missing',
    fallback: isBlog ? hiddenRoutes.missingArticle : hiddenRoutes.missingPage,
  }
}
