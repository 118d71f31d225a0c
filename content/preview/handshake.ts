import 'server-only'
import {
  urlSearchParamPreviewPathname,
  urlSearchParamPreviewPerspective,
  urlSearchParamPreviewSecret,
} from './protocol'
import { draftMode } from 'next/headers'
import { Content } from '../content'
import { linkResolver } from '../links/links'
import { readCookie, writeCookie } from './cookies'
import { draftSource } from './drafts'
import { previewEnded } from './ended'
import { isValidPass, isValidSecret, PASS_PREFIX, SHARE_PREFIX, sharedDraft } from './grant'

/** Replaces next-sanity's route, whose cookies fail on plain HTTP and cannot be revoked. */
export async function enterPreview(request: Request): Promise<Response> {
  const query = new URL(request.url).searchParams
  const secret = query.get(urlSearchParamPreviewSecret) ?? undefined
  const pass = await readCookie('pass')
  const isStaff = await isValidPass(pass)
  if (!isStaff && !(await isValidSecret(secret))) return previewEnded()

  const isPublished = query.get(urlSearchParamPreviewPerspective) === 'published'
  // Staff are granted the preview by their session's pass, because the secret would stay valid
  // after they sign out.
  await startPreview(request, isStaff ? PASS_PREFIX + pass : secret, isPublished)
  return redirectWithinSite(query.get(urlSearchParamPreviewPathname))
}

/** Opens the page of the one draft that a share link is for. */
export async function enterSharedDraft(request: Request): Promise<Response> {
  const secret = new URL(request.url).searchParams.get('secret')?.trim() ?? ''
  const share = await sharedDraft(secret)
  if (!share) return previewEnded()
  // Staff keep seeing every draft, or opening the link would empty their Studio's preview.
  const pass = await readCookie('pass')
  await startPreview(
    request,
    (await isValidPass(pass)) ? PASS_PREFIX + pass : SHARE_PREFIX + secret,
  )
  const resolve = await linkResolver(new Content(draftSource(share)))
  return redirectWithinSite(resolve({ target: { _ref: share.documentId } })?.href ?? null)
}

async function startPreview(request: Request, grant?: string, isPublished = false): Promise<void> {
  const mode = await draftMode()
  mode.enable()
  await writeCookie('draftMode', await readCookie('draftMode'))
  await writeCookie('grant', grant)
  await writeCookie('perspective', isPublished ? 'published' : undefined)
  await writeCookie('studioOnly', isFromFrame(request) ? await readCookie('studioOnly') : undefined)
}

/**
 * Whether the Studio's frame made this request. Over plain HTTP browsers do not say, so a referrer
 * on this site is taken as the sign.
 */
function isFromFrame({ headers }: Request): boolean {
  const destination = headers.get('sec-fetch-dest')
  if (destination) return destination === 'iframe'
  return URL.parse(headers.get('referer') ?? '')?.host === headers.get('host')
}

/**
 * Stores the pass, a token that is valid while its owner is signed in. It has a route of its own
 * because the URL that enters a preview can be copied, and must not contain it.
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
