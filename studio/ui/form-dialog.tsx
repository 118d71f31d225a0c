import { Button, Dialog, Flex, Stack } from '@sanity/ui'
import { useId, useState, type FormEvent, type ReactNode } from 'react'
import { Message, reasonOf } from './parts'

interface Props {
  title: string
  action: string
  /** The button that changes nothing. By default, Cancel. */
  dismissal?: string
  isDestructive?: boolean
  isDisabled?: boolean
  /** If it fails, the dialog stays open and says why. */
  onSubmit: (form: FormData) => Promise<unknown>
  onClose: () => void
  children: ReactNode
}

export function FormDialog(props: Props): ReactNode {
  const { title, action, isDestructive, isDisabled, onSubmit, onClose, children } = props
  const [isBusy, setBusy] = useState(false)
  const [problem, setProblem] = useState<string>()

  const submit = async (event: FormEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault()
    setBusy(true)
    try {
      await onSubmit(new FormData(event.currentTarget))
      onClose()
    } catch (error) {
      setProblem(reasonOf(error))
      setBusy(false)
    }
  }

  return (
    <Dialog id={useId()} header={title} width={1} onClose={onClose}>
      <form onSubmit={submit} style={{ overflowWrap: 'anywhere' }}>
        <Stack padding={4} gap={5}>
          {children}
          {problem && (
            <Message role="alert" tone="critical" border>
              {problem}
            </Message>
          )}
          <Flex justify="flex-end" gap={2}>
            <Button mode="ghost" text={props.dismissal ?? 'Cancel'} onClick={onClose} />
            <Button
              type="submit"
              tone={isDestructive ? 'critical' : 'primary'}
              text={action}
              disabled={isBusy || isDisabled}
            />
          </Flex>
        </Stack>
      </form>
    </Dialog>
  )
}
