import { AddUserIcon } from '@sanity/icons'
import { Button, Flex, Heading, Spinner, Stack, Text } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import { InviteDialog } from './invite-dialog'
import { LinkDialog } from './link-dialog'
import { usePeople, type PasswordLink } from './people-api'
import { PersonRow } from './person-row'
import { roles } from './roles'
import { useIsAdministrator } from './use-role'
import { Message, Placeholder, reasonOf, ToolPage } from '../ui/parts'

export function PeopleTool(): ReactNode {
  if (useIsAdministrator()) return <Accounts />
  return <Placeholder>Only administrators can manage people.</Placeholder>
}

function Accounts(): ReactNode {
  const api = usePeople()
  const { people, error } = api
  const [isInviting, setInviting] = useState(false)
  const [link, setLink] = useState<PasswordLink>()
  const administrators = people?.filter(
    ({ role, hasPassword }) => role === 'administrator' && hasPassword,
  )

  return (
    <ToolPage>
      <Stack gap={5}>
        <Flex align="center" justify="space-between" gap={3}>
          <Heading as="h1">People</Heading>
          <Button
            icon={AddUserIcon}
            text="Invite someone"
            tone="primary"
            onClick={() => setInviting(true)}
          />
        </Flex>
        {Boolean(error) && (
          <Message role="alert" tone="critical" border>
            {reasonOf(error)}
          </Message>
        )}
        {!people && !error && <Spinner muted />}
        {people && (
          <Text size={1} muted>
            {api.isSecondStepRequired
              ? 'Everyone uses two-factor authentication. Anyone who has not set it up does so at their next sign-in.'
              : 'This is a trial on your own computer, so people may skip two-factor authentication. It is required as soon as others can reach the site.'}
          </Text>
        )}
        <Stack as="ul" gap={2}>
          {people?.map((person) => (
            <PersonRow
              key={person.id}
              person={person}
              isLastAdministrator={administrators?.length === 1 && administrators[0] === person}
              api={api}
              onLink={setLink}
            />
          ))}
        </Stack>
        <Stack gap={4}>
          <Heading as="h2" size={0}>
            What each role does
          </Heading>
          {Object.values(roles).map(({ title, may }) => (
            <Text key={title} size={1} muted>
              <strong>{title}.</strong> {may}
            </Text>
          ))}
        </Stack>
      </Stack>

      {isInviting && (
        <InviteDialog
          onInvite={async (invitee) => setLink(await api.invite(invitee))}
          onClose={() => setInviting(false)}
        />
      )}
      {link && (
        <LinkDialog
          {...link}
          onMail={api.canMail ? () => api.mailLink(link) : undefined}
          onClose={() => setLink(undefined)}
        />
      )}
    </ToolPage>
  )
}
