import { Button, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import useSWR from 'swr'
import type { Finding, Status } from '@/model/status'
import { usePeopleClient } from '../people/people-api'
import { Explained, Message, reasonOf } from '../ui/parts'
import { Note, Section, Trouble } from './parts'

/** What the command `doctor` finds. The checks run again when a backup has ended. */
export function Checks({ backups, disk }: Status): ReactNode {
  const client = usePeopleClient()
  const { data, error, isValidating, mutate } = useSWR(
    ['/status/findings', backups.destinations],
    ([uri]) => client.request<Finding[]>({ uri, timeout: 0 }),
    // The checks read every upload and sign in to the mail server, so they run only when asked for.
    { revalidateOnFocus: false, shouldRetryOnError: false, keepPreviousData: true },
  )
  const above = [disk, ...backups.destinations].flatMap(({ trouble }) => trouble?.advice ?? [])
  const others = data?.filter(({ advice }) => !above.includes(advice)) ?? []
  const wrong = others.filter(({ broken }) => broken)
  const toDo = others.filter(({ broken }) => !broken)
  const allClear = toDo.length > 0 ? 'Nothing is broken.' : 'All is well.'

  return (
    <Section
      title="Checks"
      action={
        <Button
          mode="ghost"
          text={isValidating ? 'Checking…' : 'Check again'}
          aria-disabled={isValidating}
          onClick={() => isValidating || mutate()}
        />
      }
    >
      {Boolean(error) && (
        <Message role="alert" tone="critical">
          The checks could not be run. {reasonOf(error)}
        </Message>
      )}
      {!data && !error && <Note>Checking the settings, the store and every upload…</Note>}
      {data && wrong.length === 0 && (
        <Message role="status" tone="positive">
          {above.length > 0 ? 'Nothing else is broken.' : allClear}
        </Message>
      )}
      {wrong.map((finding, at) => (
        <Trouble key={at} {...finding} />
      ))}
      {toDo.length > 0 && (
        <Stack gap={4} marginTop={2}>
          <Text as="h3" size={2} weight="semibold">
            To do
          </Text>
          <Stack as="ul" gap={5}>
            {toDo.map(({ problem, advice }, at) => (
              <li key={at}>
                <Explained title={problem}>{advice}</Explained>
              </li>
            ))}
          </Stack>
        </Stack>
      )}
    </Section>
  )
}
