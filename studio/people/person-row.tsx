import { EllipsisHorizontalIcon } from '@sanity/icons'
import {
  Badge,
  Box,
  Button,
  Card,
  Flex,
  Menu,
  MenuButton,
  MenuItem,
  Select,
  Stack,
  Text,
} from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import { useCurrentUser } from 'sanity'
import { LAKE_PATH } from '@/model/sanity'
import { FormDialog } from '../ui/form-dialog'
import { EditDialog } from './edit-dialog'
import type { PasswordLink, People, Person } from './people-api'
import { roles, type Role } from './roles'

interface Props {
  person: Person
  isLastAdministrator: boolean
  api: People
  onLink: (link: PasswordLink) => void
}

interface Question {
  title: string
  consequence: string
  action: string
  isDestructive?: boolean
  onSubmit: () => Promise<unknown>
}

export function PersonRow({ person, isLastAdministrator, api, onLink }: Props): ReactNode {
  const { name, email, hasPassword, hasLink, hasSecondStep, isSignedIn } = person
  const isMe = useCurrentUser()?.id === person.id
  const [question, ask] = useState<Question>()
  const [isEditing, setEditing] = useState(false)

  const changeRole = (role: Role): void =>
    ask({
      title: `Change the role of ${name}?`,
      consequence: `${roles[role].title}: ${roles[role].may}`,
      action: 'Change the role',
      async onSubmit() {
        await api.setRole(person, role)
        if (isMe) location.assign(location.pathname.replace(/\/people\/?$/, ''))
      },
    })

  const reset = (): void =>
    ask({
      title: hasPassword ? `Reset the password of ${name}?` : `Make a new link for ${name}?`,
      consequence: hasPassword
        ? `They are signed out at once, and you get a link with which they choose a new password.${hasSecondStep ? ' They will still need their passkey or authenticator app.' : ''}`
        : 'The link that they were given stops working.',
      action: hasPassword ? 'Reset the password' : 'Make a new link',
      async onSubmit() {
        const answer = await api.reset(person)
        // Resetting your own password signs you out before you could copy the link, so it opens.
        if (isMe) location.assign(answer.link)
        else onLink(answer)
      },
    })

  const removeSecondStep = (): void =>
    ask({
      title: `Reset the two-factor authentication of ${name}?`,
      consequence: isMe
        ? 'Your passkeys, authenticator app and recovery codes stop working. You then set up a new passkey or app.'
        : 'They are signed out, and their password alone will then let them set up a new passkey or app. Do this only after you have spoken to them, in person or on a number that you know: a message that asks for it may be forged.',
      action: 'Reset it',
      isDestructive: true,
      async onSubmit() {
        await api.removeSecondStep(person)
        if (isMe) location.assign(new URL(`${LAKE_PATH}/auth/add-step`, location.origin))
      },
    })

  const signOut = (): void =>
    ask({
      title: `Sign ${name} out everywhere?`,
      consequence: 'Every browser of theirs is signed out at once. They can sign in again.',
      action: 'Sign them out',
      onSubmit: () => api.signOut(person),
    })

  const remove = (): void =>
    ask({
      title: `Remove ${name}?`,
      consequence:
        'They are signed out at once and cannot sign in again. If they have ever signed in, every share link ends, since they could have copied it, and so does any invitation or reset link that they could have seen. What they wrote stays.',
      action: 'Remove',
      isDestructive: true,
      onSubmit: () => api.remove(person),
    })

  return (
    <Card as="li" aria-label={name} padding={3} radius={3} border>
      <Flex align="center" gap={3} wrap="wrap">
        <Stack flex={1} gap={3} padding={1} style={{ minWidth: '13rem' }}>
          <Text weight="medium" textOverflow="ellipsis">
            {isMe ? `${name} (you)` : name}
          </Text>
          <Text size={1} muted textOverflow="ellipsis">
            {email}
          </Text>
          {isLastAdministrator && (
            <Text size={1} muted>
              The only administrator who can sign in, so the role and the account stay.
            </Text>
          )}
        </Stack>
        {!hasPassword && (
          <Badge tone="caution">{hasLink ? 'No password yet' : 'Needs a new link'}</Badge>
        )}
        {hasPassword && (
          <Badge tone={hasSecondStep ? 'positive' : 'caution'}>
            {hasSecondStep ? 'Two-factor' : 'No two-factor yet'}
          </Badge>
        )}
        <Box>
          <Select
            aria-label={`Role of ${name}`}
            fontSize={1}
            value={person.role}
            disabled={isLastAdministrator}
            onChange={({ currentTarget }) => changeRole(currentTarget.value as Role)}
          >
            {Object.entries(roles).map(([role, { title }]) => (
              <option key={role} value={role}>
                {title}
              </option>
            ))}
          </Select>
        </Box>
        <Button mode="ghost" text="Edit" onClick={() => setEditing(true)} />
        <Button mode="ghost" text={hasPassword ? 'Reset password' : 'New link'} onClick={reset} />
        <Flex gap={2}>
          <Button
            mode="ghost"
            tone="critical"
            text="Remove"
            disabled={isLastAdministrator}
            onClick={remove}
          />
          <MenuButton
            id={`more-${person.id}`}
            button={<Button mode="bleed" icon={EllipsisHorizontalIcon} aria-label="More" />}
            popover={{ portal: true, placement: 'bottom-end' }}
            menu={
              <Menu>
                <MenuItem text="Sign out everywhere" disabled={!isSignedIn} onClick={signOut} />
                <MenuItem
                  text="Reset two-factor authentication"
                  disabled={!hasSecondStep}
                  onClick={removeSecondStep}
                />
              </Menu>
            }
          />
        </Flex>
      </Flex>
      {isEditing && (
        <EditDialog
          person={person}
          onSave={(details) => api.edit(person, details)}
          onClose={() => setEditing(false)}
        />
      )}
      {question && (
        <FormDialog {...question} onClose={() => ask(undefined)}>
          <Text size={1}>{question.consequence}</Text>
        </FormDialog>
      )}
    </Card>
  )
}
