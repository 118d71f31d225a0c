import { Button, Stack, Text } from '@sanity/ui'
import prettyBytes from 'pretty-bytes'
import { useState, type ReactNode } from 'react'
import { RETENTION, type DestinationStatus, type Status } from '@/model/status'
import { usePeopleClient } from '../people/people-api'
import { FormDialog } from '../ui/form-dialog'
import { fullTime } from '../ui/times'
import { useAction } from '../ui/use-action'
import { Note, Section, Trouble } from './parts'
import { useStatus } from './use-status'

const titles = { folder: 'On the server', bucket: 'Off-site, encrypted' }

export function Backups({ destinations, isRunning, nextAt }: Status['backups']): ReactNode {
  const client = usePeopleClient()
  const { mutate } = useStatus()
  const [run, isAsking] = useAction('The backup could not be started')
  const [isConfirming, setConfirming] = useState(false)
  const start = (force = false): Promise<unknown> =>
    mutate(client.request<Status>({ method: 'POST', uri: `/status/backup?force=${force}` }), {
      revalidate: false,
    })
  const isBusy = isRunning || isAsking
  const held = destinations.find(({ isHeld }) => isHeld)

  if (!nextAt) {
    return (
      <Section title="Backups">
        <Trouble
          problem="The site takes no backups"
          advice="BACKUP_DIR is off in the server’s settings, and BACKUP_S3_URL is not set."
        />
      </Section>
    )
  }
  return (
    <Section
      title="Backups"
      action={
        <Button
          mode="ghost"
          text={isBusy ? 'Backing up…' : 'Back up now'}
          aria-disabled={isBusy}
          onClick={({ detail: clicks }) =>
            isBusy || clicks > 1 || (held ? setConfirming(true) : run(start))
          }
        />
      }
    >
      <Stack gap={4} aria-live="polite">
        {destinations.map((destination) => (
          <Destination key={destination.kind} {...destination} />
        ))}
      </Stack>
      <Note>
        {isRunning ? 'A backup is running. You can leave this page.' : `Next: ${fullTime(nextAt)}.`}{' '}
        Every backup of the last {RETENTION.hours} hours is kept, and one for each of{' '}
        {RETENTION.days} days, {RETENTION.weeks} weeks and {RETENTION.months} months.
      </Note>
      {isConfirming && (
        <FormDialog
          title="Add to another site’s backups?"
          action="Back up this site there"
          isDestructive
          onSubmit={() => start(true)}
          onClose={() => setConfirming(false)}
        >
          <Text size={1}>
            {held?.place} holds backups that this site did not make. If this site has lost its data,
            cancel, and restore one of them. If you go on, this site becomes the newest backup, and
            the others expire.
          </Text>
        </FormDialog>
      )}
    </Section>
  )
}

function Destination({ kind, place, last, trouble }: DestinationStatus): ReactNode {
  return (
    <Stack gap={3}>
      <Text size={1}>
        <strong>{titles[kind]}:</strong>{' '}
        {last ? `${fullTime(last.at)}, ${prettyBytes(last.bytes)}` : 'none yet'}
      </Text>
      <Note>{last?.location ?? place}</Note>
      {trouble && <Trouble {...trouble} />}
    </Stack>
  )
}
