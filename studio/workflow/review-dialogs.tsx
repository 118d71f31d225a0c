import { TextArea, useToast } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import { reviewId } from '@/model/workflow'
import { FormDialog } from '../ui/form-dialog'
import { Labelled, Message } from '../ui/parts'
import { useDraftCheck } from './draft-check'
import { about, scheduledVersion, useWorkflow, type Versions } from './records'
import { describeReview } from './review-list'
import { formatSiteTime } from './site-time'

export interface DialogProps {
  versions: Versions
  onClose: () => void
}

const noteIn = (form: FormData): string => String(form.get('note')).trim()

export function AskForReview({ versions, onClose }: DialogProps): ReactNode {
  const { client, me } = useWorkflow()
  const toast = useToast()
  const { check } = useDraftCheck(versions)
  const submit = async (form: FormData): Promise<void> => {
    await client.createOrReplace({
      _id: reviewId(versions.id),
      _type: 'workflow.review',
      ...about(versions),
      state: 'waiting',
      writer: me,
      note: noteIn(form),
      mail: {},
    })
    toast.push({ status: 'success', title: 'It is now under Waiting for review' })
  }
  return (
    <FormDialog
      title="Ready for review?"
      action="Ask for review"
      onSubmit={submit}
      onClose={onClose}
    >
      <Labelled label="A note for the editor, if you like">
        <TextArea name="note" rows={3} />
      </Labelled>
      {check}
    </FormDialog>
  )
}

export function SendBack({ versions, onClose }: DialogProps): ReactNode {
  const { client, me, reviews } = useWorkflow(versions.id)
  const toast = useToast()
  const [isBlank, setBlank] = useState(true)
  const writer = reviews[0]?.writer?.name ?? 'the writer'
  const submit = async (form: FormData): Promise<void> => {
    const change = { state: 'returned', editor: me, reply: noteIn(form), mail: {} }
    await client.patch(reviewId(versions.id)).set(change).commit()
    toast.push({ status: 'success', title: `Sent back to ${writer}` })
  }
  return (
    <FormDialog
      title={`Send it back to ${writer}?`}
      action="Send back"
      isDisabled={isBlank}
      onSubmit={submit}
      onClose={onClose}
    >
      <Labelled label="What should change">
        <TextArea
          name="note"
          rows={5}
          onChange={({ currentTarget }) => setBlank(!currentTarget.value.trim())}
        />
      </Labelled>
    </FormDialog>
  )
}

/** Without `onPublish` it only shows the draft's faults and differences. */
export function CheckDraft({
  versions,
  onClose,
  onPublish,
}: DialogProps & { onPublish?: () => void }): ReactNode {
  const workflow = useWorkflow(versions.id)
  const [review] = workflow.reviews
  const schedule = onPublish && scheduledVersion(workflow)
  const { check, isStale } = useDraftCheck(versions)
  return (
    <FormDialog
      title={onPublish ? 'Check before publishing' : 'What differs from the live version'}
      action={onPublish ? 'Publish' : 'Done'}
      isDisabled={onPublish && isStale}
      onSubmit={async () => {
        if (schedule) await workflow.client.delete(schedule._id)
        onPublish?.()
      }}
      onClose={onClose}
    >
      {schedule && (
        <Message border tone="caution">
          Publishing now cancels the version that is scheduled for{' '}
          {formatSiteTime(schedule.at, workflow.timeZone)}.
        </Message>
      )}
      {review?.state === 'waiting' && review.note && (
        <Message border tone="primary" style={{ whiteSpace: 'pre-wrap' }}>
          {describeReview(review)}
        </Message>
      )}
      {check}
    </FormDialog>
  )
}
