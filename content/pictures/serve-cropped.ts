import { LRUCache } from 'lru-cache'
import type { NextRequest } from 'next/server'
import { logError } from '@/config/log'
import { fetchPicture } from './images'
import { accessOf, GRANT_COOKIE } from '../preview/grant'
import { unsealedUrl } from './sealed-url'
import { isShown } from './shown-parts'

const pictures = new LRUCache<string, Buffer>({
  maxSize: 16 * 1024 * 1024,
  sizeCalculation: (bytes) => bytes.length + 1,
  ignoreFetchAbort: true,
  fetchMethod: (url) => fetchPicture(url),
})

/** Passes a cropped picture on from hosted Sanity's CDN, while a page shows that crop. */
export async function serveCroppedPicture(
  request: NextRequest,
  { params }: { params: Promise<{ sealed: string }> },
): Promise<Response> {
  const url = unsealedUrl((await params).sealed)
  try {
    const isPublic = url !== undefined && (await isShown(url))
    if (!url || !(isPublic || (await accessOf(request.cookies.get(GRANT_COOKIE)?.value)))) {
      return new Response('Not found', { status: 404 })
    }
    const headers = {
      'Content-Type': 'image/webp',
      'Cache-Control': isPublic ? 'public, max-age=300' : 'private, no-store',
    }
    return new Response(new Uint8Array(await pictures.forceFetch(url)), { headers })
  } catch (error) {
    logError('picture.not-fetched', error)
    return new Response('The picture could not be fetched', { status: 502 })
  }
}
