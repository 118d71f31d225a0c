// Cleans what a browser or a program says about how someone came to the site. A visitor cannot
// correct these hidden values, so a bad one is shortened or dropped, and never refused.
import { cleanLine, limits } from '@/model/leads/contact-form'
import type { Arrival } from '@/model/leads/lead'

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

export const line = (value: unknown): string | undefined =>
  (typeof value === 'string' && cleanLine(value.slice(0, limits.line))) || undefined

export const pathIn = (value: unknown): string | undefined =>
  line(value)?.match(/^\/(?![/\\])[^?#\s]*/)?.[0]

export function cleanArrival({ firstPage, referrer, utm }: Record<string, unknown>): Arrival {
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
