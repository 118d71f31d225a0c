import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http'
import { STUDIO_PATH } from '@/model/sanity'
import type { Settings } from '@/config/settings'
import { publishedContent } from '@/content/content'
import { GRANT_COOKIE, NEXT_DRAFT_COOKIE, SHARE_PREFIX } from '@/content/preview/grant'
import { previewRoutes, routes } from '@/model/urls/routes'
import { pageStyle, sourceOf } from '@/platform/html-shell'
import { securityHeaders } from './security-headers'
import type { BufferedResponse } from '../next-compat/capture'
import { withOwnErrorPage } from '../next-compat/error-page'
import { approveScripts, withoutRuntime, type ApprovedPage } from '../next-compat/inline-scripts'
import { contentSecurityPolicy, type Page } from './policy'
import { VIEW_TRANSITIONS, withSiteScript } from './site-script'
import { readFirm, type Firm } from '@/content/firm'
import { ANSWER_API, ANSWER_PAGE } from '@/model/questionnaires/response'

/** Headers that we compute again for the bytes that we send, or that only reveal Next's internals. */
const DROPPED =
  /^(date|content-length|transfer-encoding|etag|last-modified|accept-ranges|x-nextjs-cache|x-middleware-.*)$/

type RequestHead = Pick<IncomingMessage, 'url' | 'headers'>

export function isDraftRequest({ headers }: RequestHead): boolean {
  return headers.cookie?.includes(NEXT_DRAFT_COOKIE) ?? false
}

/** Next's response with our error page, security headers and Content-Security-Policy. */
export async function finalResponse(
  request: RequestHead,
  captured: BufferedResponse,
  settings: Settings,
  dev: boolean,
): Promise<BufferedResponse> {
  const { status, headers: given, body } = withOwnErrorPage(captured, dev, lastKnownFirm)
  const headers: OutgoingHttpHeaders = {
    ...securityHeaders(settings),
    ...Object.fromEntries(Object.entries(given).filter(([name]) => !DROPPED.test(name))),
  }
  // Next would let proxies keep a page for a year.
  if (String(given['cache-control']).includes('s-maxage')) headers['cache-control'] = 'no-cache'
  headers['cache-control'] ??= 'no-store'

  const path = request.url?.split('?')[0] ?? ''
  // A report's URL holds a company's figures.
  if (path === routes.report) headers['referrer-policy'] = 'no-referrer'
  if (
    path === previewRoutes.share ||
    [ANSWER_PAGE, ANSWER_API].some((start) => path.startsWith(start)) ||
    request.headers.cookie?.includes(`${GRANT_COOKIE}=${SHARE_PREFIX}`)
  ) {
    Object.assign(headers, {
      'referrer-policy': 'no-referrer',
      'x-robots-tag': 'noindex, nofollow',
    })
  }
  if (!String(given['content-type']).startsWith('text/html')) return { status, headers, body }

  const kind = kindOf(path, request)
  if (kind === 'public' && status === 200) rememberFirm()
  const { html, scriptHashes } = withScripts(body.toString(), kind, dev)
  const styleHashes = [
    ...(html.includes(pageStyle.element) ? [pageStyle.source] : []),
    ...(html.includes(VIEW_TRANSITIONS) ? [sourceOf(VIEW_TRANSITIONS)] : []),
  ]
  const page = {
    kind,
    scriptHashes,
    styleHashes,
    frameOrigins: kind === 'public' ? await frameOrigins() : [],
  }
  headers['content-security-policy'] = contentSecurityPolicy(page, settings, dev)
  return { status, headers, body: Buffer.from(html) }
}

/** A preview needs React on every page for its live updates, and so does hot reloading. */
function withScripts(page: string, kind: Page['kind'], dev: boolean): ApprovedPage {
  if (kind === 'studio') return approveScripts(page)
  if (kind === 'preview' || dev) return withSiteScript(approveScripts(page), [], false)
  const { html, deferred } = withoutRuntime(page)
  return withSiteScript(approveScripts(html), deferred, true)
}

function kindOf(path: string, request: RequestHead): Page['kind'] {
  if (`${path}/`.startsWith(`${STUDIO_PATH}/`)) return 'studio'
  return isDraftRequest(request) ? 'preview' : 'public'
}

let lastKnownFirm: Firm | undefined

/** Keeps the colors and the wording for the error page, which is shown when the store is down. */
function rememberFirm(): void {
  void readFirm().then((firm) => firm.palette && (lastKnownFirm = firm))
}

let lastKnownOrigins: string[] = []

/** Falls back on the last result, so that cached pages are still served while the store is down. */
async function frameOrigins(): Promise<string[]> {
  return (lastKnownOrigins = await publishedContent.frameOrigins().catch(() => lastKnownOrigins))
}
