// The one question that Publish asks, with all that publishing would do.
import { Button, Text } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import { FormDialog } from '../ui/form-dialog'
import { Message } from '../ui/parts'
import { useFutureDate } from '../writing/publishing/use-future-date'
import { titleOf } from '../writing/titles'
import { commit, preview } from './commit'
import { useDraftCheck } from './draft-check'
import { usePublication, useWorkflow, type Versions } from './records'
import { WaitingNote, type DialogProps } from './review-dialogs'
import { ScheduleChange } from './schedule-dialogs'
import { Steps, useAppearsAt, useSteps } from './steps'

const request = { kind: 'publish' } as const

interface Effects {
  /** The article leaves the site until then. */
  hidesUntil?: string
  /** The article appears at once, and not at this time. */
  wasHiddenUntil?: number
  /** The version that is scheduled for this time is cancelled. */
  cancels?: number
  problem?: string
}

/** What publishing the draft would do besides the obvious. Publish asks if there is anything. */
export function usePublishEffects(versions: Versions): Effects {
  const publication = usePublication(versions)
  const date = useFutureDate(versions.draft)
  const isHidden = useFutureDate(versions.published)
  const appearsAt = useAppearsAt(publication)
  return {
    hidesUntil: versions.published && !isHidden ? date : undefined,
    wasHiddenUntil: date ? undefined : appearsAt,
    cancels: useSteps(publication).find(({ kind }) => kind === 'change')?.at,
    problem: preview(publication, request, useWorkflow()).problem,
  }
}

interface Props extends DialogProps {
  isDisabled: boolean
  onPublish?: () => void
}

export function PublishDialog({ versions, isDisabled, onPublish, onClose }: Props): ReactNode {
  const workflow = useWorkflow(versions.id)
  const { client, formatTime } = workflow
  const publication = usePublication(versions)
  const { hidesUntil, wasHiddenUntil, cancels, problem } = usePublishEffects(versions)
  const { check, isStale } = useDraftCheck(versions)
  const isDated = useFutureDate(versions.draft)
  const [isScheduling, setScheduling] = useState(false)
  if (isScheduling) return <ScheduleChange versions={versions} onClose={onClose} />

  const publish = async (): Promise<void> => {
    if (cancels) await commit(client, publication, request, workflow)
    onPublish?.()
  }
  return (
    <FormDialog
      title={hidesUntil ? 'Take this article off the site?' : 'Check before publishing'}
      action={hidesUntil ? 'Hide it until then' : isDated ? 'Schedule' : 'Publish'}
      isDestructive={Boolean(hidesUntil)}
      isDisabled={isDisabled || isStale || Boolean(problem)}
      onSubmit={publish}
      onClose={onClose}
    >
      {hidesUntil && (
        <>
          <Text size={1}>
            Readers can see “{titleOf(versions.published!)}” now. With a date in the future, it
            leaves the site at once and returns on {formatTime(hidesUntil)}.
          </Text>
          <Button
            tone="primary"
            text="Keep it on the site, and schedule the change"
            onClick={() => setScheduling(true)}
          />
        </>
      )}
      {wasHiddenUntil && (
        <Message border tone="caution">
          Readers will see it at once. It is now hidden until {formatTime(wasHiddenUntil)}.
        </Message>
      )}
      {cancels && (
        <Message border tone="caution">
          Publishing now cancels the version that is scheduled for {formatTime(cancels)}.
        </Message>
      )}
      {problem ? (
        <Message border tone="critical">
          {problem}
        </Message>
      ) : (
        <Steps steps={preview(publication, request, workflow).steps} of={publication} />
      )}
      <WaitingNote id={versions.id} />
      {check}
    </FormDialog>
  )
}
