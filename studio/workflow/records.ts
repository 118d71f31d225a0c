// The reviews, schedules and share links as the Studio reads and writes them.
import type { SanityClient } from '@sanity/client'
import { useMemo } from 'react'
import { useClient, useCurrentUser, type SanityDocument } from 'sanity'
import useSWRSubscription, { type SWRSubscriptionOptions } from 'swr/subscription'
import type { Publication } from '@/model/publishing/publication'
import { CLIENT_OPTIONS } from '@/model/sanity'
import { formatSiteTime, knownTimeZone } from '@/model/locale/time-zone'
import {
  workflowQuery,
  workflowTypes,
  type Person,
  type Review,
  type Schedule,
  type Share,
  type WorkflowRecord,
} from '@/model/publishing/workflow'
import { rememberTimeZone } from '@/schemas/schedule'
import { observeQuery, type LiveQuery } from '../live-query'
import { useMayPublish } from '../people/use-role'
import { titleOf } from '../writing/titles'

interface Result {
  records: WorkflowRecord[]
  timeZone: unknown
}

const query: LiveQuery = {
  query: `{ "records": ${workflowQuery}, "timeZone": *[_id == "settings"][0].timeZone }`,
  perspective: 'raw',
  types: [...workflowTypes, 'settings'],
}

export interface Workflow {
  client: SanityClient
  me: Person
  mayPublish: boolean
  isLoaded: boolean
  timeZone: string
  /** In the site's time zone, which it names. */
  formatTime: (time: string | number) => string
  records: WorkflowRecord[]
  reviews: Review[]
  schedules: Schedule[]
  shares: Share[]
}

const zoneIn = (result?: Result): string => knownTimeZone(result?.timeZone) ?? 'UTC'

/** With an id, only the records about that document. All callers share one live query. */
export function useWorkflow(documentId?: string): Workflow {
  const client = useClient(CLIENT_OPTIONS)
  const { id = '', name = '' } = useCurrentUser() ?? {}
  const { data } = useSWRSubscription('workflow', (_, { next }: SWRSubscriptionOptions<Result>) => {
    const subscription = observeQuery<Result>(client, query).subscribe((result) => {
      rememberTimeZone(zoneIn(result))
      next(null, result)
    })
    return () => subscription.unsubscribe()
  })
  const records =
    data?.records.filter((each) => !documentId || each.documentId === documentId) ?? []
  const timeZone = useMemo(() => zoneIn(data), [data])
  return {
    client,
    me: { id, name },
    mayPublish: useMayPublish(),
    isLoaded: Boolean(data),
    timeZone,
    formatTime: (time) => formatSiteTime(time, timeZone),
    records,
    reviews: records.filter((record) => record._type === 'workflow.review'),
    schedules: records.filter((record) => record._type === 'workflow.schedule'),
    shares: records.filter((record) => record._type === 'workflow.share'),
  }
}

/** A document with its two versions, as Sanity hands it to an action. */
export interface Versions {
  id: string
  type: string
  draft: SanityDocument | null
  published: SanityDocument | null
}

export function usePublication({ id, draft, published }: Omit<Versions, 'type'>): Publication {
  return { id, live: published, draft, records: useWorkflow(id).records }
}

export function titleIn({ type, draft, published }: Versions): string {
  return titleOf(draft ?? published ?? { _type: type })
}

/** The fields that every record has. */
export function about(versions: Versions): object {
  return {
    documentId: versions.id,
    documentType: versions.type,
    title: titleIn(versions),
    liveRevision: versions.published?._rev ?? null,
  }
}
