// Above a document's form: where its review stands, and what is scheduled for it.
import { Button, Card, Flex, Stack, Text, type CardTone } from '@sanity/ui'
import { useState, type ComponentType, type PropsWithChildren, type ReactNode } from 'react'
import { getPublishedId, type InputProps } from 'sanity'
import { scheduleOf, type Publication } from '@/model/publishing/publication'
import type { Step } from '@/model/publishing/visibility'
import { isUndecided } from '@/model/publishing/workflow'
import { isContentType } from '@/schemas'
import { useEditState } from '../compat/internal-names'
import { useMayWrite } from '../people/use-role'
import { ActButton } from './parts'
import { usePublication, useWorkflow, type Versions } from './records'
import { AskForReview, CheckDraft, SendBack, type DialogProps } from './review-dialogs'
import { describeExchange } from './review-list'
import { CUT_OFF, useSteps } from './steps'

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
  const { client, reviews, schedules, formatTime, mayPublish, me } = useWorkflow(id)
  const publication = usePublication({ id, draft, published })
  const steps = useSteps(publication)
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
  const review = draft ? reviews.find(isUndecided) : undefined
  return (
    <>
      {review?.state === 'waiting' && (
        <Notice tone="primary" text={describeExchange(review)}>
          {opener('See what differs', CheckDraft)}
          {mayPublish && opener('Send back', SendBack)}
          {review.writer?.id === me.id && (
            <ActButton text="Withdraw" act={() => client.delete(review._id)} />
          )}
        </Notice>
      )}
      {review?.state === 'returned' && (
        <Notice tone="caution" text={describeExchange(review)}>
          {mayWrite && opener('Ask for review again', AskForReview)}
        </Notice>
      )}
      {!review && mayWrite && !mayPublish && (
        <Notice tone="transparent" text="An editor publishes what you write.">
          {opener('Ask for review', AskForReview)}
        </Notice>
      )}
      {schedules
        .filter(({ failure }) => failure)
        .map(({ _id, at, failure }) => (
          <Notice
            key={_id}
            tone="critical"
            text={`What was scheduled for ${formatTime(at)} has failed. ${failure}`}
          />
        ))}
      {steps
        .filter(({ kind, isCutOff }) => kind !== 'appear' || isCutOff)
        .map((step) => (
          <Notice
            key={step.kind}
            tone={step.isCutOff ? 'caution' : 'primary'}
            text={describe(step, publication, formatTime(step.at))}
          />
        ))}
      {open && draft && (
        <open.Dialog versions={{ id, type, draft, published }} onClose={() => setOpen(undefined)} />
      )}
    </>
  )
}

function describe({ kind, shows, isCutOff }: Step, publication: Publication, time: string): string {
  if (isCutOff) return `It was to be published on ${time}. ${CUT_OFF}`
  if (kind === 'take-down') return `This will be taken off the site on ${time}.`
  const { maker } = scheduleOf(publication, 'publish')!
  const outcome = shows ? 'be published' : 'replace the hidden one'
  return `The version that ${maker?.name} approved will ${outcome} on ${time}. Edits since then are not part of it, and publishing now calls it off.`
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
