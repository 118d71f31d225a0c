import { html } from 'hono/html'
import { previewRoutes } from '@/model/urls/routes'
import { pageResponse } from '@/platform/html-shell'
import { publishedContent } from '../content'

export async function previewEnded(): Promise<Response> {
  const brand = await publishedContent.brand().catch(() => undefined)
  const body = html`<p>
      If someone sent you a link, it has expired or was revoked. Ask them for a new one.
    </p>
    <p>If you work on this site, open Preview in the Studio again.</p>
    <p><a href="${previewRoutes.disable}" target="_top">Go to the published site</a></p>`
  return pageResponse({ heading: 'This preview has ended', body, palette: brand?.palette }, 401)
}
