import { Badge, Box, Button, Card, Flex, Stack, Text } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import { useStateLink } from 'sanity/router'
import { totalOf } from '@/calculator/stored-estimate'
import { kindLabels, statusLabels } from '@/model/leads/lead'
import { useLive } from './inbox-context'
import { Placeholder } from '../ui/parts'
import { listQuery, type Folder, type LeadSummary, type Selection } from './queries'
import { useLanguage } from './use-language'
import { shortTime } from '../ui/times'
import { progressLabels } from '@/model/questionnaires/response'

const PAGE_SIZE = 50
const EXCERPT_LENGTH = 160

const emptyTexts: Record<Folder, string> = {
  new: 'No new leads. Messages and calculator reports appear here as they arrive.',
  contacted: 'No lead is marked as contacted.',
  won: 'No lead is marked as won.',
  lost: 'No lead is marked as lost.',
  closed: 'No lead is marked as closed.',
  spam: 'No spam.',
  all: 'No leads yet. Messages and calculator reports appear here as they arrive.',
  undelivered: 'No delivery is failing.',
}

interface Props {
  folder: Folder
  selection: Selection
  /** What narrows the folder down, if anything does. */
  narrowedBy?: 'this search' | 'these filters'
  openId?: string
}

export function LeadList({ folder, selection, narrowedBy, openId }: Props): ReactNode {
  const [length, setLength] = useState(PAGE_SIZE)
  // One more than is shown tells whether there are more.
  const query = listQuery(selection, length + 1)
  const { result: leads, isCurrent } = useLive<LeadSummary[]>(query, selection.params)

  if (!leads?.length) {
    const text = narrowedBy ? `No lead matches ${narrowedBy}.` : emptyTexts[folder]
    return <Placeholder>{isCurrent ? text : 'Loading…'}</Placeholder>
  }
  return (
    <Box flex={1} overflow="auto" padding={2} style={{ opacity: isCurrent ? 1 : 0.6 }}>
      <Stack as="ul" gap={1} aria-busy={!isCurrent}>
        {leads.slice(0, length).map((lead) => (
          <Row
            key={lead._id}
            lead={lead}
            isOpen={lead._id === openId}
            showsStatus={lead.status !== folder}
          />
        ))}
      </Stack>
      {leads.length > length && (
        <Stack marginTop={2}>
          <Button mode="ghost" text="Show older" onClick={() => setLength(length + PAGE_SIZE)} />
        </Stack>
      )}
    </Box>
  )
}

interface RowProps {
  lead: LeadSummary
  isOpen: boolean
  showsStatus: boolean
}

export function Row({ lead, isOpen, showsStatus }: RowProps): ReactNode {
  const { _id, _createdAt, kind, status, name, company, message } = lead
  const link = useStateLink({ state: { leadId: _id } })
  const excerpt = [
    kind === 'report' && kindLabels.report,
    lead.questionnaireTitle,
    totalOf(lead, useLanguage()),
    message,
  ]
  return (
    <li>
      <Card
        as="a"
        {...link}
        aria-current={isOpen}
        tone={isOpen ? 'primary' : 'inherit'}
        padding={3}
        radius={2}
      >
        <Stack gap={3}>
          <Flex align="center" gap={3}>
            <Box flex={1}>
              <Text size={1} weight="semibold" textOverflow="ellipsis">
                <bdi>{[name, company].filter(Boolean).join(' · ') || 'No name'}</bdi>
              </Text>
            </Box>
            <Text size={0} muted>
              <time dateTime={_createdAt}>{shortTime(_createdAt)}</time>
            </Text>
          </Flex>
          <Flex align="center" gap={2}>
            <Box flex={1}>
              <Text size={1} muted textOverflow="ellipsis">
                <bdi>{excerpt.filter(Boolean).join(' · ').slice(0, EXCERPT_LENGTH)}</bdi>
              </Text>
            </Box>
            {lead.progress && (
              <Badge tone={lead.progress === 'finished' ? 'positive' : 'caution'}>
                {progressLabels[lead.progress]}
              </Badge>
            )}
            {lead.isUndelivered && <Badge tone="critical">Not delivered</Badge>}
            {showsStatus && (
              <Badge
                tone={status === 'new' ? 'primary' : status === 'won' ? 'positive' : 'default'}
              >
                {statusLabels[status]}
              </Badge>
            )}
          </Flex>
        </Stack>
      </Card>
    </li>
  )
}
