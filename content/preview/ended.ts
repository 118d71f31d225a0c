import { plainPage } from '../plain-page'
import { previewRoutes } from '@/model/routes'

const page = plainPage(
  'This preview has ended',
  `<p>If someone sent you a link, it has expired or was switched off. Ask them for a new one.</p>
<p>If you work on this site, open Preview in the Studio again.</p>
<p><a href="${previewRoutes.disable}" target="_top">Go to the published site</a></p>`,
)

export function previewEnded(): Response {
  const headers = { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-store' }
  return new Response(page, { status: 401, headers })
}
