// All that is coming: scheduled changes and take-downs, and articles that wait for their date.
import { Button, Flex, Text, useToast } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import { stepsOf, type Publication, type Version } from '@/model/publishing/publication'
import type { Step } from '@/model/publishing/visibility'
import type { Schedule } from '@/model/publishing/workflow'
import { contentTypes, isContentType } from '@/schemas'
import { useLiveQuery, type LiveQuery } from '../live-query'
import { FormDialog } from '../ui/form-dialog'
import { Message } from '../ui/parts'
import { titleOf } from '../writing/titles'
import { commit, preview } from './commit'
import { ActButton, Pane, Row } from './parts'
import { useWorkflow, type Workflow } from './records'
import { CUT_OFF, describeStep, Steps, useSteps } from './steps'
import { TimeDialog } from './time-dialog'

/** Skips only the articles whose date has clearly passed. `stepsOf` decides about the rest. */
const concerned: LiveQuery = {
  query: `*[
    _id in *[_type == "workflow.schedule"].documentId ||
    _id in *[_type == "workflow.schedule"] { "id": "drafts." + documentId }.id ||
    _type == "article" && !(_id in path("drafts.**")) && !coalesce(dateTime(date) < dateTime(now()), false)
  ] { _id, _type, _rev, _createdAt, date, title, name, from }`,
  perspective: 'raw',
  types: ['workflow.schedule', ...contentTypes.map(({ name }) => name).filter(isContentType)],
}

interface Item {
  publication: Publication
  step: Step
}

function itemsOf(versions: Version[], { records }: Workflow): Item[] {
  const byId = new Map(versions.map((version) => [version._id, version]))
  const ids = new Set(versions.map(({ _id }) => _id.replace(/^drafts\./, '')))
  return [...ids]
    .flatMap((id) => {
      const publication = {
        id,
        live: byId.get(id) ?? null,
        draft: byId.get(`drafts.${id}`) ?? null,
        records: records.filter(({ documentId }) => documentId === id),
      }
      return stepsOf(publication, Date.now()).map((step) => ({ publication, step }))
    })
    .sort((one, other) => one.step.at - other.step.at)
}

export function ScheduledList(): ReactNode {
  const workflow = useWorkflow()
  const versions = useLiveQuery<Version[]>(concerned)
  return (
    <Pane
      isLoaded={workflow.isLoaded && Boolean(versions)}
      testId="scheduled"
      empty="Nothing is scheduled. Give a new article a future date, or choose Schedule beside Publish."
    >
      {[
        ...workflow.schedules
          .filter(({ failure }) => failure)
          .map((schedule) => <FailedRow key={schedule._id} schedule={schedule} />),
        ...itemsOf(versions ?? [], workflow).map((item) => (
          <StepRow key={`${item.step.kind} ${item.publication.id}`} {...item} />
        )),
      ]}
    </Pane>
  )
}

function FailedRow({ schedule }: { schedule: Schedule }): ReactNode {
  const { client, formatTime, mayPublish } = useWorkflow()
  const { _id, at, failure } = schedule
  // The id may by now be that of a new schedule, which must stay.
  const dismiss = (): Promise<unknown> =>
    client.delete({ query: '*[_id == $id && defined(failure)]', params: { id: _id } })
  return (
    <Row {...schedule}>
      <Text size={1} muted>
        Was due: {formatTime(at)}
      </Text>
      <Message tone="critical">Failed. {failure}</Message>
      {mayPublish && (
        <Flex>
          <ActButton text="Dismiss" act={dismiss} />
        </Flex>
      )}
    </Row>
  )
}

const cancelled = {
  appear: 'The article will not appear. It is kept as a draft, and nothing stays scheduled for it.',
  change: 'The approved version will not be published. The draft stays as it is.',
  'take-down': 'It will not be taken off the site.',
}

function StepRow({ publication, step }: Item): ReactNode {
  const workflow = useWorkflow()
  const { client, formatTime, mayPublish } = workflow
  const toast = useToast()
  const [open, setOpen] = useState<'Move' | 'Cancel'>()
  const { kind } = step
  // An article appears without any change to it, so the query does not notice.
  if (!useSteps(publication).some((each) => each.kind === kind)) return null

  const document = publication.draft ?? publication.live!
  const title = titleOf(document)
  const cancelling = { kind: 'cancel', step: kind } as const
  const cancel = async (): Promise<void> => {
    await commit(client, publication, cancelling, workflow)
    toast.push({ status: 'success', title: `Cancelled for “${title}”` })
  }
  return (
    <Row documentId={publication.id} documentType={document._type} title={title}>
      <Text size={1} muted>
        {describeStep(step, publication)}: {formatTime(step.at)}
      </Text>
      {step.isCutOff && <Message tone="caution">{CUT_OFF}</Message>}
      {mayPublish && (
        <Flex gap={2}>
          {(['Move', 'Cancel'] as const).map((text) => (
            <Button
              key={text}
              mode="ghost"
              fontSize={1}
              padding={2}
              text={text}
              onClick={() => setOpen(text)}
            />
          ))}
        </Flex>
      )}
      {open === 'Move' && (
        <TimeDialog
          title={`Move “${title}”`}
          action="Move"
          publication={publication}
          requestAt={(at) => ({ kind: 'move', step: kind, at })}
          initial={step.at}
          onClose={() => setOpen(undefined)}
        />
      )}
      {open === 'Cancel' && (
        <FormDialog
          title={`Call this off for “${title}”?`}
          action="Call it off"
          dismissal="Keep it"
          isDestructive
          onSubmit={cancel}
          onClose={() => setOpen(undefined)}
        >
          <Text size={1}>{cancelled[kind]}</Text>
          <Steps steps={preview(publication, cancelling, workflow).steps} of={publication} />
        </FormDialog>
      )}
    </Row>
  )
}
