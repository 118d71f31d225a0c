import { DownloadIcon } from '@sanity/icons'
import { Box, Button, Flex, Heading, Select, Stack, Text } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import { counted } from '@/model/counted'
import { dayIn, knownTimeZone } from '@/model/locale/time-zone'
import { type StoredCounts } from '@/model/visits'
import { Chart } from '../inbox/chart'
import { saveFile } from '../inbox/download-button'
import { useInbox, useLive } from '../inbox/inbox-context'
import { Notice } from '../inbox/parts'
import type { Counted } from '../inbox/tally'
import { useLiveQuery, type LiveQuery } from '../live-query'
import { useMayOpenInbox } from '../people/use-role'
import { isEmbedded } from '../settings'
import { Placeholder, ToolPage } from '../ui/parts'
import { FIGURES, paramsFor, periodsOf, ranges, tablesAsCsv, tablesOf, type Table } from './figures'
import styles from './visitors.module.css'

const ROWS_SHOWN = 15

const SITE: LiveQuery = {
  query:
    '{"timeZone": *[_id == "settings"][0].timeZone, "isOff": *[_id == "privacyPage"][0].omitArrival}',
  perspective: 'published',
  types: ['settings', 'privacyPage'],
}

export function VisitorsTool(): ReactNode {
  const site = useLiveQuery<{ timeZone?: unknown; isOff?: boolean }>(SITE)
  if (!useMayOpenInbox())
    return <Placeholder>Only administrators and sales can see the visit counts.</Placeholder>
  return site && <Visitors timeZone={knownTimeZone(site.timeZone)} isOff={site.isOff === true} />
}

function Visitors({ timeZone, isOff }: { timeZone?: string; isOff: boolean }): ReactNode {
  const { settings } = useInbox()
  const [range, setRange] = useState<keyof typeof ranges>('month')
  const today = dayIn(timeZone)
  const periods = periodsOf(ranges[range], today)
  const { result, isCurrent, isFailing } = useLive<{ counts: StoredCounts[]; leads: Counted[] }>(
    FIGURES,
    paramsFor(periods),
  )
  const tables =
    result && isCurrent ? tablesOf(periods, result.counts, result.leads, timeZone) : undefined
  const download = (): void =>
    saveFile(
      new Blob([tablesAsCsv(Object.values(tables!))], { type: 'text/csv;charset=utf-8' }),
      `visitors-${today}.csv`,
    )
  return (
    <ToolPage>
      <Stack as="main" gap={5}>
        <Flex align="center" gap={3} wrap="wrap">
          <Box flex={1}>
            <Heading as="h2" size={3}>
              Visitors
            </Heading>
          </Box>
          <Box>
            <Select
              aria-label="Dates"
              value={range}
              onChange={({ currentTarget }) => setRange(currentTarget.value as typeof range)}
            >
              {Object.entries(ranges).map(([value, { title }]) => (
                <option key={value} value={value}>
                  {title}
                </option>
              ))}
            </Select>
          </Box>
          <Button
            mode="ghost"
            icon={DownloadIcon}
            text="Download CSV"
            disabled={!tables}
            onClick={download}
          />
        </Flex>
        {isOff && (
          <Notice>
            Counting is switched off. The switch is on the privacy notice, under Other pages.
          </Notice>
        )}
        {isFailing && <Notice>The counts cannot be read just now. Trying again…</Notice>}
        {tables ? (
          <>
            <OverTime {...tables.time} />
            {[tables.pages, tables.sources, tables.campaigns].map(
              (table) =>
                table.rows.length > 0 && <Chart key={table.title} {...table} rows={shown(table)} />,
            )}
            <Chart {...tables.steps} />
          </>
        ) : (
          <Text muted>Loading…</Text>
        )}
        <Text size={1} muted>
          Not counted: bots, pages fetched ahead, previews, personal links, browsers that have
          opened the Studio, and browsers that send Global Privacy Control or run no JavaScript.
          Colleagues with the same browser behind one IP address can be taken for one another. A
          lead is credited to the first page of its visit and to the last article read. The CSV has
          every row.
          {!isEmbedded(settings) && ' New visits appear within ten minutes.'}
        </Text>
      </Stack>
    </ToolPage>
  )
}

/** The largest rows, and every one that brought a lead. */
const shown = ({ rows }: Table): Table['rows'] =>
  rows.filter(({ figures: [, leads] }, at) => at < ROWS_SHOWN || leads)

function OverTime({ rows }: Table): ReactNode {
  const total = (column: number): number =>
    rows.reduce((sum, { figures }) => sum + figures[column]!, 0)
  const most = Math.max(1, ...rows.map(({ figures }) => figures[0]!))
  return (
    <Stack as="section" aria-label="Visits" gap={4}>
      <Text weight="medium">{`${counted(total(0), 'visit')}, ${counted(total(1), 'lead')}, ${total(2)} won`}</Text>
      <div className={styles.columns}>
        {rows.map(({ label, figures: [visits = 0, leads = 0] }) => {
          const words = `${label}: ${counted(visits, 'visit')}, ${counted(leads, 'lead')}`
          return (
            <div
              key={label}
              role="img"
              aria-label={words}
              title={words}
              style={{ height: `${(100 * visits) / most}%` }}
            />
          )
        })}
      </div>
      <Flex justify="space-between" aria-hidden>
        {[rows[0]?.label, `Highest: ${most.toLocaleString('en-US')}`, rows.at(-1)?.label].map(
          (label) => (
            <Text key={label} size={1} muted>
              {label}
            </Text>
          ),
        )}
      </Flex>
    </Stack>
  )
}
