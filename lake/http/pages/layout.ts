import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { pageStyle, paletteStyle, plainPage, type PlainPage } from '@/platform/html-shell'
import type { ApiOptions, RequestContext } from '../context'

export function sendPage(
  c: RequestContext,
  options: Pick<ApiOptions, 'title' | 'palette'>,
  page: PlainPage,
  status: ContentfulStatusCode = 200,
): Response {
  const palette = options.palette?.()
  const colors = paletteStyle(palette)
  const attributes = colors.attribute && `style-src-attr 'unsafe-hashes' ${colors.source}; `
  return c.html(plainPage({ ...page, brand: options.title, palette }), status, {
    'Content-Security-Policy': `default-src 'none'; img-src 'self'; style-src ${pageStyle.source}; ${attributes}base-uri 'none'; frame-ancestors 'none'`,
    // The address may hold a link's secret. "no-referrer" would also blank the form's Origin header.
    'Referrer-Policy': 'strict-origin',
  })
}
