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
  /** `fallback` is the page to show. A program that asks for a file gets none. */
  | { kind: 'missing'; fallback?: string }

const fixedPaths = new Set<string>([
  ...Object.values(routes),
  ...fixedPageList.map(({ path }) => path),
])
const page: Destination = { kind: 'page' }

const FOR_PROGRAMS = /^\/(api|lake|_next|\.[^/]*)(\/|$)/
/** Links to a former site end like this. Most other `.php` addresses are a scanner's guesses. */
const PAGE_ENDING = /(\.([sx]?html?|aspx?|jsp|cfm)|\/index\.php)$/i
/** The dot in "web-2.0" starts no file ending. */
const FILE_ENDING = /\.\d*[a-z]\w*$/i
const ASSET_ENDING =
  /\.(avif|gif|ico|jpe?g|png|svg|webp|css|js|json|map|txt|xml|pdf|zip|mp[34]|woff2?)$/i

/** All unknown paths share two fallback pages, so that they cannot fill the page cache. */
export async function destinationOf(path: string, acceptsHtml: boolean): Promise<Destination> {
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

  if (FOR_PROGRAMS.test(path)) return { kind: 'missing' }
  // A person who follows an old link to a brochure should land on the site.
  if (!acceptsHtml && isFile(path, Boolean(address))) return { kind: 'missing' }
  const isBlog = path.startsWith(`${routes.blog}/`)
  return {
    kind: 'missing',
    fallback: isBlog ? hiddenRoutes.missingArticle : hiddenRoutes.missingPage,
  }
}

function isFile(path: string, isDocumentAddress: boolean): boolean {
  // A document's path may well have a dot in it, as in /blog/securing-asp.net.
  if (isDocumentAddress) return ASSET_ENDING.test(path)
  return FILE_ENDING.test(path) && !PAGE_ENDING.test(path)
}
