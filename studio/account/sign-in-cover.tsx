import { Button, Card, Flex } from '@sanity/ui'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { LAKE_PATH } from '@/model/sanity'
import styles from './sign-in-cover.module.css'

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
  useEffect(open, [])

  return (
    <dialog
      ref={dialog}
      className={styles.cover}
      aria-label="Sign in"
      onClose={onClose ?? open}
      // Sanity's dialogs close at a click or an Escape that reaches the window.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <iframe
        key={loads}
        title="Sign in"
        src={`${LAKE_PATH}/auth/sign-in?again=${reason}&then=signed-in`}
        onLoad={({ currentTarget }) => {
          if (currentTarget.contentDocument?.location.pathname.endsWith('/signed-in')) onClose?.()
        }}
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
