// The site's URLs, besides those of documents with a path of their own.
import { fixedPages } from './fixed-pages'

export const routes = {
  home: fixedPages.homePage.path,
  services: fixedPages.servicesPage.path,
  blog: fixedPages.blogPage.path,
  contact: fixedPages.contactPage.path,
  calculator: fixedPages.calculatorPage.path,
  privacy: fixedPages.privacyPage.path,
  contactSent: '/contact/sent',
  report: '/loss-calc-result',
  feed: '/feed.xml',
  sitemap: '/sitemap.xml',
  robots: '/robots.txt',
  securityTxt: '/.well-known/security.txt',
  favicon: '/favicon.ico',
  icon: '/icon.png',
} as const

/** The first segments under which the server, Next and the Studio have their routes. */
export const systemFolders = ['api', 'lake', 'studio', 'social', 'hidden', '_next', '.well-known']

/** What `proxy.ts` rewrites to. A visitor never sees these URLs. */
export const hiddenRoutes = {
  missingPage: '/hidden/missing-page',
  missingArticle: '/hidden/missing-article',
  search: '/hidden/search',
} as const

export const previewRoutes = {
  enable: '/api/draft-mode/enable',
  disable: '/api/draft-mode/disable',
  share: '/api/draft-mode/share',
  pass: '/api/draft-mode/pass',
  status: '/api/draft-mode/status',
  ended: '/api/draft-mode/ended',
} as const

/** On hosted Sanity, cropped pictures are served from under this path. */
export const PICTURE_PATH = '/api/picture'

export const ARTICLES_PER_PAGE = 24
export const MAX_SEARCH_LENGTH = 200

/** The URL of one page of a list of articles. */
export function pagedHref(listHref: string, page: number): string {
  return page > 1 ? `${listHref}/page/${page}` : listHref
}

export function parsePagedHref(href: string): { listHref: string; page: number } | undefined {
  const [, listHref, page] = /^(\/blog(?:\/.+)?)\/page\/([1-9]\d*)$/.exec(href) ?? []
  return listHref ? { listHref, page: Number(page) } : undefined
}

export const SOCIAL_IMAGE_SIZE = { width: 1200, height: 630 }

export function socialImageHref(pageHref: string): string {
  return `/social${pageHref === routes.home ? '/home' : pageHref}.png`
}

/** The page that a social image's URL stands for. */
export function socialImagePage(imageHref: string): string | undefined {
  const pageHref = /^\/social(\/.+)\.png$/.exec(imageHref)?.[1]
  return pageHref === '/home' ? routes.home : pageHref
}

/** One spelling for a path, however it was typed or percent-encoded. */
export function decodePath(segment: string): string {
  try {
    return decodeURIComponent(segment).normalize('NFC')
  } catch {
    return segment
  }
}

export function searchQueryOf(typed: string | null | undefined): string {
  return (typed ?? '').trim().slice(0, MAX_SEARCH_LENGTH)
}
