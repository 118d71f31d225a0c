import type { MetadataRoute } from 'next'
import { absoluteUrl } from '@/content/absolute-url'
import { publishedContent } from '@/content/content'
import { routes } from '@/model/routes'

const indexed = [routes.home, routes.services, routes.blog, routes.contact, routes.privacy]

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const { all } = await publishedContent.articles()
  return [
    ...indexed.map((href) => ({ url: absoluteUrl(href) })),
    ...all.map(({ href, date, updated }) => ({
      url: absoluteUrl(href),
      lastModified: updated ?? date,
    })),
  ]
}
