// POST /api/visit. The server answers it without Next, since every page view sends one.
import type { IncomingMessage, ServerResponse } from 'node:http'
import { isbot } from 'isbot'
import { LRUCache } from 'lru-cache'
import { currentGeneration } from '@/content/cache/generation'
import { publishedContent } from '@/content/content'
import { NEXT_DRAFT_COOKIE } from '@/content/preview/grant'
import { routedTypeNames } from '@/model/urls/routed-types'
import { decodePath, routes } from '@/model/urls/routes'
import { fixedPageList } from '@/model/urls/fixed-pages'
import { STAFF_COOKIE, VISIT_API } from '@/model/visits'
import type { CountedSite, Counter } from './counter'

const MAX_REPORT_BYTES = 8192

export const isVisitReport = ({ method, url }: IncomingMessage): boolean =>
  method === 'POST' && url === VISIT_API

/** Whether its body is so small that the route can read it as it arrives, which is much faster. */
export const isSmallVisitReport = (request: IncomingMessage): boolean =>
  isVisitReport(request) && Number(request.headers['content-length']) <= MAX_REPORT_BYTES

/** The response is always 204. */
export function visitRoute(
  counter: Counter,
  siteUrl: string,
): (request: IncomingMessage, response: ServerResponse, address: string) => void {
  let known: { generation: number; site: CountedSite } | undefined
  // While the content is unchanged this allocates no Promise, because Next's async hooks make those slow.
  const answer = (
    request: IncomingMessage,
    response: ServerResponse,
    address: string,
    body: string,
  ): void => {
    const finish = (): void => void response.writeHead(204).end()
    const report = isCounted(request) && reportIn(body)
    if (!report) return finish()
    const visitor = { address, browser: request.headers['user-agent'] ?? '' }
    const generation = currentGeneration().number
    if (known?.generation === generation) {
      counter.count(known.site, visitor, report)
      return finish()
    }
    readSite(siteUrl)
      .then((site) => counter.count((known = { generation, site }).site, visitor, report))
      .then(finish, finish)
  }
  return (request, response, address) => {
    let body = ''
    request
      .setEncoding('utf8')
      .on('data', (text) => (body += text))
      .on('end', () => answer(request, response, address, body))
  }
}

const bots = new LRUCache<string, boolean>({ max: 1000, memoMethod: (browser) => isbot(browser) })

function isCounted({ headers }: IncomingMessage): boolean {
  const { cookie = '', 'user-agent': browser, 'sec-fetch-site': from = 'same-origin' } = headers
  return (
    Boolean(browser) &&
    !bots.memo(browser!.slice(0, 500)) &&
    from === 'same-origin' &&
    headers['sec-gpc'] !== '1' &&
    // A browser sends these for a page that it fetches ahead.
    !headers['sec-purpose'] &&
    !headers.purpose &&
    !cookie.includes(NEXT_DRAFT_COOKIE) &&
    !cookie.split('; ').includes(STAFF_COOKIE)
  )
}

function reportIn(body: string): Record<string, unknown> | undefined {
  try {
    return body.length > MAX_REPORT_BYTES ? undefined : Object(JSON.parse(body))
  } catch {
    return undefined
  }
}

async function readSite(siteUrl: string): Promise<CountedSite> {
  const [{ omitArrival }, { timeZone }, catalogs] = await Promise.all([
    publishedContent.page('privacyPage'),
    publishedContent.brand(),
    publishedContent.catalogs(),
  ])
  const fixed = [...fixedPageList.map(({ path }) => path), routes.report]
  const pages = new Map(
    fixed.map((path): [string, { isArticle: boolean }] => [path, { isArticle: false }]),
  )
  catalogs.forEach(({ all }, at) => {
    const page = { isArticle: routedTypeNames[at] === 'article' }
    for (const { href } of all) pages.set(decodePath(href), page)
  })
  return { origin: new URL(siteUrl).origin, timeZone, pages: omitArrival ? new Map() : pages }
}
