import { RestoreIcon } from '@sanity/icons'
import { Button, Card, Flex, Spinner, Stack, useToast } from '@sanity/ui'
import { useEffect, useState, type ReactNode } from 'react'
import { useClient } from 'sanity'
import { useRouter } from 'sanity/router'
import { CLIENT_OPTIONS } from '@/model/sanity'
import { contentTypes } from '@/schemas'
import { formatMoment } from '@/schemas/schedule'
import { changesTo, refetchOn } from '../../live-query'
import { useMayWrite } from '../../people/use-role'
import { Explained, Message, reasonOf } from '../../ui/parts'
import { titleFields, titleOf, typeTitle } from '../titles'
import { LAST_REVISION } from './restore'
import { useRestore } from './use-restore'

interface Deleted {
  id: string
  type: string
  deletedAt: string
  fields: Record<string, unknown>
}

const PAGE_SIZE = 50

// Only the types that writers edit, so never a lead, an upload or a preview's secret.
const types = contentTypes.filter(({ type }) => type === 'document').map(({ name }) => name)

/** Only the embedded store has the route that this reads. */
function useDeleted(limit: number): Deleted[] | undefined {
  const client = useClient(CLIENT_OPTIONS)
  const [deleted, setDeleted] = useState<Deleted[]>()
  useEffect(() => {
    const subscription = refetchOn(changesTo(client, types), () =>
      client.observable.request<{ documents: Deleted[] }>({
        uri: `/data/history/${client.config().dataset}/deleted`,
        query: { types: types.join(), fields: titleFields.join(), limit: String(limit) },
      }),
    ).subscribe(({ documents }) => setDeleted(documents))
    return () => subscription.unsubscribe()
  }, [client, limit])
  return deleted
}

export function RecentlyDeleted(): ReactNode {
  const [shown, setShown] = useState(PAGE_SIZE)
  // One more than is shown tells whether there are older ones.
  const deleted = useDeleted(shown + 1)
  if (!deleted) {
    return (
      <Flex justify="center" padding={5}>
        <Spinner muted />
      </Flex>
    )
  }
  return (
    <Stack padding={3} gap={3} data-testid="recently-deleted">
      <Message tone="transparent" role="status">
        {deleted.length > 0
          ? 'What you restore comes back as a draft. Visitors see it once you publish it.'
          : 'Nothing here. Whatever is deleted waits in this list, in case you want it back.'}
      </Message>
      <Stack as="ul">
        {deleted.slice(0, shown).map((item) => (
          <Row key={item.id} {...item} />
        ))}
      </Stack>
      {deleted.length > shown && (
        <Button mode="ghost" text="Show older" onClick={() => setShown(shown + PAGE_SIZE)} />
      )}
    </Stack>
  )
}

function Row({ id, type, deletedAt, fields }: Deleted): ReactNode {
  const restore = useRestore()
  const toast = useToast()
  const { navigateIntent } = useRouter()
  const mayWrite = useMayWrite()
  const [isBusy, setBusy] = useState(false)
  const title = titleOf({ ...fields, _type: type })

  const onClick = async (): Promise<void> => {
    setBusy(true)
    try {
      await restore(id, LAST_REVISION)
      navigateIntent('edit', { id, type })
    } catch (error) {
      const description = reasonOf(error)
      toast.push({ status: 'error', title: `“${title}” was not restored`, description })
      setBusy(false)
    }
  }

  return (
    <Card as="li" padding={3} borderBottom>
      <Flex align="center" gap={3} style={{ overflowWrap: 'anywhere' }}>
        <Explained title={title}>
          {typeTitle(type)}, deleted {formatMoment(deletedAt)}
        </Explained>
        {mayWrite && (
          <Button
            mode="ghost"
            icon={RestoreIcon}
            text="Restore"
            aria-label={`Restore ${title}`}
            fontSize={1}
            padding={2}
            disabled={isBusy}
            onClick={onClick}
          />
        )}
      </Flex>
    </Card>
  )
}
