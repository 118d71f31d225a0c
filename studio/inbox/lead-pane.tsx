import { EnvelopeIcon } from '@sanity/icons'
import { Box, Button, Flex, Heading, Stack, Text } from '@sanity/ui'
import { useEffect, useRef, type ReactNode } from 'react'
import { useRouter } from 'sanity/router'
import { kindLabels, statuses, statusLabels, type Lead } from '@/model/leads/lead'
import { Deliveries } from './deliveries'
import { EraseButton } from './erase-button'
import { useInbox, useLive } from './inbox-context'
import { LeadContent } from './lead-content'
import { NoteField } from './note-field'
import { Disconnected, Pane, Typed } from './parts'
import { Person } from './person'
import { Placeholder } from '../ui/parts'
import { LEAD_QUERY } from './queries'
import { replyHref } from './reply'
import { fullTime } from '../ui/times'
import { useAction } from '../ui/use-action'

export function LeadPane({ id }: { id: string }): ReactNode {
  const { store } = useInbox()
  const router = useRouter()
  const { result: lead, isCurrent, isFailing } = useLive<Lead | null>(LEAD_QUERY, { id })
  // Erasing can take seconds, by which time another lead may be open.
  const isOpen = useRef(false)
  useEffect(() => {
    isOpen.current = true
    return () => void (isOpen.current = false)
  }, [])
  const close = (): void => {
    if (isOpen.current) router.navigate({})
  }

  return (
    <Pane>
      {isFailing && <Disconnected />}
      {lead ? (
        <Stack as="article" aria-label="Lead" gap={5}>
          <LeadHeader lead={lead} />
          <LeadContent lead={lead} />
          <NoteField lead={lead} />
          <Deliveries lead={lead} />
          <Box>
            <EraseButton
              label="Erase this lead"
              subject={`the lead from ${lead.name}`}
              onErase={() => store.erase([id]).then(close)}
            />
          </Box>
          {typeof lead.email === 'string' && lead.email && (
            <Person lead={lead} openId={id} onErased={close} />
          )}
        </Stack>
      ) : (
        <Placeholder>
          {isCurrent ? 'This lead is not here. It may have been erased.' : 'Loading…'}
        </Placeholder>
      )}
    </Pane>
  )
}

function LeadHeader({ lead }: { lead: Lead }): ReactNode {
  const { store } = useInbox()
  const [run] = useAction('The status could not be changed')
  return (
    <Stack gap={4}>
      <Heading as="h2" size={3}>
        <Typed>{String(lead.name || 'No name')}</Typed>
      </Heading>
      <Text size={1} muted>
        {kindLabels[lead.kind] ?? 'Lead'},{' '}
        {lead.questionnaire && !lead.isUninvited ? 'invited' : 'received'}{' '}
        {fullTime(lead._createdAt)}
      </Text>
      <Flex align="center" justify="space-between" gap={3} wrap="wrap" marginTop={2}>
        <Button
          as="a"
          href={replyHref(lead)}
          target="_blank"
          rel="noreferrer"
          tone="primary"
          icon={EnvelopeIcon}
          text="Reply by mail"
        />
        <Flex role="group" aria-label="Status" gap={1} wrap="wrap">
          {statuses.map((status) => (
            <Button
              key={status}
              mode={status === lead.status ? 'default' : 'ghost'}
              text={statusLabels[status]}
              aria-pressed={status === lead.status}
              onClick={() => run(() => store.setStatus(lead._id, status))}
            />
          ))}
        </Flex>
      </Flex>
    </Stack>
  )
}
