import { Button } from '@sanity/ui'
import type { ReactNode } from 'react'
import { useAction } from '../ui/use-action'
import { useInbox } from './inbox-context'
import { Notice } from './parts'

/** Releases all the mail that was waiting in a restored backup. */
export function HeldMail(): ReactNode {
  const { store } = useInbox()
  const [run, isRunning] = useAction('The mail could not be queued')
  return (
    <Notice
      action={
        <Button
          mode="ghost"
          padding={2}
          text="Send all held mail"
          disabled={isRunning}
          onClick={() => run(() => store.releaseHeldMail())}
        />
      }
    >
      Held mail may have gone out before the restore. Open a lead to send or dismiss its mail.
    </Notice>
  )
}
