import { Box, Button, Card, Dialog, Flex, Select, Spinner, Stack, Text } from '@sanity/ui'
import { useEffect, useEffectEvent, useId, useState, type ReactNode } from 'react'
import { getPublishedId, useClient, useSchema } from 'sanity'
import { IntentLink } from 'sanity/router'
import { CLIENT_OPTIONS } from '@/schemas/client-options'
import {
  fetchUsage,
  isStronglyReferenced,
  reassignArticles,
  type Subject,
  type Usage,
} from './usage'

export type TakeDown = 'unpublish' | 'delete'

interface Props {
  kind: TakeDown
  subject: Subject
  siteUrl: string
  onCancel: () => void
  onConfirm: () => void
}

const words = {
  unpublish: {
    verb: 'Unpublish',
    effect: 'It leaves the site and stays here as a draft, which you can publish again.',
  },
  delete: { verb: 'Delete', effect: 'It is removed from the site and from the Studio.' },
}

const consequences: Record<string, string> = {
  article:
    'These pages link to it. They keep their words and lose the link. A link that was typed as an address leads to the list of articles.',
  externalForm: 'These pages link to it. Their links will lead to the home page.',
  author: 'These articles have this author. They stay on the site.',
  series:
    'These articles are in this series. They stay on the site, and leave the series for good.',
}

export function TakeDownDialog({ kind, subject, siteUrl, onCancel, onConfirm }: Props): ReactNode {
  const client = useClient(CLIENT_OPTIONS)
  const dialogId = useId()
  const [usage, setUsage] = useState<Usage>()
  const [successorId, setSuccessorId] = useState('')
  const [failure, setFailure] = useState<string>()
  const [isBusy, setBusy] = useState(false)
  const fail = (error: Error): void => {
    setBusy(false)
    setFailure(`Nothing was changed. Close this and try again. (${error.message})`)
  }
  const load = useEffectEvent(() => {
    fetchUsage(client, subject, [siteUrl, location.origin]).then(setUsage, fail)
  })
  useEffect(() => load(), [])

  const { verb, effect } = words[kind]
  const isUsed = Boolean(usage?.users.length)
  const confirm = (): void => {
    if (!usage || !isUsed || !isStronglyReferenced(subject.type)) return onConfirm()
    setBusy(true)
    reassignArticles(client, subject, usage, successorId).then(onConfirm, fail)
  }
  const footer = (
    <Flex justify="flex-end" gap={2} padding={3}>
      <Button mode="ghost" text="Cancel" onClick={onCancel} />
      <Button
        tone="critical"
        text={isUsed ? `${verb} anyway` : verb}
        disabled={!usage || isBusy}
        onClick={confirm}
      />
    </Flex>
  )
  return (
    <Dialog
      id={dialogId}
      header={`${verb} “${subject.title}”?`}
      width={1}
      footer={footer}
      onClose={onCancel}
    >
      <Stack padding={4} gap={4}>
        <Text size={1}>{effect}</Text>
        {!usage && !failure && <Spinner muted />}
        {usage && isUsed && (
          <Card padding={3} radius={2} border tone="caution">
            <Stack gap={4}>
              <Text size={1} weight="medium">
                {consequences[subject.type]}
              </Text>
              <Users users={usage.users} onOpen={onCancel} />
            </Stack>
          </Card>
        )}
        {usage && isUsed && subject.type === 'author' && (
          <Stack as="label" gap={3}>
            <Text size={1} weight="medium">
              Their author from now on
            </Text>
            <Select
              value={successorId}
              onChange={(event) => setSuccessorId(event.currentTarget.value)}
            >
              <option value="">No author</option>
              {usage.successors.map(({ _id, name }) => (
                <option key={_id} value={_id}>
                  {name}
                </option>
              ))}
            </Select>
          </Stack>
        )}
        {failure && (
          <Card padding={3} radius={2} tone="critical" role="alert">
            <Text size={1}>{failure}</Text>
          </Card>
        )}
      </Stack>
    </Dialog>
  )
}

function Users({ users, onOpen }: Pick<Usage, 'users'> & { onOpen: () => void }): ReactNode {
  const schema = useSchema()
  const byId = new Map(users.map((user) => [getPublishedId(user._id), user]))
  return (
    <Box overflow="auto" style={{ maxHeight: '30vh' }}>
      <Stack as="ul" gap={3} paddingY={1}>
        {[...byId].map(([id, { _type, title }]) => (
          <Text as="li" key={id} size={1}>
            <IntentLink intent="edit" params={{ id, type: _type }} onClick={onOpen}>
              {_type === 'article' ? (title ?? 'Untitled article') : schema.get(_type)?.title}
            </IntentLink>
          </Text>
        ))}
      </Stack>
    </Box>
  )
}
