import type { Settings } from '@/config/settings'
import type { RequestHandler } from '../next-compat/capture'

const A_YEAR_IN_SECONDS = 365 * 24 * 60 * 60

/** The defaults for every response, the store's included. A response may override them. */
export function securityHeaders({ siteUrl }: Settings): Record<string, string> {
  return {
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'SAMEORIGIN',
    'referrer-policy': 'strict-origin-when-cross-origin',
    'permissions-policy': 'camera=(), microphone=(), geolocation=(), payment=(), usb=()',
    ...(siteUrl.startsWith('https:') && {
      // Without includeSubDomains, which could lock the owner out of hosts that are not ours.
      'strict-transport-security': `max-age=${A_YEAR_IN_SECONDS}`,
      // Browsers ignore this one over plain HTTP, with an error in the console.
      'cross-origin-opener-policy': 'same-origin-allow-popups',
    }),
  }
}

export function withSecurityHeaders(handle: RequestHandler, settings: Settings): RequestHandler {
  const headers = new Map(Object.entries(securityHeaders(settings)))
  return (request, response) => handle(request, response.setHeaders(headers))
}
