import { Text, useToast } from '@sanity/ui'
import type { ReactNode } from 'react'
import { scheduleOf } from '@/model/publishing/publication'
import { datedFrom, type Step } from '@/model/publishing/visibility'
import { isUndecided } from '@/model/publishing/workflow'
import { scheduledFor } from '@/schemas/schedule'
import { FormDialog } from '../ui/form-dialog'
import { commit, preview } from './commit'
import { useDraftCheck } from './draft-check'
import { titleIn, usePublication, useWorkflow } from './records'
import type { DialogProps } from './review-dialogs'
import { Steps, useSteps } from './steps'
import { TimeDialog } from './time-dialog'

function useAnnouncement(): (at: string, steps: Step[]) => void {
  const { formatTime } = useWorkflow()
  const toast = useToast()
  return (at, steps) => {
    const appearing = steps.find(({ kind }) => kind === 'appear')
    toast.push({
      status: 'success',
      title: `Scheduled for ${formatTime(at)}`,
      description: appearing && `Readers will see the article from ${formatTime(appearing.at)}.`,
    })
  }
}

export function ScheduleChange({ versions, onClose }: DialogProps): ReactNode {
  const publication = usePublication(versions)
  const earlier = useSteps(publication).find(({ kind }) => kind === 'change')
  const { draft, check, isStale } = useDraftCheck(versions)
  return (
    <TimeDialog
      title="Schedule this version"
      action="Schedule"
      publication={publication}
      requestAt={(at) => ({
        kind: 'schedule-change',
        at,
        version: draft,
        title: titleIn(versions),
      })}
      initial={earlier?.at ?? (scheduledFor(draft) ? datedFrom(draft) : undefined)}
      isDisabled={isStale}
      onDone={useAnnouncement()}
      onClose={onClose}
    >
      <Text size={1}>
        {versions.published &&
          !scheduledFor(versions.published) &&
          'The live version stays until then. '}
        What you see below is what will be published. Later edits stay in the draft.
        {earlier && ' This replaces the version that is already scheduled.'}
      </Text>
      {check}
    </TimeDialog>
  )
}

export function ScheduleTakeDown({ versions, onClose }: DialogProps): ReactNode {
  const publication = usePublication(versions)
  return (
    <TimeDialog
      title="Schedule a take-down"
      action="Schedule"
      publication={publication}
      requestAt={(at) => ({ kind: 'schedule-take-down', at, title: titleIn(versions) })}
      initial={useSteps(publication).find(({ kind }) => kind === 'take-down')?.at}
      onDone={useAnnouncement()}
      onClose={onClose}
    >
      <Text size={1}>
        It stays on the site until then, and is then kept here as a draft. Menus leave it out, and
        texts lose their links to it.
      </Text>
    </TimeDialog>
  )
}

/** For a draft that is scheduled or in review. */
export function DiscardDraft({ versions, onClose }: DialogProps): ReactNode {
  const workflow = useWorkflow(versions.id)
  const { client, me, mayPublish, reviews } = workflow
  const publication = usePublication(versions)
  const writer = reviews.find(isUndecided)?.writer
  const request = { kind: 'discard' } as const
  const { steps, problem } = preview(publication, request, workflow)
  return (
    <FormDialog
      title="Discard the draft?"
      action="Discard"
      isDestructive
      isDisabled={Boolean(problem)}
      onSubmit={() => commit(client, publication, request, workflow)}
      onClose={onClose}
    >
      {writer && (
        <Text size={1}>
          {writer.id === me.id
            ? 'This also withdraws your request for a review.'
            : `${writer.name} has asked for a review of it, and will see that you discarded it.`}
        </Text>
      )}
      {scheduleOf(publication, 'publish') && (
        <Text size={1}>
          {mayPublish
            ? 'This also cancels the version that is scheduled.'
            : (problem ??
              'The version that an editor has scheduled stays scheduled. Ask them if it should not go live.')}
        </Text>
      )}
      <Steps steps={steps} of={publication} />
    </FormDialog>
  )
}
