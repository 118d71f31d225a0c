import { TextArea, useToast } from '@sanity/ui'
import type { ReactNode } from 'react'
import { reviewId } from '@/model/workflow'
import { FormDialog } from '../ui/form-dialog'
import { Labelled, Message } from '../ui/parts'
import { useDraftCheck } from './draft-check'
import { about, useWorkflow, type Versions } from './records'
import { describeReview } from './review-list'

export interface DialogProps {
  versions: Versions
  onClose: () => void
}

const LONGEST_NOTE = 2000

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
        <TextArea name="note" rows={3} maxLength={LONGEST_NOTE} />
      </Labelled>
      {check}
    </FormDialog>
  )
}

export function SendBack({ versions, onClose }: DialogProps): ReactNode {
  const { client, me, reviews } = useWorkflow(versions.id)
  const toast = useToast()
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
      onSubmit={submit}
      onClose={onClose}
    >
      <Labelled label="What should change">
        <TextArea name="note" rows={5} maxLength={LONGEST_NOTE} required />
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
  const [review] = useWorkflow(versions.id).reviews
  const { check, isStale } = useDraftCheck(versions)
  return (
    <FormDialog
      title={onPublish ? 'Check before publishing' : 'What differs from the live version'}
      action={onPublish ? 'Publish' : 'Done'}
      isDisabled={onPublish && isStale}
      onSubmit={async () => onPublish?.()}
      onClose={onClose}
    >
      {review?.state === 'waiting' && review.note && (
        <Message border tone="primary" style={{ whiteSpace: 'pre-wrap' }}>
          {describeReview(review)}
        </Message>
      )}
      {check}
    </FormDialog>
  )
}
