// The reviews, schedules and share links as the Studio reads and writes them.
import type { SanityClient } from '@sanity/client'
import { useClient, useCurrentUser, type SanityDocument } from 'sanity'
import useSWRSubscription, { type SWRSubscriptionOptions } from 'swr/subscription'
import { CLIENT_OPTIONS } from '@/model/sanity'
import { knownTimeZone } from '@/model/time-zone'
import {
  workflowQuery,
  workflowTypes,
  type Person,
  type Review,
  type Schedule,
  type Share,
  type WorkflowRecord,
} from '@/model/workflow'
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
  reviews: Review[]
  schedules: Schedule[]
  shares: Share[]
}

/** With an id, only the records about that document. All callers share one live query. */
export function useWorkflow(documentId?: string): Workflow {
  const client = useClient(CLIENT_OPTIONS)
  const { id = '', name = '' } = useCurrentUser() ?? {}
  const { data } = useSWRSubscription('workflow', (_, { next }: SWRSubscriptionOptions<Result>) => {
    const subscription = observeQuery<Result>(client, query).subscribe((result) =>
      next(null, result),
    )
    return () => subscription.unsubscribe()
  })
  const records =
    data?.records.filter((each) => !documentId || each.documentId === documentId) ?? []
  return {
    client,
    me: { id, name },
    mayPublish: useMayPublish(),
    isLoaded: Boolean(data),
    timeZone: knownTimeZone(data?.timeZone) ?? 'UTC',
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

/** The fields that every record has. */
export function about({ id, type, draft, published }: Versions): object {
  return {
    documentId: id,
    documentType: type,
    title: titleOf(draft ?? published ?? { _type: type }),
    liveRevision: published?._rev ?? null,
  }
}

export function scheduledVersion({ schedules }: Workflow): Schedule | undefined {
  return schedules.find(({ action, failure }) => action === 'publish' && !failure)
}
