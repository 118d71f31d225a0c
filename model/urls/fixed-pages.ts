// The pages that every site has. Each has one document, whose type and id are the key below.

interface FixedPageOptions {
  path: string
  /** What the Studio calls the page. Visitors get its `page.…` message from the catalog. */
  name: string
  /** What staff call its document in the Studio, if not the name followed by "page". */
  documentTitle?: string
  /** Keeps it out of the sitemap and of search engines. */
  noindex?: boolean
  /** Where the site links to it. The footer repeats the header's links. */
  menu?: 'header' | 'footer'
  /** A shorter name for that link. */
  menuLabel?: string
  /** A document type that the page lists in full, so that the Studio offers it as a preview. */
  lists?: string
}

const pages = {
  homePage: { path: '/', name: 'Home', menu: 'header' },
  servicesPage: { path: '/services', name: 'Services', menu: 'header', lists: 'service' },
  blogPage: { path: '/blog', name: 'Blog', menu: 'header', lists: 'article' },
  contactPage: { path: '/contact', name: 'Contact', menu: 'header' },
  calculatorPage: {
    path: '/calculator',
    name: 'Ransomware loss calculator',
    documentTitle: 'Calculator page',
    noindex: true,
    menu: 'footer',
    menuLabel: 'Ransomware calculator',
  },
  privacyPage: {
    path: '/privacy',
    name: 'Privacy',
    documentTitle: 'Privacy notice',
    menu: 'footer',
  },
} as const satisfies Record<string, FixedPageOptions>

export type FixedPage = keyof typeof pages

export const fixedPages: typeof pages & Record<FixedPage, FixedPageOptions> = pages

export const fixedPageList = (Object.keys(pages) as FixedPage[]).map((type) => ({
  ...fixedPages[type],
  type,
}))

export function documentTitleOf(type: FixedPage): string {
  return fixedPages[type].documentTitle ?? `${fixedPages[type].name} page`
}

export const isFixedPage = (type: string): type is FixedPage => Object.hasOwn(fixedPages, type)
