// The pages that every site has. Each has one document, whose type and id are the key below.

interface FixedPageOptions {
  path: string
  /** What visitors call the page. */
  name: string
  /** What staff call its document in the Studio. */
  documentTitle: string
  /** Whether it is in the sitemap and open to search engines. */
  indexed: boolean
  /** Where the site links to it. The footer repeats the header's links. */
  menu?: 'header' | 'footer'
  /** A shorter name for that link. */
  menuLabel?: string
  /** A document type that the page lists in full, so that the Studio offers it as a preview. */
  lists?: string
}

export const fixedPages = {
  homePage: { path: '/', name: 'Home', documentTitle: 'Home page', indexed: true, menu: 'header' },
  servicesPage: {
    path: '/services',
    name: 'Services',
    documentTitle: 'Services page',
    indexed: true,
    menu: 'header',
    lists: 'service',
  },
  blogPage: {
    path: '/blog',
    name: 'Blog',
    documentTitle: 'Blog page',
    indexed: true,
    menu: 'header',
    lists: 'article',
  },
  contactPage: {
    path: '/contact',
    name: 'Contact',
    documentTitle: 'Contact page',
    indexed: true,
    menu: 'header',
  },
  calculatorPage: {
    path: '/calculator',
    name: 'Ransomware loss calculator',
    documentTitle: 'Calculator page',
    indexed: false,
    menu: 'footer',
    menuLabel: 'Ransomware calculator',
  },
  privacyPage: {
    path: '/privacy',
    name: 'Privacy',
    documentTitle: 'Privacy notice',
    indexed: true,
    menu: 'footer',
  },
} as const satisfies Record<string, FixedPageOptions>

export type FixedPage = keyof typeof fixedPages

export const fixedPageList: (FixedPageOptions & { type: FixedPage })[] = Object.entries(
  fixedPages,
).map(([type, options]) => ({ ...options, type: type as FixedPage }))

export const isFixedPage = (type: string): type is FixedPage => Object.hasOwn(fixedPages, type)
