// Which documents depend on one that is about to leave the site.
import type { Mutation, SanityClient } from '@sanity/client'
import { pageTypes, documentHref, isRoutedType } from '@/model/urls/routed-types'
import {
  amended,
  approvedVersion,
  changesBetween,
  readPublication,
  scheduleOf,
  withRecord,
} from '@/model/publishing/publication'
import { decodePath } from '@/model/urls/routes'
import type { WorkflowRecord } from '@/model/publishing/workflow'
import { randomHex } from '../../workflow/random-hex'

export interface Subject {
  id: string
  type: string
  title: string
  /** Every path under which it has been published. */
  paths: string[]
}

export interface Usage {
  /** Drafts and published versions alike. `credits` is true of those that have it as author or series. */
  users: { _id: string; _type: string; title: string | null; credits: boolean }[]
  /** The other published authors, who could take over an author's articles. */
  successors: { _id: string; name: string }[]
}

type Candidate = Usage['users'][number] & { refers: boolean; hrefs: unknown[] | null }

// The services page refers to each service only to order them, which must not block deleting one.
const linkingTypes = [...pageTypes.filter((type) => type !== 'servicesPage'), 'settings']

const usageQuery = `{
  "candidates": *[
    _type in $linkingTypes && !(_id in [$id, "drafts." + $id])
  ] | order(title asc) {
    _id, _type, "title": coalesce(name, title),
    "refers": references($id), "credits": $id in [author._ref, series._ref],
    "hrefs": content[].markDefs[].href + content[].content[].markDefs[].href
      + content[].rows[].links[].href + content[].children[].content[].markDefs[].href
  },
  "successors": *[
    _type == "author" && $type == "author" && _id != $id && !(_id in path("drafts.**"))
  ] | order(name asc) { _id, name }
}`

/** Links that were typed as a URL, at any of the site's `origins`, count too. */
export async function fetchUsage(
  client: SanityClient,
  { id, type, paths }: Subject,
  origins: string[],
): Promise<Usage> {
  const { candidates, successors } = await client.fetch<{
    candidates: Candidate[]
    successors: Usage['successors']
  }>(usageQuery, { id, type, linkingTypes }, { perspective: 'raw' })
  const pages = isRoutedType(type) ? paths.map((path) => decodePath(documentHref(type, path))) : []
  const leadsHere = (href: unknown): boolean => {
    if (typeof href !== 'string' || !URL.canParse(href, origins[0])) return false
    const { origin, pathname } = new URL(href, origins[0])
    return origins.includes(origin) && pages.includes(decodePath(pathname.replace(/\/$/, '')))
  }
  const users = candidates.filter(({ refers, hrefs }) => refers || hrefs?.some(leadsHere))
  return { users, successors }
}

/**
 * The store refuses to remove an author or a series while an article has them. This changes
 * published articles in place, so that nobody's unfinished draft is published with it.
 */
export async function reassignArticles(
  client: SanityClient,
  { id, type }: Subject,
  { users }: Usage,
  successorId: string,
  records: WorkflowRecord[],
): Promise<void> {
  const set = successorId ? { [type]: { _type: 'reference', _ref: successorId } } : {}
  const unset = successorId ? [] : type === 'series' ? ['series', 'seriesNumber'] : [type]
  const fields = { ...set, ...Object.fromEntries(unset.map((name) => [name, undefined])) }
  const articles = users.filter(({ credits }) => credits)
  if (articles.length === 0) return
  const transactionId = randomHex(16)
  const changes = articles.map(async ({ _id }): Promise<Mutation[]> => {
    if (!records.some(({ documentId }) => documentId === _id)) {
      return [{ patch: { id: _id, ...(successorId ? { set } : { unset }) } }]
    }
    // Its share links, its review and its scheduled version stay.
    const stored = await readPublication(client, _id, records)
    const next = amended(stored, fields, transactionId)
    const change = scheduleOf(next, 'publish')
    const version = change && approvedVersion(change)
    const approved =
      Object(version?.[type])._ref === id && JSON.stringify({ ...version, ...fields })
    return changesBetween(stored, approved ? withRecord(next, { ...change!, approved }) : next)
  })
  await client.mutate((await Promise.all(changes)).flat(), { transactionId })
}
