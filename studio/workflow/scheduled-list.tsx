// All that is coming: scheduled changes and take-downs, and articles that wait for their date.
import type { SanityClient } from '@sanity/client'
import { Button, Flex, Text } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import type { Schedule } from '@/model/workflow'
import { useLiveQuery, type LiveQuery } from '../live-query'
import { Message } from '../ui/parts'
import { useFutureDate } from '../writing/publishing/use-future-date'
import { ActButton, Pane, Row, type Listed } from './parts'
import { useWorkflow } from './records'
import { formatSiteTime } from './site-time'
import { TimeDialog } from './time-dialog'

interface Item extends Listed {
  key: string
  at: string
  what: string
  failure?: string
  move: (at: string) => Promise<unknown>
  cancel: () => Promise<unknown>
}

interface Article {
  _id: string
  title: string | null
  date: string
}

const datedArticles: LiveQuery = {
  query: `*[_type == "article" && coalesce(dateTime(date), dateTime(date + "T00:00:00Z")) > dateTime(now())] { _id, title, date }`,
  perspective: 'published',
  types: ['article'],
}

function describeSchedule({ action, liveRevision }: Schedule): string {
  if (action === 'unpublish') return 'Comes down'
  return liveRevision ? 'The change goes live' : 'Appears'
}

function scheduleItem(client: SanityClient, schedule: Schedule): Item {
  const { _id } = schedule
  return {
    ...schedule,
    key: _id,
    what: describeSchedule(schedule),
    move: (at) => client.patch(_id).set({ at }).commit(),
    // A patch fails for a schedule that has just run, where a deletion would claim success.
    cancel: () => client.transaction().patch(_id, { unset: [] }).delete(_id).commit(),
  }
}

function articleItem(client: SanityClient, { _id, title, date }: Article): Item {
  const draftId = `drafts.${_id}`
  return {
    key: _id,
    documentId: _id,
    documentType: 'article',
    title: title ?? 'Untitled',
    at: date,
    what: 'Appears',
    move: (at) =>
      client
        .patch({ query: '*[_id in $ids]', params: { ids: [_id, draftId] } })
        .set({ date: at })
        .commit(),
    cancel: () =>
      client.action({ actionType: 'sanity.action.document.unpublish', draftId, publishedId: _id }),
  }
}

export function ScheduledList(): ReactNode {
  const { client, schedules, isLoaded } = useWorkflow()
  const articles = useLiveQuery<Article[]>(datedArticles)
  const items = [
    ...schedules.map((schedule) => scheduleItem(client, schedule)),
    ...(articles ?? []).map((article) => articleItem(client, article)),
  ].sort((one, other) => Date.parse(one.at) - Date.parse(other.at))
  return (
    <Pane
      isLoaded={isLoaded && Boolean(articles)}
      testId="scheduled"
      empty="Nothing is scheduled. Give a new article a future date, or choose Schedule beside Publish."
    >
      {items.map((item) => (
        <ScheduledRow key={item.key} item={item} />
      ))}
    </Pane>
  )
}

function ScheduledRow({ item }: { item: Item }): ReactNode {
  const { key, documentId, title, at, what, failure, move, cancel } = item
  const { timeZone, mayPublish } = useWorkflow()
  const [isMoving, setMoving] = useState(false)
  // An article appears without any change to it, so the query does not notice.
  const isComing = useFutureDate({ _type: 'article', date: at })
  if (key === documentId && !isComing) return null
  return (
    <Row documentId={documentId} documentType={item.documentType} title={title}>
      <Text size={1} muted>
        {failure ? 'Was due' : what}: {formatSiteTime(at, timeZone)}
      </Text>
      {failure && <Message tone="critical">Failed. {failure}</Message>}
      {mayPublish && (
        <Flex gap={2}>
          {!failure && (
            <Button
              mode="ghost"
              fontSize={1}
              padding={2}
              text="Move"
              onClick={() => setMoving(true)}
            />
          )}
          <ActButton
            text={failure ? 'Dismiss' : 'Cancel'}
            act={cancel}
            done={failure ? undefined : `“${title}” is no longer scheduled`}
          />
        </Flex>
      )}
      {isMoving && (
        <TimeDialog
          title={`Move “${title}”`}
          action="Move"
          initial={at}
          onSubmit={move}
          onClose={() => setMoving(false)}
        />
      )}
    </Row>
  )
}
