import { ArrowLeftIcon, WarningOutlineIcon } from '@sanity/icons'
import { Box, Button, Card, Container, Flex, Heading, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { useRouter } from 'sanity/router'
import type { Fact } from '@/calculator/answers'
import styles from './inbox.module.css'

interface Props {
  children: ReactNode
}

export function Notice({ children, action }: Props & { action?: ReactNode }): ReactNode {
  return (
    <Card role="status" tone="caution" padding={3} radius={2} border>
      <Flex gap={3} align="center">
        <Text size={1}>
          <WarningOutlineIcon aria-hidden />
        </Text>
        <Box flex={1}>
          <Text size={1}>{children}</Text>
        </Box>
        {action}
      </Flex>
    </Card>
  )
}

export function Disconnected(): ReactNode {
  return <Notice>The leads cannot be read just now. Trying again…</Notice>
}

/** The right pane. On a phone it covers the list, and has a way back. */
export function Pane({ children }: Props): ReactNode {
  const router = useRouter()
  return (
    <Container width={1} paddingX={4} paddingY={[4, 4, 4, 5]} sizing="border">
      <Stack gap={5}>
        <div className={styles.back}>
          <Button
            mode="ghost"
            padding={2}
            icon={ArrowLeftIcon}
            text="Inbox"
            onClick={() => router.navigate({})}
          />
        </div>
        {children}
      </Stack>
    </Container>
  )
}

export function Section({ title, children }: Props & { title: string }): ReactNode {
  return (
    <Stack as="section" aria-label={title} gap={4}>
      <Heading as="h3" size={0}>
        {title}
      </Heading>
      {children}
    </Stack>
  )
}

/** A visitor's words, in whichever direction their script runs. */
export function Typed({ children }: Props): ReactNode {
  return (
    <span dir="auto" className={styles.typed}>
      {children}
    </span>
  )
}

export function FactRow({ label, children }: Props & Pick<Fact, 'label'>): ReactNode {
  return (
    <div className={styles.fact}>
      <Text as="dt" size={1} muted>
        {label}
      </Text>
      <Box as="dd">{children}</Box>
    </div>
  )
}
