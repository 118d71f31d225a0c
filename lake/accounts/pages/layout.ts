import { html, raw } from 'hono/html'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { pageStyle, paletteStyle, plainPage, sourceOf, type PlainPage } from '@/platform/html-shell'
import type { ApiOptions, RequestContext } from '../../http/context'

export function sendPage(
  c: RequestContext,
  { title, palette: paletteNow, pageScript = '' }: ApiOptions,
  page: PlainPage,
  status: ContentfulStatusCode,
): Response {
  const palette = paletteNow?.()
  const colors = paletteStyle(palette)
  const policy = [
    "default-src 'none'",
    "img-src 'self'",
    "connect-src 'self'",
    `script-src ${sourceOf(pageScript)}`,
    `style-src ${pageStyle.source}`,
    colors.attribute && `style-src-attr 'unsafe-hashes' ${colors.source}`,
    "base-uri 'none'",
    // The Studio asks in a frame, so that what is typed in it stays.
    `frame-ancestors ${c.req.query('again') || /signed-in$/.test(c.req.path) ? "'self'" : "'none'"}`,
  ]
  const body = html`${page.body}${pageScript && raw(`<script type="module">${pageScript}</script>`)}`
  return c.html(plainPage({ ...page, body, brand: title, palette }), status, {
    'Content-Security-Policy': policy.filter(Boolean).join('; '),
    // The URL may hold a link's secret. "no-referrer" would also blank the form's Origin header.
    'Referrer-Policy': 'strict-origin',
  })
}
