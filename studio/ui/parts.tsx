// Small pieces that several of the Studio's tools show.
import { Card, Container, Flex, Stack, Text, type CardProps } from '@sanity/ui'
import type { ComponentProps, PropsWithChildren, ReactNode } from 'react'

export function Message({ children, ...card }: CardProps & ComponentProps<'div'>): ReactNode {
  return (
    <Card padding={3} radius={2} {...card}>
      <Text size={1}>{children}</Text>
    </Card>
  )
}

/** The scrolling column that fills a tool. */
export function ToolPage({ children }: PropsWithChildren): ReactNode {
  return (
    <Card height="fill" overflow="auto">
      <Container width={2} paddingX={4} paddingY={5} sizing="border">
        {children}
      </Container>
    </Card>
  )
}

export function Placeholder({ children }: PropsWithChildren): ReactNode {
  return (
    <Flex height="fill" align="center" justify="center" padding={5} sizing="border">
      <Text size={1} align="center" muted>
        {children}
      </Text>
    </Flex>
  )
}

export function Labelled({ label, children }: PropsWithChildren<{ label: string }>): ReactNode {
  return (
    <Stack as="label" gap={3}>
      <Text size={1} weight="medium">
        {label}
      </Text>
      {children}
    </Stack>
  )
}

export function Explained({ title, children }: PropsWithChildren<{ title: string }>): ReactNode {
  return (
    <Stack flex={1} gap={3}>
      <Text size={1} weight="medium">
        {title}
      </Text>
      <Text size={1} muted>
        {children}
      </Text>
    </Stack>
  )
}

/** Why a request failed: the store's own words, if it answered. */
export function reasonOf(error: unknown): string {
  const { statusCode, message, response } = Object(error)
  if (!statusCode) return 'The site did not answer. Check your connection and try again.'
  return response?.body?.message ?? message
}
