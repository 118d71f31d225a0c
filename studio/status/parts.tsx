import { Card, Flex, Heading, Stack, Text } from '@sanity/ui'
import type { PropsWithChildren, ReactNode } from 'react'
import { asSentence, type Finding } from '@/model/status'

export function Section({
  title,
  action,
  children,
}: PropsWithChildren<{ title: string; action?: ReactNode }>): ReactNode {
  return (
    <Card as="section" aria-label={title} padding={4} radius={3} border>
      <Stack gap={4} style={{ overflowWrap: 'anywhere' }}>
        <Flex align="center" justify="space-between" gap={3} wrap="wrap">
          <Heading as="h2" size={1}>
            {title}
          </Heading>
          {action}
        </Flex>
        {children}
      </Stack>
    </Card>
  )
}

export function Note({ children }: PropsWithChildren): ReactNode {
  return (
    <Text size={1} muted>
      {children}
    </Text>
  )
}

export function Trouble({ problem, advice, broken }: Finding): ReactNode {
  return (
    <Card padding={3} radius={2} tone={broken ? 'critical' : 'caution'}>
      <Stack gap={3}>
        <Text size={1} weight="medium">
          {asSentence(problem)}
        </Text>
        <Text size={1}>{advice}</Text>
      </Stack>
    </Card>
  )
}
