import { socialImage } from '@/components/social/social-image'
import { socialImagePage } from '@/model/urls/routes'
import { socialCardOf } from '@/content/seo/social-card'

export const dynamic = 'force-static'

export async function GET(request: Request): Promise<Response> {
  const card = await socialCardOf(socialImagePage(new URL(request.url).pathname) ?? '')
  return card ? socialImage(card) : new Response('Not found', { status: 404 })
}
