import { Box, Card, Flex } from '@sanity/ui'
import { useEffect, useState, type ReactNode } from 'react'
import { useRouterState } from 'sanity/router'
import { useMayOpenInbox } from '../people/use-role'
import { useInbox } from './inbox-context'
import styles from './inbox.module.css'
import { LeadPane } from './lead-pane'
import { ListPane, OVERVIEW } from './list-pane'
import { Overview } from './overview'
import { Notice } from './parts'
import { NO_FILTERS, type Filters } from './queries'
import { Placeholder } from '../ui/parts'
import { tabItem } from '@/platform/tab-storage'

export function InboxTool(): ReactNode {
  if (useMayOpenInbox()) return <Inbox />
  return (
    <Placeholder>
      Only administrators and sales can open the inbox. Ask one of them about this lead.
    </Placeholder>
  )
}

const stored = tabItem('inbox-filters')

/** The filters outlast a reload. */
const storedFilters = (): Filters => ({
  ...NO_FILTERS,
  ...JSON.parse(stored.read() ?? '{}'),
})

/** The list beside the open lead or the overview; on a phone, one or the other. */
function Inbox(): ReactNode {
  const { leadId } = useRouterState() as { leadId?: string }
  const [filters, setFilters] = useState(storedFilters)
  useEffect(() => stored.write(filters), [filters])
  const isAnyoneTold = Object.values(useInbox().settings.notifies).some(Boolean)
  return (
    <Flex as="main" direction="column" height="fill">
      {!isAnyoneTold && (
        <Box padding={2} flex="none">
          <Notice>
            <strong>Nobody is being told of new leads.</strong> They are safe here. To get them by
            mail, set SMTP_URL and MAIL_TO and restart the site.
          </Notice>
        </Box>
      )}
      <div className={styles.panes} data-showing={leadId ? 'lead' : 'list'}>
        <Card as="section" aria-label="Leads" className={styles.list} borderRight>
          <ListPane openId={leadId} filters={filters} onFilter={setFilters} />
        </Card>
        <Card className={styles.lead}>
          {leadId && leadId !== OVERVIEW ? (
            <LeadPane key={leadId} id={leadId} />
          ) : (
            <Overview filters={filters} />
          )}
        </Card>
      </div>
    </Flex>
  )
}
