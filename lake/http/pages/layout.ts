import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { pageStyle, plainPage, type PlainPage } from '@/platform/html-shell'
import type { RequestContext } from '../context'

export function sendPage(
  c: RequestContext,
  brand: string,
  page: PlainPage,
  status: ContentfulStatusCode = 200,
): Response {
  return c.html(plainPage({ ...page, brand }), status, {
    'Content-Security-Policy': `default-src 'none'; img-src 'self'; style-src ${pageStyle.source}; base-uri 'none'; frame-ancestors 'none'`,
    // The address may hold a link's secret. "no-referrer" would also blank the form's Origin header.
    'Referrer-Policy': 'strict-origin',
  })
}
