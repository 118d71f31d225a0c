// The site's addresses. Pure, so the Studio and the browser use it too.

export const routes = {
  home: '/',
  services: '/services',
  blog: '/blog',
  contact: '/contact',
  contactSent: '/contact/sent',
  calculator: '/calculator',
  report: '/loss-calc-result',
  privacy: '/privacy',
  feed: '/feed.xml',
  sitemap: '/sitemap.xml',
  robots: '/robots.txt',
  securityTxt: '/.well-known/security.txt',
  favicon: '/favicon.ico',
  icon: '/icon.png',
} as const

/** What `proxy.ts` rewrites to. A visitor never sees these addresses. */
export const hiddenRoutes = {
  missingPage: '/hidden/missing-page',
  missingArticle: '/hidden/missing-article',
  search: '/hidden/search',
} as const

export const previewRoutes = {
  enable: '/api/draft-mode/enable',
  disable: '/api/draft-mode/disable',
  pass: '/api/draft-mode/pass',
  status: '/api/draft-mode/status',
  ended: '/api/draft-mode/ended',
} as const

/** The documents of which there is one, each with the page that it fills. Its id is its type. */
export const singlePages = {
  homePage: routes.home,
  servicesPage: routes.services,
  blogPage: routes.blog,
  contactPage: routes.contact,
  calculatorPage: routes.calculator,
  privacyPage: routes.privacy,
} as const

export type SinglePage = keyof typeof singlePages

export const pageNames: Record<SinglePage, string> = {
  homePage: 'Home',
  servicesPage: 'Services',
  blogPage: 'Blog',
  contactPage: 'Contact',
  calculatorPage: 'Ransomware loss calculator',
  privacyPage: 'Privacy',
}

export const ARTICLES_PER_PAGE = 24
export const MAX_SEARCH_LENGTH = 200

export function articleHref(path: string): string {
  return `${routes.blog}/${encodeURIComponent(path)}`
}

export function formHref(path: string): string {
  return `/form/${encodeURIComponent(path)}`
}

export function blogPageHref(page: number): string {
  return page > 1 ? `${routes.blog}/page/${page}` : routes.blog
}

export const SOCIAL_IMAGE_SIZE = { width: 1200, height: 630 }

export function socialImageHref(pageHref: string): string {
  return `/social${pageHref === routes.home ? '/home' : pageHref}.png`
}

/** The page that a social image's address stands for. */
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
