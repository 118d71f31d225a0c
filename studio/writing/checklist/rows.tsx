import { ChevronRightIcon } from '@sanity/icons'
import { Box, Button, Card, Flex, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { useClient } from 'sanity'
import { usePaneRouter } from 'sanity/structure'
import type { Placeholder } from '@/model/checklist/placeholders'
import { CLIENT_OPTIONS } from '@/model/sanity'
import type { Finding } from '@/model/status'
import { CONFIRMATIONS } from '@/seed/claims'
import { useMayPublish } from '../../people/use-role'
import { Explained } from '../../ui/parts'
import { useAction } from '../../ui/use-action'

export interface Task extends Finding, Partial<Omit<Placeholder, keyof Finding>> {
  /** With it, the task can be ticked off by hand. */
  key?: string
  confirmation?: string
  /** Shown under the task. */
  action?: ReactNode
}

export function Section({ title, tasks }: { title: string; tasks: Task[] }): ReactNode {
  if (tasks.length === 0) return null
  return (
    <section aria-label={title}>
      <Box padding={3}>
        <Text as="h2" size={1} weight="semibold" muted>
          {title}
        </Text>
      </Box>
      <Stack as="ul" gap={1}>
        {tasks.map((task) => (
          <li key={`${task.documentId} ${task.field} ${task.problem}`}>
            <Row task={task} />
            {task.key && <Confirm task={task} />}
            {task.action && (
              <Box paddingX={3} paddingBottom={3}>
                {task.action}
              </Box>
            )}
          </li>
        ))}
      </Stack>
    </section>
  )
}

/** A task in a document opens its field beside the list, so that the list stays in view. */
function Row({ task }: { task: Task }): ReactNode {
  const { ChildLink } = usePaneRouter()
  const { documentId, documentType, field, problem, advice } = task
  const text = <Explained title={problem}>{advice}</Explained>
  if (!documentId || !documentType) return <Box padding={3}>{text}</Box>
  return (
    <Card
      as={ChildLink}
      data-as="a"
      childId={documentId}
      childParameters={{ type: documentType, ...(field && { path: field }) }}
      padding={3}
      radius={2}
    >
      <Flex align="center" gap={3}>
        {text}
        <Text size={1} muted>
          <ChevronRightIcon />
        </Text>
      </Flex>
    </Card>
  )
}

function Confirm({ task }: { task: Task }): ReactNode {
  const client = useClient(CLIENT_OPTIONS)
  const [run, isBusy] = useAction('That could not be saved')
  if (!useMayPublish()) return null
  const text = task.confirmation ?? (task.documentId ? 'This is true of us' : 'This is done')
  const confirm = (): Promise<unknown> =>
    client
      .transaction()
      .createIfNotExists({ ...CONFIRMATIONS, confirmed: [] })
      .patch(CONFIRMATIONS._id, (patch) => patch.append('confirmed', [task.key]))
      .commit()
  return (
    <Box paddingX={3} paddingBottom={3}>
      <Button
        mode="ghost"
        padding={2}
        text={text}
        aria-label={`${text}: ${task.problem}`}
        disabled={isBusy}
        // The second click of a double click could land on the next task's button.
        onClick={({ detail: clicks }) => clicks > 1 || run(confirm)}
      />
    </Box>
  )
}
