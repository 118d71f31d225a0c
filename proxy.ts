import { NextResponse, type NextRequest } from 'next/server'
import { destinationOf, type Destination } from '@/content/links/destination'
import { accessOf, GRANT_COOKIE, NEXT_DRAFT_COOKIE } from '@/content/preview/grant'
import { unrecorded } from '@/content/cache/reads'
import { parseDocumentHref } from '@/model/urls/routed-types'
import { hiddenRoutes, parsePagedHref, routes } from '@/model/urls/routes'

export const config = { matcher: '/((?!api/|_next/static/|studio$|studio/).*)' }

export async function proxy(request: NextRequest): Promise<Response> {
  const { pathname, search, searchParams } = request.nextUrl
  if (pathname === routes.blog && searchParams.get('q')?.trim()) {
    return NextResponse.rewrite(new URL(hiddenRoutes.search + search, request.url))
  }
  // Next reserves /favicon.ico for a static file, so the generated PNG is served by a rewrite.
  if (pathname === routes.favicon) return NextResponse.rewrite(new URL(routes.icon, request.url))
  const acceptsHtml = request.headers.get('accept')?.includes('text/html') ?? false
  // If the store is down, let Next answer: it may still have the page in its cache.
  const destination = await unrecorded(() => destinationOf(pathname + search, acceptsHtml)).catch(
    (): Destination => ({ kind: 'page' }),
  )
  if (destination.kind === 'page' || (await mayBeDraft(request, destination)))
    return NextResponse.next()
  if (destination.kind !== 'missing') {
    // A browser follows a redirect while it fetches ahead, even to another site, whose link the
    // visitor has only pointed at. After an error it drops the attempt, and a click asks again.
    if (request.headers.get('sec-purpose')?.includes('prefetch'))
      return new Response(null, { status: 503 })
    // Browsers must not cache the redirect, because a writer may go back to the former path.
    const headers = { 'Cache-Control': 'no-cache' }
    return NextResponse.redirect(new URL(destination.href, request.url), {
      status: 308,
      headers,
    })
  }
  return destination.fallback
    ? NextResponse.rewrite(new URL(destination.fallback, request.url), { status: 404 })
    : new Response('Not found', { status: 404 })
}

async function mayBeDraft({ cookies, nextUrl }: NextRequest, to: Destination): Promise<boolean> {
  const path = nextUrl.pathname
  return (
    (to.kind === 'moved' || (to.kind === 'missing' && Boolean(to.fallback))) &&
    Boolean(parseDocumentHref(path) ?? parsePagedHref(path) ?? path === routes.calculator) &&
    cookies.has(NEXT_DRAFT_COOKIE) &&
    Boolean(await accessOf(cookies.get(GRANT_COOKIE)?.value))
  )
}
