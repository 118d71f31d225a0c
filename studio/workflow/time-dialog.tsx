import { Stack, Text, TextInput } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import { FormDialog } from '../ui/form-dialog'
import { Labelled } from '../ui/parts'
import { useWorkflow } from './records'
import { formatSiteTime, readWallTime, toWallTime } from './site-time'

interface Props {
  title: string
  action: string
  /** By default, nine o'clock tomorrow. */
  initial?: string
  isDisabled?: boolean
  onSubmit: (at: string) => Promise<unknown>
  onClose: () => void
  children?: ReactNode
}

const DAY_MILLISECONDS = 24 * 3_600_000

/** Asks for a time in the future, in the site's time zone. */
export function TimeDialog({
  initial,
  isDisabled,
  onSubmit,
  children,
  ...dialog
}: Props): ReactNode {
  const { timeZone } = useWorkflow()
  const [typed, setTyped] = useState(() =>
    initial
      ? toWallTime(initial, timeZone)
      : toWallTime(Date.now() + DAY_MILLISECONDS, timeZone).replace(/T.*/, 'T09:00'),
  )
  const { at, problem } = readWallTime(typed, timeZone)
  return (
    <FormDialog {...dialog} isDisabled={!at || isDisabled} onSubmit={() => onSubmit(at!)}>
      <Stack gap={3}>
        <Labelled label={`When, in the site’s time zone (${timeZone.replaceAll('_', ' ')})`}>
          <TextInput
            type="datetime-local"
            value={typed}
            customValidity={problem}
            onChange={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </Labelled>
        <Text size={1} muted role="status">
          {at ? formatSiteTime(at, timeZone) : problem}
        </Text>
      </Stack>
      {children}
    </FormDialog>
  )
}
