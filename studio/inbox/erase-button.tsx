import { TrashIcon } from '@sanity/icons'
import { Button, Text, useToast, type ToastParams } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import { useIsAdministrator } from '../people/use-role'
import { isEmbedded } from '../settings'
import { KeptInBackups } from '../status/kept-in-backups'
import { useInbox } from './inbox-context'
import { Typed } from './parts'
import { FormDialog } from '../ui/form-dialog'
import { reasonOf } from '../ui/parts'

interface Props {
  label: string
  /** What will be erased, as the object of a sentence. */
  subject: string
  onErase: () => Promise<unknown>
}

const FINISHED: ToastParams = { status: 'success', title: 'Erased', duration: 5000, closable: true }
const UNFINISHED: ToastParams = {
  status: 'warning',
  title: 'Erasing is unfinished',
  description:
    'What you erased has left the inbox, but its text may still be on the server, which is busy with a backup, an export or an import, or has a full disk. Erasing finishes by itself after that. Whoever runs the site can check with the doctor command.',
  duration: Infinity,
  closable: true,
}

export function EraseButton({ label, subject, onErase }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false)
  const { store } = useInbox()
  const toast = useToast()
  if (!useIsAdministrator()) return null
  // The lead, and this dialog with it, leaves the inbox before its text has left the server's files.
  // So a toast shows the progress.
  const erase = async (): Promise<void> => {
    const id = toast.push({ title: 'Erasing…', duration: Infinity })
    try {
      await onErase()
      toast.push({ id, ...(store.isErasingUnfinished ? UNFINISHED : FINISHED) })
    } catch (error) {
      const failure = { title: 'Erasing could not be confirmed', description: reasonOf(error) }
      toast.push({ id, status: 'error', ...failure, duration: Infinity, closable: true })
    }
  }
  return (
    <>
      <Button
        mode="ghost"
        tone="critical"
        icon={TrashIcon}
        text={label}
        onClick={() => setAsking(true)}
      />
      {isAsking && (
        <FormDialog
          title="Erase for good?"
          action="Erase for good"
          isDestructive
          onSubmit={erase}
          onClose={() => setAsking(false)}
        >
          <Text size={1}>
            <Typed>This erases {subject}, with notes and history. It cannot be undone.</Typed>
          </Text>
          <CopiesStay />
        </FormDialog>
      )}
    </>
  )
}

export function CopiesStay(): ReactNode {
  const { settings } = useInbox()
  return (
    <Text size={1} muted>
      Copies in your mailbox, in downloaded spreadsheets and in backups stay.
      {isEmbedded(settings) && <KeptInBackups />}
    </Text>
  )
}
