import { Box, Card, Select, Spinner, Stack, Text } from '@sanity/ui'
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react'
import { getPublishedId } from 'sanity'
import { IntentLink } from 'sanity/router'
import type { Publication } from '@/model/publishing/publication'
import { fetchUsage, reassignArticles, type Subject, type Usage } from './usage'
import { isEmbedded, type StudioSettings } from '../../settings'
import { FormDialog } from '../../ui/form-dialog'
import { Labelled, Message, reasonOf } from '../../ui/parts'
import { commit } from '../../workflow/commit'
import { useWorkflow } from '../../workflow/records'
import { titleOf } from '../titles'

export type TakeDown = 'unpublish' | 'delete'

interface Props {
  kind: TakeDown
  subject: Subject
  publication: Publication
  settings: StudioSettings
  onClose: () => void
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
    'These pages link to it. They keep their words and lose the link. A link that was typed as a URL leads to the list of articles.',
  topic: 'These have this topic, or link to it. They stay on the site, without the link.',
  author: 'These have this author, or show them. They stay on the site.',
  series:
    'These articles are in this series. They stay on the site, and leave the series for good.',
}

export function TakeDownDialog({
  kind,
  subject,
  publication,
  settings,
  onClose,
  onConfirm,
}: Props): ReactNode {
  const workflow = useWorkflow()
  const { client, records } = workflow
  const isScheduled = publication.records.some(({ _type }) => _type === 'workflow.schedule')
  const [usage, setUsage] = useState<Usage>()
  const [failure, setFailure] = useState<unknown>()
  const load = useEffectEvent(() => {
    fetchUsage(client, subject, [settings.siteUrl, location.origin]).then(setUsage, setFailure)
  })
  useEffect(() => load(), [])

  const { verb, effect } = words[kind]
  const isUsed = usage && usage.users.length > 0
  const reason =
    consequences[subject.type] ??
    'These link to it. Menus leave it out, and texts lose the link. A link that was typed as a URL leads to the home page.'
  const confirm = async (form: FormData): Promise<void> => {
    const successorId = String(form.get('successor') ?? '')
    if (usage) await reassignArticles(client, subject, usage, successorId, records)
    if (isScheduled) await commit(client, publication, { kind: 'remove' }, workflow)
    onConfirm()
  }

  return (
    <FormDialog
      title={`${verb} “${subject.title}”?`}
      action={isUsed ? `${verb} anyway` : verb}
      isDestructive
      isDisabled={!usage}
      onSubmit={confirm}
      onClose={onClose}
    >
      <Text size={1}>
        {effect}
        {isScheduled && ' This also cancels what is scheduled for it.'}
        {kind === 'delete' &&
          isEmbedded(settings) &&
          ' You can bring it back from Recently deleted.'}
      </Text>
      {!usage && !failure && <Spinner muted />}
      {isUsed && (
        <Card padding={3} radius={2} border tone="caution">
          <Stack gap={4}>
            <Text size={1} weight="medium">
              {reason}
            </Text>
            <Users users={usage.users} onOpen={onClose} />
          </Stack>
        </Card>
      )}
      {subject.type === 'author' && usage?.users.some(({ credits }) => credits) && (
        <Labelled label="Their author from now on">
          <Select name="successor">
            <option value="">No author</option>
            {usage.successors.map(({ _id, name }) => (
              <option key={_id} value={_id}>
                {name}
              </option>
            ))}
          </Select>
        </Labelled>
      )}
      {Boolean(failure) && (
        <Message tone="critical" role="alert">
          {reasonOf(failure)}
        </Message>
      )}
    </FormDialog>
  )
}

function Users({ users, onOpen }: Pick<Usage, 'users'> & { onOpen: () => void }): ReactNode {
  const byId = new Map(users.map((user) => [getPublishedId(user._id), user]))
  return (
    <Box overflow="auto" style={{ maxHeight: '30vh' }}>
      <Stack as="ul" gap={3} paddingY={1}>
        {[...byId].map(([id, { _type, title }]) => (
          <Text as="li" key={id} size={1}>
            <IntentLink intent="edit" params={{ id, type: _type }} onClick={onOpen}>
              {titleOf({ _type, title })}
            </IntentLink>
          </Text>
        ))}
      </Stack>
    </Box>
  )
}
