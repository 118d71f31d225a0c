// What pages say of themselves in JSON-LD.
import type { Graph, Thing } from 'schema-dts'
import { absoluteUrl } from '../links/absolute-url'
import type { Brand } from '../brand'
import type { Article, Service, SiteSettings } from '../content'
import { routes, socialImageHref } from '@/model/urls/routes'
import { plain } from '../text'
import type { Translate } from '@/wording/translate'

const organization = (): { '@id': string } => ({ '@id': absoluteUrl('/#organization') })

/** Every page names the company and the site, and adds what it is about. */
export function pageGraph(settings: SiteSettings, brand: Brand, about: Thing[]): Graph {
  const name = plain(settings.companyName)
  const url = absoluteUrl(routes.home)
  const profiles = brand.socialLinks.map(({ href }) => href)
  return {
    '@context': 'https://schema.org',
    '@graph': [
      {
        '@type': 'Organization',
        ...organization(),
        name,
        url,
        logo: absoluteUrl(routes.icon),
        email: plain(settings.email) || undefined,
        telephone: plain(settings.phone) || undefined,
        address: brand.address.join(', ') || undefined,
        sameAs: profiles.length > 0 ? profiles : undefined,
      },
      { '@type': 'WebSite', name, url, inLanguage: brand.language, publisher: organization() },
      ...about,
    ],
  }
}

export function articleData(article: Article, t: Translate): Thing[] {
  const people = article.authors.map(({ name }) => ({
    '@type': 'Person' as const,
    name: plain(name),
  }))
  const headline = plain(article.title)
  const url = absoluteUrl(article.href)
  return [
    {
      '@type': 'BlogPosting',
      headline,
      description: plain(article.snippet) || undefined,
      url,
      mainEntityOfPage: url,
      image: absoluteUrl(socialImageHref(article.href)),
      datePublished: article.date,
      dateModified: article.updated ?? article.date,
      author: people.length > 1 ? people : (people[0] ?? organization()),
      publisher: organization(),
    },
    {
      '@type': 'BreadcrumbList',
      itemListElement: [
        {
          '@type': 'ListItem',
          position: 1,
          name: t('page.blogPage'),
          item: absoluteUrl(routes.blog),
        },
        { '@type': 'ListItem', position: 2, name: headline, item: url },
      ],
    },
  ]
}

export function blogData(): Thing[] {
  return [{ '@type': 'Blog', url: absoluteUrl(routes.blog), publisher: organization() }]
}

export function serviceData({ name, description }: Partial<Service>, href?: string): Thing {
  return {
    '@type': 'Service',
    name: plain(name),
    description: plain(description) || undefined,
    url: href && absoluteUrl(href),
    provider: organization(),
  }
}
