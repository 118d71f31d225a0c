import type { MetadataRoute } from 'next'
import { absoluteUrl } from '@/content/links/absolute-url'
import { PICTURE_PATH, routes } from '@/model/urls/routes'

/** Pages marked noindex stay allowed, because a crawler must fetch them to see that mark. */
export default function robots(): MetadataRoute.Robots {
  return {
    rules: {
      userAgent: '*',
      allow: ['/', '/lake/images/', '/lake/files/', `${PICTURE_PATH}/`],
      // A rule matches the start of a path, so "/studio" alone would also forbid "/studio-tour".
      disallow: ['/api/', '/lake/', '/studio$', '/studio/', '/studio?'],
    },
    sitemap: absoluteUrl(routes.sitemap),
  }
}
