import type { Mutation } from '@sanity/client'
import { Box, Button, Card, Checkbox, Flex, Stack, Text, useToast } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import { useClient } from 'sanity'
import { counted } from '@/model/counted'
import { CLIENT_OPTIONS } from '@/model/sanity'
import {
  ALWAYS_KEPT,
  removalOf,
  starterGroups,
  starterItems,
  starterQuery,
  type StarterItem,
  type StarterQueryResult,
} from '@/seed/removal'
import { useLiveQuery, type LiveQuery } from '../../live-query'
import { useMayPublish } from '../../people/use-role'
import { FormDialog } from '../../ui/form-dialog'
import { Explained } from '../../ui/parts'

const allGroups = Object.keys(starterGroups)
const query: LiveQuery = { query: starterQuery, perspective: 'raw', types: [...allGroups, 'page'] }

/** Shown while there is starter content to remove, to those who may publish. */
export function RemoveStarter(): ReactNode {
  const result = useLiveQuery<StarterQueryResult>(query)
  const [isOpen, setOpen] = useState(false)
  const mayRemove = useMayPublish()
  if (!result || !mayRemove || starterItems(result).every(({ kept }) => kept)) return null
  return (
    <Card padding={3} radius={2} border>
      <Stack gap={4}>
        <Explained title="Start with an empty site">
          Remove the starter articles, services and other examples that nobody has edited.
        </Explained>
        <Button mode="ghost" text="Remove starter content…" onClick={() => setOpen(true)} />
      </Stack>
      {isOpen && <Choice result={result} onClose={() => setOpen(false)} />}
    </Card>
  )
}

function Choice({
  result,
  onClose,
}: {
  result: StarterQueryResult
  onClose: () => void
}): ReactNode {
  const client = useClient(CLIENT_OPTIONS)
  const toast = useToast()
  const [groups, setGroups] = useState(allGroups)
  const chosen = starterItems(result, groups)
  const leaving = chosen.filter(({ kept }) => !kept)
  const present = new Set<string>(starterItems(result).map(({ group }) => group))
  const count = counted(leaving.length, 'item')

  const remove = async (): Promise<void> => {
    await client.mutate(removalOf(leaving) as Mutation[])
    toast.push({ status: 'success', title: `Removed ${count}` })
  }
  const toggle = (name: string): void =>
    setGroups(groups.includes(name) ? groups.filter((each) => each !== name) : [...groups, name])

  return (
    <FormDialog
      title="Remove the starter content?"
      action={`Remove ${count}`}
      isDestructive
      isDisabled={leaving.length === 0}
      onSubmit={remove}
      onClose={onClose}
    >
      <Text size={1}>What is ticked leaves the site at once. {ALWAYS_KEPT}</Text>
      {Object.entries(starterGroups)
        .filter(([name]) => present.has(name))
        .map(([name, heading]) => (
          <Stack key={name} gap={3}>
            <Flex as="label" align="center" gap={3}>
              <Checkbox checked={groups.includes(name)} onChange={() => toggle(name)} />
              <Text size={1} weight="semibold">
                {heading}
              </Text>
            </Flex>
            <Titles items={chosen.filter(({ group }) => group === name)} />
          </Stack>
        ))}
    </FormDialog>
  )
}

function Titles({ items }: { items: StarterItem[] }): ReactNode {
  const leaving = items.flatMap(({ title, kept }) => (kept ? [] : title))
  const lines = [
    ...(leaving.length > 0 ? [leaving.join(' • ')] : []),
    ...items.flatMap(({ title, kept }) => (kept ? `“${title}” stays, as ${kept}.` : [])),
  ]
  return lines.map((line) => (
    <Box key={line} paddingLeft={5}>
      <Text size={1} muted>
        {line}
      </Text>
    </Box>
  ))
}
