import 'server-only'
import {
  urlSearchParamPreviewPathname,
  urlSearchParamPreviewPerspective,
  urlSearchParamPreviewSecret,
} from '@/studio/compat/preview-secret'
import { draftMode } from 'next/headers'
import { readCookie, writeCookie } from './cookies'
import { previewEnded } from './ended'
import { isValidPass, isValidSecret, PASS_PREFIX } from './grant'

/** Replaces next-sanity's route, whose cookies fail on plain HTTP and cannot be revoked. */
export async function enterPreview(request: Request): Promise<Response> {
  const query = new URL(request.url).searchParams
  // A viewer cannot store a secret, and the Studio then sends the word "null".
  const secret = query.get(urlSearchParamPreviewSecret)?.replace(/^null$/, '')
  const pass = await readCookie('pass')
  const isStaff = await isValidPass(pass)
  // A revoked share link fails for staff too, so that they can check that it no longer works.
  if (!(secret ? await isValidSecret(secret) : isStaff)) return previewEnded()

  const mode = await draftMode()
  mode.enable()
  await writeCookie('draftMode', await readCookie('draftMode'))
  // Staff get their pass as the grant, because a secret would stay valid after they sign out.
  await writeCookie('grant', isStaff ? PASS_PREFIX + pass : secret)
  const isPublished = query.get(urlSearchParamPreviewPerspective) === 'published'
  await writeCookie('perspective', isPublished ? 'published' : undefined)
  await writeCookie('studioOnly', isFromFrame(request) ? await readCookie('studioOnly') : undefined)
  return redirectWithinSite(query.get(urlSearchParamPreviewPathname))
}

/** Over plain HTTP browsers do not say so, but a share link comes from outside the site. */
function isFromFrame({ headers }: Request): boolean {
  const destination = headers.get('sec-fetch-dest')
  if (destination) return destination === 'iframe'
  return URL.parse(headers.get('referer') ?? '')?.host === headers.get('host')
}

/**
 * Stores the pass, a token that is valid while its owner is signed in. It has a route of its own
 * because share links are copies of the URL that enters a preview, and must not contain it.
 */
export async function acceptPass(request: Request): Promise<Response> {
  const pass = request.headers.get('x-preview-pass') ?? undefined
  if (!(await isValidPass(pass))) return new Response(null, { status: 401 })
  await writeCookie('pass', pass)
  return new Response(null, { status: 204 })
}

export async function leavePreview(request: Request): Promise<Response> {
  const query = new URL(request.url).searchParams
  await writeCookie('studioOnly', 'yes')
  // The Studio's frame can keep its preview only if this browser tells tabs and frames apart.
  const keepsFrame = query.get('keep') === 'studio' && request.headers.has('sec-fetch-dest')
  if (!keepsFrame) {
    for (const cookie of ['draftMode', 'grant', 'perspective'] as const) await writeCookie(cookie)
  }
  return redirectWithinSite(query.get('to'))
}

function redirectWithinSite(to: string | null): Response {
  const url = URL.parse(to ?? '/', 'http://own.invalid')
  const path = url?.hostname === 'own.invalid' ? url.pathname + url.search + url.hash : '/'
  // A browser reads a path that starts with two slashes as another host.
  const headers = { Location: path.replace(/^[/\\]+/, '/'), 'Cache-Control': 'no-store' }
  return new Response(null, { status: 307, headers })
}
