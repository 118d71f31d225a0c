import { Heading, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { counted } from '@/model/counted'
import { Expiry } from './expiry'
import { useLive } from './inbox-context'
import styles from './inbox.module.css'
import { Pane, Section } from './parts'
import { select, type Filters } from './queries'
import { byFirstPage, byMonth, bySource, tallyOf, type Counted, type Tally } from './tally'

const FIELDS = '{_createdAt, status, source {firstPage, referrer, utm {source}}}'

export function Overview({ filters }: { filters: Filters }): ReactNode {
  const { query, params } = select('all', filters)
  const { result: leads } = useLive<Counted[]>(
    `${query}[status != "spam" && kind != "questionnaire"]${FIELDS}`,
    params,
  )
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
          <Chart title="By month" rows={byMonth(leads)} />
          <Chart title="By source" rows={bySource(leads)} />
          <Chart title="By first page" rows={byFirstPage(leads)} />
        </>
      )}
      <Expiry />
    </Pane>
  )
}

/** A table with a bar in each row, so that a screen reader gets the same figures. */
function Chart({ title, rows }: { title: string; rows: Tally[] }): ReactNode {
  const most = Math.max(...rows.map(({ leads }) => leads))
  return (
    <Section title={title}>
      <table className={styles.chart}>
        <thead>
          <tr>
            <td />
            <td />
            <th scope="col">Leads</th>
            <th scope="col">Won</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, leads, won }, at) => (
            <tr key={at}>
              <th scope="row">
                <bdi>{label}</bdi>
              </th>
              <td>
                <svg aria-hidden>
                  <rect width={`${(100 * leads) / most}%`} height="100%" />
                  <rect width={`${(100 * won) / most}%`} height="100%" />
                </svg>
              </td>
              <td>{leads}</td>
              <td>{won}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  )
}
