// Where a lead came from. The visitor cannot correct these hidden values, so a bad one is shortened
// or dropped, and never refused.
import { publishedContent } from '@/content/content'
import { parseDocumentHref } from '@/model/urls/routed-types'
import { cleanLine, limits } from '@/model/leads/contact-form'
import type { Arrival, Lead } from '@/model/leads/lead'
import type { Body } from './body'

/** Each name becomes an attribute, and hosted Sanity allows a dataset only so many. */
const UTM_TAGS = new Set([
  'source',
  'medium',
  'campaign',
  'term',
  'content',
  'id',
  'source_platform',
  'creative_format',
  'marketing_tactic',
])

const line = (value: unknown): string | undefined =>
  (typeof value === 'string' && cleanLine(value.slice(0, limits.line))) || undefined

const pathIn = (value: unknown): string | undefined =>
  line(value)?.match(/^\/(?![/\\])[^?#\s]*/)?.[0]

export async function messageSource({ headers }: Request, body: Body): Promise<Lead['source']> {
  const page = pathIn(body.page ?? URL.parse(headers.get('referer') ?? '')?.pathname)
  const service = line(body.service) ?? line(await serviceAt(page))
  return { page, service, ...(await arrivalIn(body)) }
}

/**
 * Empty if the firm has switched off the recording of sources, or if that setting cannot be read
 * just now.
 */
export async function arrivalIn({ arrival }: Body): Promise<Arrival> {
  if (!arrival) return {}
  const notice = await publishedContent.page('privacyPage').catch(() => undefined)
  return !notice || notice.omitArrival ? {} : cleanArrival(Object(arrival))
}

export function cleanArrival({ firstPage, referrer, utm }: Body): Arrival {
  const tags = Object.entries(Object(utm))
    .map(([name, value]) => [name.toLowerCase(), line(value)] as const)
    .filter(([name, value]) => value && UTM_TAGS.has(name))
  return {
    firstPage: pathIn(firstPage),
    referrer: line(referrer)
      ?.toLowerCase()
      .match(/^[\w.-]+$/)?.[0],
    utm: tags.length > 0 ? (Object.fromEntries(tags) as Arrival['utm']) : undefined,
  }
}

/** The service whose own page this is. A lead is worth storing without it. */
async function serviceAt(href = ''): Promise<string | undefined> {
  const address = parseDocumentHref(href)
  if (address?.type !== 'service') return undefined
  const services = await publishedContent.catalog('service').catch(() => undefined)
  return services?.at(address.path)?.title
}
