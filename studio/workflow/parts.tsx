// What the lists of reviews, schedules and share links have in common.
import { Button, Card, Flex, Spinner, Stack, Text, useToast, type ButtonProps } from '@sanity/ui'
import { useState, type PropsWithChildren, type ReactNode } from 'react'
import { usePaneRouter } from 'sanity/structure'
import { Message, reasonOf } from '../ui/parts'

interface PaneProps {
  isLoaded: boolean
  testId: string
  empty: string
  children: ReactNode[]
}

export function Pane({ isLoaded, testId, empty, children }: PaneProps): ReactNode {
  if (!isLoaded) {
    return (
      <Flex justify="center" padding={5}>
        <Spinner muted />
      </Flex>
    )
  }
  return (
    <Stack padding={3} data-testid={testId}>
      {children.length > 0 ? (
        <Stack as="ul">{children}</Stack>
      ) : (
        <Message tone="transparent">{empty}</Message>
      )}
    </Stack>
  )
}

export interface Listed {
  documentId: string
  documentType: string
  title: string
}

/** Its title opens the document beside the list. */
export function Row({
  documentId,
  documentType,
  title,
  children,
}: PropsWithChildren<Listed>): ReactNode {
  const { ChildLink } = usePaneRouter()
  return (
    <Card as="li" paddingX={3} paddingY={4} borderBottom style={{ overflowWrap: 'anywhere' }}>
      <Stack gap={3}>
        <Text size={1} weight="medium">
          <ChildLink childId={documentId} childParameters={{ type: documentType }}>
            {String(title)}
          </ChildLink>
        </Text>
        {children}
      </Stack>
    </Card>
  )
}

/** Cannot be pressed twice, and says why if its request fails. */
export function ActButton({
  act,
  done,
  ...button
}: ButtonProps & { act: () => Promise<unknown>; done?: string }): ReactNode {
  const toast = useToast()
  const [isBusy, setBusy] = useState(false)
  const onClick = async ({ detail }: { detail: number }): Promise<void> => {
    // The second click of a double-click could land on the next row's button.
    if (detail > 1) return
    setBusy(true)
    await act().then(
      () => done && toast.push({ status: 'success', title: done }),
      (error) =>
        toast.push({ status: 'error', title: 'Nothing was changed', description: reasonOf(error) }),
    )
    setBusy(false)
  }
  return (
    <Button mode="ghost" fontSize={1} padding={2} {...button} disabled={isBusy} onClick={onClick} />
  )
}
