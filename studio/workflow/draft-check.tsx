// What an editor sees before approving a draft: what is wrong with it, and what differs.
import { Button, Card, Stack, Text } from '@sanity/ui'
import { useMemo, useState, type ReactNode } from 'react'
import { useClient, useSchema, type ObjectSchemaType, type SanityDocument } from 'sanity'
import { styled } from 'styled-components'
import useSWR from 'swr'
import {
  findFaults,
  linkTargetQuery,
  type FaultQueryResult,
} from '@/model/checklist/content-faults'
import type { Placeholder } from '@/model/checklist/placeholders'
import { CLIENT_OPTIONS } from '@/model/sanity'
import { contentOf } from '@/model/publishing/workflow'
import { Explained, Message } from '../ui/parts'
import { titleOf } from '../writing/titles'
import { differencesOf, isStoredTime } from './differences'
import { useWorkflow, type Versions } from './records'

/** Undefined while it is being checked. */
export function useFaults({ id, draft }: Versions): Placeholder[] | undefined {
  const client = useClient(CLIENT_OPTIONS)
  const { data } = useSWR(draft && ['link-targets', id], () =>
    client.fetch<FaultQueryResult>(linkTargetQuery, {}, { perspective: 'published' }),
  )
  return useMemo(() => {
    if (!draft) return []
    const options = { siteUrl: location.origin, titleOf, draft: { ...draft, _id: id } }
    const faults = findFaults(data ?? [], options)
    // A draft without links need not wait for the site's URLs.
    return data || faults.length === 0 ? faults : undefined
  }, [data, draft, id])
}

interface Seen {
  /** The draft as it was when the editor began to look at it. */
  draft: SanityDocument
  isStale: boolean
  check: ReactNode
}

/** Takes a snapshot of the draft, so that what someone types meanwhile is not approved unseen. */
export function useDraftCheck(versions: Versions): Seen {
  const [draft, setDraft] = useState(versions.draft!)
  const latest = versions.draft ?? draft
  const isStale = differencesOf(draft, latest, String).length > 0
  const check = (
    <>
      {isStale && (
        <Card padding={3} radius={2} border tone="caution" role="alert">
          <Stack gap={3}>
            <Text size={1}>The draft has changed since you opened this.</Text>
            <Button mode="ghost" text="Show the latest" onClick={() => setDraft(latest)} />
          </Stack>
        </Card>
      )}
      <Faults {...versions} draft={draft} />
      <Differences {...versions} draft={draft} />
    </>
  )
  return { draft, isStale, check }
}

function Faults(versions: Versions): ReactNode {
  const faults = useFaults(versions)
  if (!faults?.length) {
    return (
      <Message tone={faults ? 'positive' : 'transparent'}>
        {faults
          ? 'No broken link within the site, and every picture has a description.'
          : 'Checking links…'}
      </Message>
    )
  }
  return (
    <Card padding={3} radius={2} border tone="caution">
      <Stack as="ul" gap={4}>
        {faults.map(({ field, problem, advice }) => (
          <li key={field}>
            <Explained title={problem}>{advice}</Explained>
          </li>
        ))}
      </Stack>
    </Card>
  )
}

const Lines = styled.div`
  font-size: 0.875rem;
  line-height: 1.5;
  white-space: pre-wrap;
  overflow-wrap: anywhere;

  p {
    margin: 0 0 0.5em;
  }

  ins {
    background: var(--card-badge-positive-bg-color);
    color: var(--card-badge-positive-fg-color);
  }

  del {
    margin-right: 0.25em;
    background: var(--card-badge-critical-bg-color);
    color: var(--card-badge-critical-fg-color);
  }
`

function Differences({ type, draft, published }: Versions): ReactNode {
  const client = useClient(CLIENT_OPTIONS)
  const { formatTime } = useWorkflow()
  const { fields = [] } = (useSchema().get(type) ?? {}) as Partial<ObjectSchemaType>
  const json = JSON.stringify([contentOf(draft!), published])
  const ids = [...new Set(Array.from(json.matchAll(/"_ref":"([^"]+)"/g), ([, id]) => id))]
  const { data: named } = useSWR(['names', ...ids], () =>
    client.fetch<SanityDocument[]>(
      '*[_id in $ids] { _id, _type, title, "name": coalesce(name, originalFilename) }',
      { ids },
      { perspective: 'drafts' },
    ),
  )
  const nameOf = (id: string): string => {
    if (isStoredTime(id)) return formatTime(id)
    const found = named?.find(({ _id }) => _id === id)
    if (!found) return id
    const title = `“${titleOf(found)}”`
    // Two uploads can have the same name, and a swap of them must still show.
    const hasNamesake = named!.some((each) => each !== found && titleOf(each) === titleOf(found))
    return hasNamesake ? `${title} (${id.slice(0, 14)})` : title
  }
  const differences = differencesOf(published, draft!, nameOf)
  return (
    <Stack as="section" aria-label="Differences" gap={4}>
      <Text size={1} muted>
        {!published
          ? 'It is not on the site yet, so all of it is new.'
          : differences.length > 0
            ? 'Compared with the live version: underlined is new, and struck out goes.'
            : 'It says the same as the live version.'}
      </Text>
      {differences.map(({ field, lines }) => (
        <Stack key={field} gap={3}>
          <Text as="h2" size={1} weight="semibold">
            {fields.find(({ name }) => name === field)?.type.title ?? field}
          </Text>
          <Lines>
            {lines.map((pieces, line) => (
              <p key={line}>
                {pieces.map(({ value, added, removed }, at) => {
                  const Tag = published && added ? 'ins' : removed ? 'del' : 'span'
                  return <Tag key={at}>{value}</Tag>
                })}
              </p>
            ))}
          </Lines>
        </Stack>
      ))}
    </Stack>
  )
}
