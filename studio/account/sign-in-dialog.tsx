import { Button, Card, Flex } from '@sanity/ui'
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react'
import { LAKE_PATH } from '@/model/sanity'
import { Message } from '../ui/parts'
import styles from './sign-in-dialog.module.css'

interface Props {
  reason: 'expired' | 'proof'
  /** Called when they have signed in, or cancel. Without it the cover cannot be closed. */
  onClose?: () => void
}

/** The store's sign-in page, over the whole Studio. A modal dialog keeps keys from what is below. */
export function SignInCover({ reason, onClose }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null)
  const [loads, setLoads] = useState(0)
  const open = (): void => dialog.current?.showModal()
  const [isUnreachable, setUnreachable] = useState(false)

  useLayoutEffect(() => {
    const element = dialog.current
    element?.showModal()
    // Closing it, rather than only removing it, gives the focus back to where the person was typing.
    return () => element?.close()
  }, [])

  const onLoad = ({ contentDocument: page }: HTMLIFrameElement): void => {
    // The browser's own error page cannot be read, and a proxy's has no main element.
    setUnreachable(!page?.querySelector('main'))
    page?.querySelector<HTMLElement>('[autofocus]')?.focus()
    if (page?.location.pathname.endsWith('/signed-in')) onClose?.()
  }

  return (
    <dialog
      ref={dialog}
      className={styles.cover}
      aria-label="Sign in"
      onClose={({ currentTarget }) => currentTarget.open || (onClose ?? open)()}
      // Sanity's dialogs close at a click or an Escape that reaches the window.
      onKeyDown={(event) => event.stopPropagation()}
    >
      {isUnreachable && (
        <Message role="alert" tone="caution" padding={4} radius={0}>
          The site did not answer. Keep this tab open, so that your work stays. Check your
          connection, then press Start again.
        </Message>
      )}
      <iframe
        key={loads}
        title="Sign in"
        src={`${LAKE_PATH}/auth/sign-in?again=${reason}&then=signed-in`}
        onLoad={({ currentTarget }) => onLoad(currentTarget)}
      />
      <Card padding={2} borderTop>
        <Flex justify="center" gap={2} wrap="wrap">
          <Button mode="bleed" text="Start again" onClick={() => setLoads(loads + 1)} />
          {onClose ? (
            <Button mode="ghost" text="Cancel" onClick={onClose} />
          ) : (
            <Button mode="bleed" text="Sign in as someone else" onClick={() => location.reload()} />
          )}
        </Flex>
      </Card>
    </dialog>
  )
}
