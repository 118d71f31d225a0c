import { Flex, Stack } from '@sanity/ui'
import type { ReactNode } from 'react'
import { counted } from '@/model/counted'
import { DownloadButton } from './download-button'
import { EraseButton } from './erase-button'
import { useInbox, useLive } from './inbox-context'
import { Row } from './lead-list'
import { Section } from './parts'
import { listQuery, selectAliases, selectPerson, type LeadSummary } from './queries'
import type { Lead } from '@/model/leads/lead'
import { InviteButton } from './questionnaires/invite-button'

const MOST_SHOWN = 50

interface Props {
  lead: Lead
  openId: string
  onErased: () => void
}

/** All the leads with one email address, and what its owner may ask for. */
export function Person({ lead: open, openId, onErased }: Props): ReactNode {
  const { email } = open
  const { store } = useInbox()
  const selection = selectPerson(email)
  const query = `{"count": count(${selection.query}), "leads": ${listQuery(selection, MOST_SHOWN)}}`
  const { result } = useLive<{ count: number; leads: LeadSummary[] }>(query, selection.params)
  const aliases = selectAliases(email)
  const { result: others } = useLive<LeadSummary[]>(listQuery(aliases, MOST_SHOWN), aliases.params)
  if (!result) return null
  const { count, leads } = result
  return (
    <Section title={count > 1 ? `${count} leads from this person` : 'This person’s data'}>
      {count > 1 && (
        <Stack as="ul" gap={1}>
          {leads.map((lead) => (
            <Row key={lead._id} lead={lead} isOpen={lead._id === openId} showsStatus />
          ))}
        </Stack>
      )}
      <Flex gap={2} wrap="wrap">
        <InviteButton mode="ghost" text="Send them a questionnaire" person={open} />
        <DownloadButton
          mode="ghost"
          text="Download all their data"
          name={email.replace(/[^\w@.-]/g, '_')}
          format="json"
          selection={selection}
        />
        <EraseButton
          label="Erase all their data"
          subject={`${counted(count, 'lead')} from ${email}`}
          onErase={() => store.eraseAll(selection).then(onErased)}
        />
      </Flex>
      {others && others.length > 0 && (
        <Section title="The same mailbox, with another +tag">
          <Stack as="ul" gap={1}>
            {others.map((lead) => (
              <Row key={lead._id} lead={lead} isOpen={false} showsStatus />
            ))}
          </Stack>
          <Flex>
            <EraseButton
              label="Erase these too"
              subject={`${counted(others.length, 'lead')} from the same mailbox`}
              onErase={() => store.eraseAll(aliases)}
            />
          </Flex>
        </Section>
      )}
    </Section>
  )
}
