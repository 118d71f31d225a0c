import { Button, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import type { Status } from '@/model/status'
import { Explained, Message, reasonOf } from '../ui/parts'
import { Note, Section, Trouble } from './parts'
import { useFindings } from './use-findings'

/** What the command `doctor` finds. Above it are the outside services whose last call failed. */
export function Checks({ backups, disk, failures }: Status): ReactNode {
  const { data, error, isValidating, mutate } = useFindings(backups)
  const above = [disk, ...backups.destinations].flatMap(({ trouble }) => trouble?.advice ?? [])
  const others = data?.filter(({ advice }) => !above.includes(advice)) ?? []
  const wrong = [...failures, ...others.filter(({ broken }) => broken)]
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
