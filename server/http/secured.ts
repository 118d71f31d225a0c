import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http'
import { STUDIO_PATH } from '@/config/sanity'
import type { Settings } from '@/config/settings'
import { publishedContent } from '@/content/content'
import { NEXT_DRAFT_COOKIE } from '@/content/preview/grant'
import { routes } from '@/model/routes'
import { pageStyle } from '@/platform/html-shell'
import { securityHeaders } from './security-headers'
import type { Answer } from './capture'
import { approveScripts } from './inline-scripts'
import { contentSecurityPolicy, type Page } from './policy'

/** What is worked out anew for the bytes that we send, and what only tells of Next's insides. */
const DROPPED =
  /^(date|content-length|transfer-encoding|etag|last-modified|accept-ranges|x-nextjs-cache|x-middleware-.*)$/

export type Reach = Pick<IncomingMessage, 'url' | 'headers'>

export function isDraftRequest({ headers }: Reach): boolean {
  return headers.cookie?.includes(NEXT_DRAFT_COOKIE) ?? false
}

/** Next's answer as a browser gets it, but for its encoding. */
export async function secured(
  request: Reach,
  { status, headers: given, body }: Answer,
  settings: Settings,
): Promise<Answer> {
  const headers: OutgoingHttpHeaders = {
    ...securityHeaders(settings),
    ...Object.fromEntries(Object.entries(given).filter(([name]) => !DROPPED.test(name))),
  }
  // Next would let proxies keep a page for a year.
  if (String(given['cache-control']).includes('s-maxage')) headers['cache-control'] = 'no-cache'
  headers['cache-control'] ??= 'no-store'

  const path = request.url?.split('?')[0] ?? ''
  // A report's address holds a company's figures.
  if (path === routes.report) headers['referrer-policy'] = 'no-referrer'
  if (!String(given['content-type']).startsWith('text/html')) return { status, headers, body }

  const kind = kindOf(path, request)
  const { html, scriptHashes } = approveScripts(body.toString())
  const styleHashes = html.includes(pageStyle.element) ? [pageStyle.source] : []
  const page = {
    kind,
    scriptHashes,
    styleHashes,
    frameOrigins: kind === 'public' ? await frameOrigins() : [],
  }
  headers['content-security-policy'] = contentSecurityPolicy(page, settings)
  return { status, headers, body: Buffer.from(html) }
}

function kindOf(path: string, request: Reach): Page['kind'] {
  if (`${path}/`.startsWith(`${STUDIO_PATH}/`)) return 'studio'
  return isDraftRequest(request) ? 'preview' : 'public'
}

let lastKnownOrigins: string[] = []

/** A page that could be had is served even if the store has gone since. */
async function frameOrigins(): Promise<string[]> {
  return (lastKnownOrigins = await publishedContent.frameOrigins().catch(() => lastKnownOrigins))
}
