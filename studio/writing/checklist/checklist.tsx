import { CheckmarkCircleIcon, ChevronRightIcon } from '@sanity/icons'
import { Box, Card, Flex, Spinner, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { usePaneRouter } from 'sanity/structure'
import { faultQuery, faultTypes, findFaults, type FaultQueryResult } from '@/model/content-faults'
import { counted } from '@/model/counted'
import {
  findPlaceholders,
  findSetupGaps,
  placeholderQuery,
  placeholderTypes,
  type Placeholder,
  type PlaceholderQueryResult,
} from '@/model/placeholders'
import type { StudioSettings } from '../../settings'
import { useLiveQuery, type LiveQuery } from '../../live-query'
import { Explained, Message } from '../../ui/parts'
import { titleOf } from '../titles'
import { RemoveStarter } from './remove-starter'

const query: LiveQuery = {
  query: placeholderQuery,
  perspective: 'published',
  types: placeholderTypes,
}

const faultsQuery: LiveQuery = {
  query: faultQuery,
  perspective: 'published',
  types: faultTypes,
}

export function Checklist({ settings }: { settings: StudioSettings }): ReactNode {
  const result = useLiveQuery<PlaceholderQueryResult>(query)
  const documents = useLiveQuery<FaultQueryResult>(faultsQuery)
  if (!result || !documents) {
    return (
      <Flex justify="center" padding={5}>
        <Spinner muted />
      </Flex>
    )
  }
  const placeholders = findPlaceholders(result)
  const gaps = findSetupGaps(settings)
  const faults = findFaults(documents, { siteUrl: settings.siteUrl, titleOf })
  const count = placeholders.length + faults.length + gaps.length
  return (
    <Stack padding={3} gap={4} data-testid="checklist">
      <Message tone={count ? 'caution' : 'positive'} role="status">
        {count ? (
          `${counted(count, 'thing')} to do before launch. An item leaves this list when you publish its change.`
        ) : (
          <>
            <CheckmarkCircleIcon /> &nbsp;No placeholder is left. The site is ready for visitors.
          </>
        )}
      </Message>
      <RemoveStarter />
      <Section title="Here in the Studio">{placeholders.map(listItem)}</Section>
      <Section title="Links and pictures">{faults.map(listItem)}</Section>
      <Section title="For whoever runs the server">
        {gaps.map((gap) => (
          <Box as="li" key={gap.problem} padding={3}>
            <Explained title={gap.problem}>{gap.advice}</Explained>
          </Box>
        ))}
      </Section>
    </Stack>
  )
}

const listItem = (item: Placeholder): ReactNode => (
  <li key={`${item.documentId} ${item.field} ${item.problem}`}>
    <PlaceholderLink {...item} />
  </li>
)

function Section({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return null
  return (
    <section>
      <Box padding={3}>
        <Text as="h2" size={1} weight="semibold" muted>
          {title}
        </Text>
      </Box>
      <Stack as="ul" gap={1}>
        {children}
      </Stack>
    </section>
  )
}

/** Opens the field beside the list, so that the list stays in view. */
function PlaceholderLink(item: Placeholder): ReactNode {
  const { ChildLink } = usePaneRouter()
  return (
    <Card
      as={ChildLink}
      data-as="a"
      childId={item.documentId}
      childParameters={{ type: item.documentType, ...(item.field && { path: item.field }) }}
      padding={3}
      radius={2}
    >
      <Flex align="center" gap={3}>
        <Explained title={item.problem}>{item.advice}</Explained>
        <Text size={1} muted>
          <ChevronRightIcon />
        </Text>
      </Flex>
    </Card>
  )
}
