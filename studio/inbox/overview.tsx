import { Heading, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { counted } from '@/model/counted'
import { Expiry } from './expiry'
import { useLive } from './inbox-context'
import { Chart } from './chart'
import { Pane } from './parts'
import { select, type Filters } from './queries'
import {
  byFirstPage,
  byMonth,
  bySource,
  tallyOf,
  withoutUpdatedReports,
  type Counted,
  type Tally,
} from './tally'

const FIELDS = '{_createdAt, kind, email, status, source {firstPage, referrer, utm {source}}}'

export function Overview({ filters }: { filters: Filters }): ReactNode {
  const { query, params } = select('all', filters)
  const { result } = useLive<Counted[]>(
    `${query}[status != "spam" && kind != "questionnaire"]${FIELDS}`,
    params,
  )
  const leads = result && withoutUpdatedReports(result)
  const { won } = tallyOf('', leads ?? [])
  const isFiltered = Object.values(filters).some(Boolean)
  return (
    <Pane>
      <Stack gap={4}>
        <Heading as="h2" size={3}>
          Overview
        </Heading>
        <Text size={1} muted>
          {leads
            ? `${counted(leads.length, 'lead')}${isFiltered ? ' within the filters' : ''}, not counting spam. ${won.toLocaleString('en-US')} won.`
            : 'Loading…'}
        </Text>
      </Stack>
      {leads && leads.length > 0 && (
        <>
          <LeadChart title="By month" rows={byMonth(leads)} />
          <LeadChart title="By source" rows={bySource(leads)} />
          <LeadChart title="By first page" rows={byFirstPage(leads)} />
        </>
      )}
      <Expiry />
    </Pane>
  )
}

function LeadChart({ title, rows }: { title: string; rows: Tally[] }): ReactNode {
  const shown = rows.map(({ label, leads, won }) => ({ label, figures: [leads, won] }))
  return <Chart title={title} columns={['Leads', 'Won']} rows={shown} />
}
