// Where a lead came from.
import { CLIENT_ADDRESS_HEADER } from '@/config/headers'
import { publishedContent } from '@/content/content'
import type { Arrival, Lead } from '@/model/leads/lead'
import { parseDocumentHref } from '@/model/urls/routed-types'
import { cleanArrival, line, pathIn } from '@/visits/arrival'
import { recentVisits } from '@/visits/recent-visits'
import type { Body } from './body'

export async function messageSource(request: Request, body: Body): Promise<Lead['source']> {
  const page = pathIn(body.page ?? URL.parse(request.headers.get('referer') ?? '')?.pathname)
  const service = line(body.service) ?? line(await serviceAt(page))
  return { page, service, ...(await arrivalOf(request, body, page)) }
}

/**
 * What a program has sent as `arrival`, or else how the sender's visit began. Empty if the firm has
 * switched counting off, or if that setting cannot be read just now.
 */
export async function arrivalOf(
  { headers }: Request,
  { arrival }: Body,
  page?: string,
): Promise<Arrival> {
  const visitor = {
    address: headers.get(CLIENT_ADDRESS_HEADER) ?? '',
    browser: headers.get('user-agent') ?? '',
  }
  const found = arrival ? cleanArrival(Object(arrival)) : recentVisits().arrivalOf(visitor, page)
  if (!found) return {}
  const notice = await publishedContent.page('privacyPage').catch(() => undefined)
  return !notice || notice.omitArrival ? {} : found
}

/** The service whose own page this is. A lead is worth storing without it. */
async function serviceAt(href = ''): Promise<string | undefined> {
  const address = parseDocumentHref(href)
  if (address?.type !== 'service') return undefined
  const services = await publishedContent.catalog('service').catch(() => undefined)
  return services?.at(address.path)?.title
}
