import type { MetadataRoute } from 'next'
import { absoluteUrl } from '@/content/absolute-url'
import { routes } from '@/model/routes'

/** Pages marked noindex are not listed: a crawler must be able to read the mark. */
export default function robots(): MetadataRoute.Robots {
  return {
    rules: {
      userAgent: '*',
      allow: ['/', '/lake/images/'],
      disallow: ['/api/', '/lake/', '/studio'],
    },
    sitemap: absoluteUrl(routes.sitemap),
  }
}
