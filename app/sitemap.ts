import type { MetadataRoute } from 'next'
import { absoluteUrl } from '@/content/links/absolute-url'
import { publishedContent } from '@/content/content'
import { fixedPageList } from '@/model/urls/fixed-pages'

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const catalogs = await publishedContent.catalogs()
  return [
    ...fixedPageList
      .filter(({ noindex }) => !noindex)
      .map(({ path }) => ({ url: absoluteUrl(path) })),
    ...catalogs
      .flatMap(({ all }) => all)
      .filter(({ noindex }) => !noindex)
      .map(({ href, lastModified }) => ({ url: absoluteUrl(href), lastModified })),
  ]
}
