import { settings } from '@/config/runtime'
import { routedTypes, parseDocumentHref } from '@/model/urls/routed-types'
import { fixedPageList } from '@/model/urls/fixed-pages'
import { keyOf, sourceOf } from '@/model/urls/redirects'
import {
  decodePath,
  hiddenRoutes,
  pagedHref,
  parsePagedHref,
  routes,
  socialImagePage,
} from '@/model/urls/routes'
import { isCalculatorHidden } from '../calculator'
import { pageCount } from '../catalog'
import { publishedContent } from '../content'
import { revealsCroppedOriginal } from '../pictures/shown-parts'
import { socialCardOf } from '../seo/social-card'
import { isPersonalLink } from '@/model/questionnaires/response'

/** What to do with a request. */
export type Destination =
  | { kind: 'page' }
  /** A redirect to a document's current URL, or one that staff have set up. */
  | { kind: 'moved' | 'redirected'; href: string }
  /** `fallback` is the page to show. A program that asks for a file gets none. */
  | { kind: 'missing'; fallback?: string }

type Found = Exclude<Destination, { kind: 'missing' }>

const fixedPaths = new Set<string>([
  ...Object.values(routes),
  ...fixedPageList.map(({ path }) => path),
])
const page: Found = { kind: 'page' }

const FOR_PROGRAMS = /^\/(api|lake|_next|\.[^/]*)(\/|$)/
/** URLs of a former site often end like this. Most other `.php` URLs are guesses by scanners. */
const PAGE_ENDING = /(\.([sx]?html?|aspx?|jsp|cfm)|\/index\.php)$/i
/** The dot in "web-2.0" starts no file ending. */
const FILE_ENDING = /\.\d*[a-z]\w*$/i
const ASSET_ENDING =
  /\.(avif|gif|ico|jpe?g|png|svg|webp|css|js|json|map|txt|xml|pdf|zip|mp[34]|woff2?)$/i

/** All unknown paths share two fallback pages, so that they cannot fill the page cache. */
export async function destinationOf(address: string, acceptsHtml: boolean): Promise<Destination> {
  const url = new URL(new URL(settings().siteUrl).origin + address)
  const chained = await follow(url, new Set())
  const found = chained === 'loop' ? await anyPageAt(url.pathname) : chained
  if (found && !('href' in found && (await revealsCroppedOriginal(found.href)))) return found

  const path = url.pathname
  if (FOR_PROGRAMS.test(path) || socialImagePage(path)) return { kind: 'missing' }
  // A person who follows an old link to a brochure should land on the site.
  if (!acceptsHtml && isFile(path)) return { kind: 'missing' }
  const isBlog = path.toLowerCase().startsWith(`${routes.blog}/`)
  return {
    kind: 'missing',
    fallback: isBlog ? hiddenRoutes.missingArticle : hiddenRoutes.missingPage,
  }
}

/** Follows a chain of redirects to its end. Gives nothing for an unknown URL. */
async function follow(url: URL, seen: Set<string>): Promise<Found | 'loop' | undefined> {
  const own = await anyPageAt(url.pathname)
  const asked = own?.kind === 'moved' ? { ...own, href: own.href + url.search + url.hash } : own
  // A page always wins over a redirect from its path, but `/?p=12` is not the home page's URL.
  if (own?.kind === 'page' && !url.search) return own
  const source = sourceOf(url)
  const match = (await publishedContent.redirects()).find(source)
  if (!match || (own?.kind === 'page' && !match.isByQuery)) return asked
  if (seen.has(keyOf(source))) return 'loop'
  seen.add(keyOf(source))

  const to = new URL(match.to, url)
  if (!match.isByQuery) to.search ||= url.search
  if (to.origin !== url.origin) return { kind: 'redirected', href: to.href }
  // A browser reads a path that starts with two slashes as another host.
  to.pathname = to.pathname.replace(/^\/+/, '/').replace(/(?<=.)\/$/, '')
  const next = await follow(to, seen)
  if (next === 'loop') return next
  const href = next && next.kind !== 'page' ? next.href : to.pathname + to.search + to.hash
  return { kind: 'redirected', href }
}

/** Matches in any letter case, because old links and typed URLs often have capitals. */
async function anyPageAt(path: string): Promise<Found | undefined> {
  const exact = await ownPageAt(path)
  if (exact) return exact
  const small = (segment: string): string => encodeURIComponent(decodePath(segment).toLowerCase())
  const href = path.split('/').map(small).join('/')
  const found = href === path ? undefined : await ownPageAt(href)
  return found?.kind === 'page' ? { kind: 'moved', href } : found
}

async function ownPageAt(path: string): Promise<Found | undefined> {
  if (path === routes.calculator && (await isCalculatorHidden(publishedContent))) return undefined
  if (fixedPaths.has(path) || isPersonalLink(path)) return page

  const pictured = socialImagePage(path)
  if (pictured) return (await socialCardOf(pictured)) && page

  const paged = parsePagedHref(path)
  if (paged?.listHref === routes.blog) {
    if (paged.page === 1) return { kind: 'moved', href: routes.blog }
    return paged.page <= pageCount((await publishedContent.articles()).all) ? page : undefined
  }

  const address = parseDocumentHref(paged?.listHref ?? path)
  if (!address || (paged && !routedTypes[address.type].paged)) return undefined
  const catalog = await publishedContent.catalog(address.type)
  const found = catalog.at(address.path)
  const moved = paged?.page === 1 ? found : catalog.formerlyAt(address.path)
  if (moved) return { kind: 'moved', href: pagedHref(moved.href, paged?.page ?? 1) }
  if (!found || !paged) return found && page
  return paged.page <= pageCount(await publishedContent.articlesOf(found.id)) ? page : undefined
}

function isFile(path: string): boolean {
  const { type = 'page' } = parseDocumentHref(path) ?? {}
  // An article's path may well have a dot in it, as in /blog/securing-asp.net.
  if (type !== 'page') return ASSET_ENDING.test(path)
  return FILE_ENDING.test(path) && !PAGE_ENDING.test(path)
}
