import { TextArea, useToast } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import { notesOf } from '@/model/publishing/workflow'
import { FormDialog } from '../ui/form-dialog'
import { Labelled, Message } from '../ui/parts'
import { commit } from './commit'
import { useDraftCheck } from './draft-check'
import { titleIn, usePublication, useWorkflow, type Versions } from './records'
import { describeExchange } from './review-list'

export interface DialogProps {
  versions: Versions
  onClose: () => void
}

const noteIn = (form: FormData): string => String(form.get('note')).trim()

export function AskForReview({ versions, onClose }: DialogProps): ReactNode {
  const workflow = useWorkflow()
  const publication = usePublication(versions)
  const toast = useToast()
  const { check } = useDraftCheck(versions)
  const submit = async (form: FormData): Promise<void> => {
    const request = {
      kind: 'ask-for-review',
      note: noteIn(form),
      title: titleIn(versions),
    } as const
    await commit(workflow.client, publication, request, workflow)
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
  const workflow = useWorkflow(versions.id)
  const publication = usePublication(versions)
  const toast = useToast()
  const [isBlank, setBlank] = useState(true)
  const writer = workflow.reviews[0]?.writer?.name ?? 'the writer'
  const submit = async (form: FormData): Promise<void> => {
    await commit(workflow.client, publication, { kind: 'send-back', note: noteIn(form) }, workflow)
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

export function CheckDraft({ versions, onClose }: DialogProps): ReactNode {
  const { check } = useDraftCheck(versions)
  return (
    <FormDialog
      title="What differs from the live version"
      action="Done"
      onSubmit={async () => {}}
      onClose={onClose}
    >
      <WaitingNote id={versions.id} />
      {check}
    </FormDialog>
  )
}

/** The notes of a review that waits, if it has any. */
export function WaitingNote({ id }: { id: string }): ReactNode {
  const [review] = useWorkflow(id).reviews
  if (review?.state !== 'waiting' || notesOf(review).length === 0) return null
  return (
    <Message border tone="primary" style={{ whiteSpace: 'pre-wrap' }}>
      {describeExchange(review)}
    </Message>
  )
}
