import { Flex, Stack } from '@sanity/ui'
import type { ReactNode } from 'react'
import { counted } from '@/model/counted'
import { DownloadButton } from './download-button'
import { EraseButton } from './erase-button'
import { useInbox, useLive } from './inbox-context'
import { Row } from './lead-list'
import { Section } from './parts'
import { listQuery, selectPerson, type LeadSummary } from './queries'

const MOST_SHOWN = 50

interface Props {
  email: string
  openId: string
  onErased: () => void
}

/** All the leads with one email address, and what its owner may ask for. */
export function Person({ email, openId, onErased }: Props): ReactNode {
  const { store } = useInbox()
  const selection = selectPerson(email)
  const query = `{"count": count(${selection.query}), "leads": ${listQuery(selection, MOST_SHOWN)}}`
  const { result } = useLive<{ count: number; leads: LeadSummary[] }>(query, selection.params)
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
    </Section>
  )
}
