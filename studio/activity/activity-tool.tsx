import { Box, Button, Card, Flex, Heading, Select, Spinner, Stack, Text } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import useSWRInfinite from 'swr/infinite'
import { usePeopleClient } from '../people/people-api'
import { useIsAdministrator } from '../people/use-role'
import { Message, Placeholder, reasonOf, ToolPage } from '../ui/parts'

interface Entry {
  id: number
  at: string
  event: string
  actor: string
  address: string | null
  summary: string
}

interface Page {
  entries: Entry[]
  hasMore: boolean
  keptDays: number
}

/** By the first parts of the events' names. */
const filters = {
  Everything: '',
  'Sign-ins and refusals': 'sign-in,access',
  'People and tokens': 'people,account,token',
  'Publishing and share links': 'content,share',
  Files: 'files',
  Leads: 'leads',
  Backups: 'backup',
}

const times = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'long' })

export function ActivityTool(): ReactNode {
  if (useIsAdministrator()) return <Log />
  return <Placeholder>Only administrators can read the activity log.</Placeholder>
}

function Log(): ReactNode {
  const client = usePeopleClient()
  const [groups, setGroups] = useState('')
  const { data, error, size, setSize, isValidating } = useSWRInfinite(
    (_, previous?: Page) =>
      `/activity?groups=${groups}&before=${previous?.entries.at(-1)?.id ?? ''}`,
    (uri) => client.request<Page>({ uri }),
    { revalidateAll: true, revalidateOnMount: true, dedupingInterval: 0 },
  )
  const entries = data?.flatMap((page) => page.entries)
  const last = data?.at(-1)

  return (
    <ToolPage>
      <Stack gap={5}>
        <Flex align="center" justify="space-between" gap={3} wrap="wrap">
          <Heading as="h1">Activity</Heading>
          <Box>
            <Select
              aria-label="Show"
              fontSize={1}
              onChange={({ currentTarget }) => setGroups(currentTarget.value)}
            >
              {Object.entries(filters).map(([title, value]) => (
                <option key={title} value={value}>
                  {title}
                </option>
              ))}
            </Select>
          </Box>
        </Flex>
        {Boolean(error) && (
          <Message role="alert" tone="critical" border>
            {reasonOf(error)}
          </Message>
        )}
        {last ? (
          <Text size={1} muted>
            {entries?.length ? 'Newest first.' : 'Nothing of this kind has happened.'} Entries are
            kept for {last.keptDays} days, and cannot be changed.
          </Text>
        ) : (
          !error && <Spinner muted />
        )}
        <Stack as="ul">
          {entries?.map((entry) => (
            <Row key={entry.id} {...entry} />
          ))}
        </Stack>
        {last?.hasMore && (
          <Button
            mode="ghost"
            text="Show older entries"
            disabled={isValidating}
            onClick={() => setSize(size + 1)}
          />
        )}
      </Stack>
    </ToolPage>
  )
}

function Row({ at, event, actor, address, summary }: Entry): ReactNode {
  const tone = event.endsWith('.refused') ? 'caution' : undefined
  return (
    <Card as="li" padding={3} tone={tone} borderBottom style={{ overflowWrap: 'anywhere' }}>
      <Stack gap={3}>
        <Text size={1} weight="medium">
          {summary}
        </Text>
        <Text size={1} muted>
          <time dateTime={at}>{times.format(new Date(at))}</time> · {actor}
          {address && ` · from ${address}`}
        </Text>
      </Stack>
    </Card>
  )
}
