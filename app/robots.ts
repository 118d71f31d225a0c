import type { MetadataRoute } from 'next'
import { absoluteUrl } from '@/content/absolute-url'
import { routes } from '@/model/routes'

/** Pages marked noindex stay allowed, because a crawler must fetch them to see that mark. */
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
