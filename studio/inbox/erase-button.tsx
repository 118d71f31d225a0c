import { TrashIcon } from '@sanity/icons'
import { Button, Text, useToast } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import { useIsAdministrator } from '../people/use-role'
import { isEmbedded } from '../settings'
import { KeptInBackups } from '../status/kept-in-backups'
import { useInbox } from './inbox-context'
import { Typed } from './parts'
import { FormDialog } from '../ui/form-dialog'

interface Props {
  label: string
  /** What will be erased, as the object of a sentence. */
  subject: string
  onErase: () => Promise<unknown>
}

export function EraseButton({ label, subject, onErase }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false)
  const { store } = useInbox()
  const toast = useToast()
  if (!useIsAdministrator()) return null
  const erase = async (): Promise<void> => {
    await onErase()
    if (!store.isErasingUnfinished) return
    toast.push({
      status: 'warning',
      title: 'Erasing is unfinished',
      description:
        'What you erased has left the inbox, but its text may still be on the server, whose disk is too full. Ask whoever runs the site to make room. Erasing then finishes by itself.',
      duration: Infinity,
      closable: true,
    })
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
