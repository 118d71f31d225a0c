import { settings } from '@/config/runtime'

/** Uses SITE_URL and never the request's Host header, which a client can forge. */
export function absoluteUrl(href: string): string {
  return new URL(href, settings().siteUrl).href
}
