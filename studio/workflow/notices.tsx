// Above a document's form: where its review stands, and what is scheduled for it.
import { Button, Card, Flex, Stack, Text, type CardTone } from '@sanity/ui'
import { useState, type ComponentType, type PropsWithChildren, type ReactNode } from 'react'
import { getPublishedId, type InputProps } from 'sanity'
import type { Schedule } from '@/model/workflow'
import { isContentType } from '@/schemas'
import { useEditState } from '../compat/internal-names'
import { useMayWrite } from '../people/use-role'
import { ActButton } from './parts'
import { useWorkflow, type Versions } from './records'
import { AskForReview, CheckDraft, SendBack, type DialogProps } from './review-dialogs'
import { describeReview } from './review-list'
import { formatSiteTime } from './site-time'

export function FormWithNotices(props: InputProps): ReactNode {
  const { path, schemaType, value } = props
  const id = path.length === 0 && isContentType(schemaType.name) && Object(value)._id
  if (!id) return props.renderDefault(props)
  return (
    <Stack gap={4}>
      <Notices id={getPublishedId(id)} type={schemaType.name} />
      {props.renderDefault(props)}
    </Stack>
  )
}

function Notices({ id, type }: Pick<Versions, 'id' | 'type'>): ReactNode {
  const { draft, published } = useEditState(id, type)
  const { client, reviews, schedules, timeZone, mayPublish, me } = useWorkflow(id)
  const mayWrite = useMayWrite()
  const [open, setOpen] = useState<{ Dialog: ComponentType<DialogProps> }>()
  const opener = (text: string, Dialog: ComponentType<DialogProps>): ReactNode => (
    <Button
      mode="ghost"
      fontSize={1}
      padding={2}
      text={text}
      disabled={!draft}
      onClick={() => setOpen({ Dialog })}
    />
  )
  const review = reviews.find(({ state }) => draft && (state === 'waiting' || state === 'returned'))
  return (
    <>
      {review?.state === 'waiting' && (
        <Notice tone="primary" text={describeReview(review)}>
          {opener('See what differs', CheckDraft)}
          {mayPublish && opener('Send back', SendBack)}
          {review.writer?.id === me.id && (
            <ActButton text="Withdraw" act={() => client.delete(review._id)} />
          )}
        </Notice>
      )}
      {review?.state === 'returned' && (
        <Notice tone="caution" text={describeReview(review)}>
          {mayWrite && opener('Ask for review again', AskForReview)}
        </Notice>
      )}
      {!review && mayWrite && !mayPublish && (
        <Notice tone="transparent" text="An editor publishes what you write.">
          {opener('Ask for review', AskForReview)}
        </Notice>
      )}
      {schedules.map((schedule) => (
        <Notice
          key={schedule._id}
          tone={schedule.failure ? 'critical' : 'primary'}
          text={describe(schedule, timeZone)}
        />
      ))}
      {open && draft && (
        <open.Dialog versions={{ id, type, draft, published }} onClose={() => setOpen(undefined)} />
      )}
    </>
  )
}

function describe({ action, at, maker, failure }: Schedule, timeZone: string): string {
  const time = formatSiteTime(at, timeZone)
  if (failure) return `What was scheduled for ${time} has failed. ${failure}`
  return action === 'unpublish'
    ? `This will be taken off the site on ${time}.`
    : `The version that ${maker?.name} approved will be published on ${time}. Edits since then are not part of it, and publishing now calls it off.`
}

function Notice({
  tone,
  text,
  children,
}: PropsWithChildren<{ tone: CardTone; text: string }>): ReactNode {
  return (
    <Card padding={3} radius={2} border tone={tone} data-testid="workflow-notice">
      <Flex align="center" justify="space-between" wrap="wrap" gap={3}>
        <Text size={1} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {text}
        </Text>
        {children && (
          <Flex gap={2} wrap="wrap">
            {children}
          </Flex>
        )}
      </Flex>
    </Card>
  )
}
