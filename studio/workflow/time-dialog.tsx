import { Stack, Text, TextInput } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import type { Publication } from '@/model/publishing/publication'
import type { Step } from '@/model/publishing/visibility'
import type { Request } from '@/model/publishing/workflow-requests'
import { FormDialog } from '../ui/form-dialog'
import { Labelled, Message } from '../ui/parts'
import { commit, preview } from './commit'
import { useWorkflow } from './records'
import { readWallTime, toWallTime, zoneName } from './site-time'
import { Steps, useAppearsAt } from './steps'

interface Props {
  title: string
  action: string
  publication: Publication
  requestAt: (at: string) => Request
  /** By default, nine o'clock tomorrow. */
  initial?: number
  isDisabled?: boolean
  onDone?: (at: string, steps: Step[]) => void
  onClose: () => void
  children?: ReactNode
}

const MINUTE_MILLISECONDS = 60_000
const DAY_MILLISECONDS = 24 * 3_600_000

function firstChoice(initial: number | undefined, timeZone: string): string {
  // The field takes whole minutes, and an earlier minute could break an embargo.
  return initial
    ? toWallTime(Math.ceil(initial / MINUTE_MILLISECONDS) * MINUTE_MILLISECONDS, timeZone)
    : toWallTime(Date.now() + DAY_MILLISECONDS, timeZone).replace(/T.*/, 'T09:00')
}

/** Asks for a time in the future, in the site's time zone, and shows all that follows from it. */
export function TimeDialog(props: Props): ReactNode {
  const { publication, requestAt, initial, isDisabled, onDone, children, ...dialog } = props
  const workflow = useWorkflow()
  const { client, timeZone, formatTime, isLoaded } = workflow
  const [edited, setEdited] = useState<string>()
  const typed = edited ?? firstChoice(initial, timeZone)
  const { at, problem: unreadable } = readWallTime(typed, timeZone)
  const request = at ? requestAt(at) : undefined
  const { steps = [], problem = unreadable } = request
    ? preview(publication, request, workflow)
    : {}
  const appearsAt = useAppearsAt(publication) ?? 0
  const isSooner = steps.some((step) => step.kind === 'appear' && step.at < appearsAt)
  const submit = async (): Promise<void> => {
    await commit(client, publication, request!, workflow)
    onDone?.(at!, steps)
  }
  return (
    <FormDialog
      {...dialog}
      isDisabled={!isLoaded || Boolean(problem) || isDisabled}
      onSubmit={submit}
    >
      <Stack gap={3}>
        <Labelled label={`When, in the site’s time zone (${zoneName(timeZone)})`}>
          <TextInput
            type="datetime-local"
            value={typed}
            readOnly={!isLoaded}
            customValidity={problem}
            onChange={({ currentTarget }) => setEdited(currentTarget.value)}
          />
        </Labelled>
        <Stack gap={3} role="status">
          {problem ? <Text size={1}>{problem}</Text> : <Steps steps={steps} of={publication} />}
          {!problem && isSooner && (
            <Message border tone="caution">
              Readers will see it sooner than planned. It is now hidden until{' '}
              {formatTime(appearsAt)}.
            </Message>
          )}
        </Stack>
      </Stack>
      {children}
    </FormDialog>
  )
}
