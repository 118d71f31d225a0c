import type { IncomingMessage } from 'node:http'
import { NEXT_DRAFT_COOKIE } from '@/content/preview/grant'
import { tabShowsPublicSite } from '@/content/preview/studio-only'

/** Hides Next's draft cookie when a tab, and not the Studio's frame, has left the preview. */
export function hideLeftPreview({ headers, url = '' }: IncomingMessage): void {
  const { cookie = '' } = headers
  if (headers['sec-fetch-dest'] !== 'document' || !tabShowsPublicSite(cookie, url)) return
  headers.cookie = cookie
    .split(/;\s*/)
    .filter((pair) => !pair.startsWith(`${NEXT_DRAFT_COOKIE}=`))
    .join('; ')
}
