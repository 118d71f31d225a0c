import { SearchIcon } from '@sanity/icons'
import { Box, Button, Card, Flex, Heading, Stack, TextInput } from '@sanity/ui'
import { useEffect, useState, type ReactNode } from 'react'
import { counted } from '@/model/counted'
import { statuses } from '@/model/lead'
import { DownloadButton } from './download-button'
import { EraseButton } from './erase-button'
import { useInbox, useLive } from './inbox-context'
import { LeadList } from './lead-list'
import { Disconnected, Notice } from './parts'
import { COUNTS_QUERY, folderLabels, type Counts, type Folder } from './queries'

const SEARCH_PAUSE_MILLISECONDS = 250

export function ListPane({ openId }: { openId?: string }): ReactNode {
  const { store } = useInbox()
  const { result: counts, isFailing } = useLive<Counts>(COUNTS_QUERY)
  const [folder, setFolder] = useState<Folder>('new')
  const [typed, setTyped] = useState('')
  const [search, setSearch] = useState('')

  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed), SEARCH_PAUSE_MILLISECONDS)
    return () => clearTimeout(timer)
  }, [typed])

  const type = (text: string): void => {
    // A new search covers every status, since the owner may not know the lead's.
    if (!typed) setFolder('all')
    setTyped(text)
  }

  const folderButton = (name: Folder): ReactNode => {
    const count = name !== 'all' && !search && counts?.[name]
    return (
      <Button
        key={name}
        mode="bleed"
        padding={2}
        text={count ? `${folderLabels[name]} ${count.toLocaleString('en-US')}` : folderLabels[name]}
        selected={name === folder}
        aria-pressed={name === folder}
        onClick={() => setFolder(name)}
      />
    )
  }

  return (
    <Flex direction="column" height="fill">
      <Card flex="none" padding={3} borderBottom>
        <Stack gap={3}>
          <Flex align="center" justify="space-between" paddingLeft={1}>
            <Heading as="h1" size={1}>
              Inbox
            </Heading>
            <DownloadButton />
          </Flex>
          <TextInput
            aria-label="Search the leads"
            placeholder="Search names, companies, messages and notes"
            icon={SearchIcon}
            fontSize={1}
            radius={2}
            value={typed}
            clearButton={Boolean(typed) && { 'aria-label': 'Clear the search' }}
            onClear={() => setTyped('')}
            onChange={({ currentTarget }) => type(currentTarget.value)}
          />
          <Flex role="group" aria-label="Show" gap={1} wrap="wrap">
            {[...statuses, 'all' as const].map(folderButton)}
            {folder === 'undelivered' && folderButton(folder)}
          </Flex>
          {isFailing && <Disconnected />}
          {counts && counts.undelivered > 0 && folder !== 'undelivered' && (
            <Notice
              action={
                <Button
                  mode="ghost"
                  padding={2}
                  text="Show"
                  onClick={() => setFolder('undelivered')}
                />
              }
            >
              Delivery has failed for {counted(counts.undelivered, 'lead')}.
            </Notice>
          )}
          {counts && counts.spam > 0 && folder === 'spam' && !search && (
            <Box>
              <EraseButton
                label="Erase all spam"
                subject={`${counted(counts.spam, 'lead')} marked as spam`}
                onErase={() => store.eraseSpam()}
              />
            </Box>
          )}
        </Stack>
      </Card>
      <LeadList key={folder} folder={folder} search={search} openId={openId} />
    </Flex>
  )
}
