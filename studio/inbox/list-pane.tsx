import { BarChartIcon, FilterIcon, SearchIcon } from '@sanity/icons'
import { Box, Button, Card, Flex, Heading, Stack, TextInput } from '@sanity/ui'
import { useEffect, useState, type ReactNode } from 'react'
import { useRouter } from 'sanity/router'
import { counted } from '@/model/counted'
import { statuses } from '@/model/leads/lead'
import { DownloadButton } from './download-button'
import { EraseButton } from './erase-button'
import { FilterFields } from './filter-fields'
import { HeldMail } from './held-mail'
import { useInbox, useLive } from './inbox-context'
import { LeadList } from './lead-list'
import { Disconnected, Notice } from './parts'
import {
  folderLabels,
  NO_FILTERS,
  searchPatterns,
  select,
  selectCounts,
  type Counts,
  type Filters,
  type Folder,
} from './queries'
import { InviteButton } from './questionnaires/invite-button'

const SEARCH_PAUSE_MILLISECONDS = 250

/**
 * Stands in the URL in place of a lead's id, which always has a dot. On a phone, the overview shows
 * only at this URL.
 */
export const OVERVIEW = 'overview'

interface Props {
  openId?: string
  filters: Filters
  onFilter: (filters: Filters) => void
}

export function ListPane({ openId, filters, onFilter }: Props): ReactNode {
  const router = useRouter()
  const [showsFilters, setShowsFilters] = useState(false)
  const filterCount = Object.values(filters).filter(Boolean).length
  const counting = selectCounts(filters)
  const { store } = useInbox()
  const { result: counts, isFailing } = useLive<Counts>(counting.query, counting.params)
  const [folder, setFolder] = useState<Folder>('new')
  const [typed, setTyped] = useState('')
  const [search, setSearch] = useState('')

  const selection = select(folder, filters, search)
  const isSearch = searchPatterns(search).length > 0

  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed), SEARCH_PAUSE_MILLISECONDS)
    return () => clearTimeout(timer)
  }, [typed])

  const type = (text: string): void => {
    // A new search covers every status, since the owner may not know the lead's.
    if (!typed) setFolder('all')
    setTyped(text)
  }

  // The warning counts every failing delivery, so nothing may narrow the list that it leads to.
  const showUndelivered = (): void => {
    onFilter(NO_FILTERS)
    setTyped('')
    setFolder('undelivered')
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
            <Flex gap={1}>
              <Button
                mode="bleed"
                padding={2}
                icon={BarChartIcon}
                text="Overview"
                onClick={() => router.navigate({ leadId: OVERVIEW })}
              />
              <DownloadButton
                mode="bleed"
                padding={2}
                text="Download this list"
                name="leads"
                format="csv"
                selection={selection}
              />
            </Flex>
          </Flex>
          <Flex gap={2}>
            <Box flex={1}>
              <TextInput
                aria-label="Search the leads"
                placeholder="Search the leads"
                icon={SearchIcon}
                fontSize={1}
                radius={2}
                value={typed}
                clearButton={Boolean(typed) && { 'aria-label': 'Clear the search' }}
                onClear={() => setTyped('')}
                onChange={({ currentTarget }) => type(currentTarget.value)}
              />
            </Box>
            <Button
              mode="ghost"
              icon={FilterIcon}
              text={filterCount > 0 ? `Filters ${filterCount}` : 'Filters'}
              tone={filterCount > 0 ? 'primary' : 'default'}
              aria-expanded={showsFilters}
              onClick={() => setShowsFilters(!showsFilters)}
            />
          </Flex>
          {showsFilters && <FilterFields filters={filters} onChange={onFilter} />}
          <Flex role="group" aria-label="Show" gap={1} wrap="wrap">
            {[...statuses, 'all' as const].map(folderButton)}
            {folder === 'undelivered' && folderButton(folder)}
          </Flex>
          <Box>
            <InviteButton mode="ghost" padding={2} text="Send a questionnaire" />
          </Box>
          {isFailing && <Disconnected />}
          {counts && counts.undelivered > 0 && folder !== 'undelivered' && (
            <Notice
              action={<Button mode="ghost" padding={2} text="Show" onClick={showUndelivered} />}
            >
              {counts.paused > 0
                ? `Mail is held after a restore for ${counted(counts.paused, 'lead')}.`
                : `Delivery has failed for ${counted(counts.undelivered, 'lead')}.`}
            </Notice>
          )}
          {counts && counts.paused > 0 && folder === 'undelivered' && <HeldMail />}
          {counts && counts.spam > 0 && folder === 'spam' && !search && filterCount === 0 && (
            <Box>
              <EraseButton
                label="Erase all spam"
                subject={`${counted(counts.spam, 'lead')} marked as spam`}
                onErase={() => store.eraseAll(selection)}
              />
            </Box>
          )}
        </Stack>
      </Card>
      <LeadList
        key={folder}
        folder={folder}
        selection={selection}
        narrowedBy={isSearch ? 'this search' : filterCount > 0 ? 'these filters' : undefined}
        openId={openId}
      />
    </Flex>
  )
}
