import type { Metadata } from 'next'
import { settings } from '@/config/runtime'
import { routedTypes, type RoutedType } from '@/model/urls/routed-types'
import { fixedPages, type FixedPage } from '@/model/urls/fixed-pages'
import { routes, SOCIAL_IMAGE_SIZE, socialImageHref } from '@/model/urls/routes'
import type { Routed } from '../catalog'
import type { Article } from '../content'
import { pageContent, pageWords } from '../page-content'
import type { Seo } from '../sanity.types'
import { plain } from '../text'

export interface PageFacts {
  title: string
  description?: string
  /** The page's canonical URL. */
  href: string
  /** The page whose social image it shares, if it has none of its own. */
  imageOf?: string
  noindex?: boolean
  /** What a writer has chosen in place of the title and the description. */
  seo?: Seo | null
  article?: { publishedTime: string; modifiedTime?: string; authors?: string[] }
}

export async function pageMetadata(page: PageFacts): Promise<Metadata> {
  const content = await pageContent()
  const [site, brand] = await Promise.all([content.settings(), content.brand()])
  // Open Graph wants a language and a country, and nothing else.
  const { language, region } = new Intl.Locale(brand.language ?? 'en').maximize()
  const locale = [language, region].filter(Boolean).join('_')
  const siteName = plain(site.companyName)
  const title = plain(page.seo?.title) || plain(page.title)
  const description =
    plain(page.seo?.description) ||
    plain(page.description) ||
    plain(site.tagline) ||
    `${title} | ${siteName}`
  const images = [
    { url: socialImageHref(page.imageOf ?? page.href), alt: title, ...SOCIAL_IMAGE_SIZE },
  ]
  const kind = page.article
    ? ({ type: 'article', ...page.article } as const)
    : ({ type: 'website' } as const)
  return {
    metadataBase: new URL(settings().siteUrl),
    title: `${title} | ${siteName}`,
    description,
    robots: page.noindex ? { index: false } : undefined,
    alternates: {
      canonical: page.href,
      types: { 'application/rss+xml': [{ url: routes.feed, title: siteName }] },
    },
    openGraph: { ...kind, title, description, siteName, url: page.href, locale, images },
    twitter: { card: 'summary_large_image', title, description, images },
    icons: { icon: routes.icon, apple: routes.icon },
  }
}

export async function fixedPageMetadata(
  type: FixedPage,
  facts?: Partial<PageFacts>,
): Promise<Metadata> {
  const t = await pageWords()
  const page = await (await pageContent()).page(type)
  const { path, noindex } = fixedPages[type]
  const title = ('title' in page && plain(page.title)) || t(`page.${type}`)
  return pageMetadata({ title, description: page.description, href: path, noindex, ...facts })
}

export function documentMetadata(
  type: RoutedType,
  { title, href, noindex }: Routed,
  description?: string,
  seo?: Seo,
): Promise<Metadata> {
  const imageOf = routedTypes[type].noindex ? routes.home : href
  return pageMetadata({ title, description, href, imageOf, noindex, seo })
}

/** A page that was not found has no canonical URL. */
export async function missingPageMetadata(shown: FixedPage): Promise<Metadata> {
  const t = await pageWords()
  return {
    ...(await fixedPageMetadata(shown, { title: t('layout.notFoundTitle'), noindex: true })),
    alternates: null,
  }
}

export function articleMetadata(article: Article): Promise<Metadata> {
  const { title, snippet, href, date, updated, noindex, seo } = article
  const authors = article.authors.map(({ name }) => plain(name))
  return pageMetadata({
    title,
    description: snippet,
    href,
    noindex,
    seo,
    article: { publishedTime: date, modifiedTime: updated, authors },
  })
}
