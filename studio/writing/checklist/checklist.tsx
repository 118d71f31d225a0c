import { CheckmarkCircleIcon } from '@sanity/icons'
import { Flex, Spinner, Stack } from '@sanity/ui'
import type { ReactNode } from 'react'
import {
  faultQuery,
  faultTypes,
  findFaults,
  type FaultQueryResult,
} from '@/model/checklist/content-faults'
import { counted } from '@/model/counted'
import { EXPIRY_ID, NO_EXPIRY_CHOSEN } from '@/model/leads/lead'
import {
  findPlaceholders,
  findSetupGaps,
  placeholderQuery,
  placeholderTypes,
  type PlaceholderQueryResult,
} from '@/model/checklist/placeholders'
import { claimsQuery, claimTypes, findClaims, type ClaimsQueryResult } from '@/seed/claims'
import { ExpiryButton } from '../../inbox/expiry'
import { useLive } from '../../inbox/inbox-context'
import { useLiveQuery, type LiveQuery } from '../../live-query'
import { useIsAdministrator } from '../../people/use-role'
import { isEmbedded, type StudioSettings } from '../../settings'
import { useFindings } from '../../status/use-findings'
import { useStatus } from '../../status/use-status'
import { Message, reasonOf } from '../../ui/parts'
import { titleOf } from '../titles'
import { RemoveStarter } from './remove-starter'
import { Section, type Task } from './rows'

const published = (query: string, types: string[]): LiveQuery => ({
  query,
  types,
  perspective: 'published',
})

const queries = {
  placeholders: published(placeholderQuery, placeholderTypes),
  claims: published(claimsQuery, claimTypes),
  faults: published(faultQuery, faultTypes),
}

/** What the site can neither do nor check on hosted Sanity. */
const hostedTasks: Task[] = [
  {
    key: 'hosted.backups',
    problem: 'The site does not back up a hosted store',
    advice: 'Run the commands “export” and “leads export” on a schedule of your own.',
  },
  {
    key: 'hosted.access',
    problem:
      'On hosted Sanity, a public dataset shows scheduled articles, and members can read leads',
    advice: 'Make both datasets private, and invite only people who may read the leads.',
  },
]

interface Props {
  settings: StudioSettings
}

/**
 * Only an administrator sees the tasks about backups and leads, so nobody else is told that the
 * site is ready.
 */
export function Checklist({ settings }: Props): ReactNode {
  const isAdministrator = useIsAdministrator()
  if (isAdministrator && isEmbedded(settings)) return <WithServerChecks settings={settings} />
  const server = findSetupGaps(settings)
  if (isAdministrator)
    return <WithExpiry settings={settings} server={[...server, ...hostedTasks]} />
  const unknown = 'An administrator also sees what is left to do about backups and leads.'
  return <Tasks settings={settings} server={server} unknown={unknown} />
}

function WithServerChecks({ settings }: Props): ReactNode {
  const status = useStatus()
  const findings = useFindings(status.data?.backups)
  const error = status.error ?? findings.error
  // The findings about a document are listed from live queries instead.
  const checked = findings.data?.filter(({ documentId }) => !documentId)
  const server = [...(status.data?.failures ?? []), ...(checked ?? findSetupGaps(settings))]
  const waiting = checked ? undefined : 'Checking the server…'
  const unknown = error ? `The server could not be checked. ${reasonOf(error)}` : waiting
  return <WithExpiry {...{ settings, server, unknown }} />
}

interface TasksProps extends Props {
  server: Task[]
  leads?: Task[]
  /** Why the list may be incomplete. */
  unknown?: string
}

function WithExpiry({ unknown, ...props }: TasksProps): ReactNode {
  const { result, isCurrent } = useLive<number>(`count(*[_id == "${EXPIRY_ID}"])`)
  const leads = result === 0 ? [{ ...NO_EXPIRY_CHOSEN, action: <ExpiryButton /> }] : []
  const waiting = isCurrent ? undefined : 'Checking the leads…'
  return <Tasks {...props} leads={leads} unknown={unknown ?? waiting} />
}

function Tasks({ settings, server, leads = [], unknown }: TasksProps): ReactNode {
  const placeholders = useLiveQuery<PlaceholderQueryResult>(queries.placeholders)
  const claims = useLiveQuery<ClaimsQueryResult>(queries.claims)
  const documents = useLiveQuery<FaultQueryResult>(queries.faults)
  if (!placeholders || !claims || !documents) {
    return (
      <Flex justify="center" padding={5}>
        <Spinner muted />
      </Flex>
    )
  }
  const sections: Record<string, Task[]> = {
    'Here in the Studio': [...findPlaceholders(placeholders), ...leads],
    'What the starter says about you': findClaims(claims),
    'Links and pictures': findFaults(documents, { siteUrl: settings.siteUrl, titleOf }),
    'For whoever runs the server': server.filter(
      ({ key }) => !key || !claims.confirmed?.includes(key),
    ),
  }
  const count = Object.values(sections).flat().length
  return (
    <Stack padding={3} gap={4} data-testid="checklist">
      <Message tone={count || unknown ? 'caution' : 'positive'} role="status">
        {count > 0 &&
          `${counted(count, 'thing')} to do before launch. An item leaves this list when you publish its change. `}
        {count === 0 && unknown && 'The content is ready. '}
        {unknown}
        {count === 0 && !unknown && (
          <>
            <CheckmarkCircleIcon /> &nbsp;Nothing is left to do. The site is ready for visitors.
          </>
        )}
      </Message>
      <RemoveStarter />
      {Object.entries(sections).map(([title, tasks]) => (
        <Section key={title} title={title} tasks={tasks} />
      ))}
    </Stack>
  )
}
