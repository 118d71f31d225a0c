import { Flex, Radio, Stack, Text, TextInput } from '@sanity/ui'
import type { ReactNode } from 'react'
import { FormDialog } from '../ui/form-dialog'
import type { Invitee } from './people-api'
import { roles } from './roles'
import { Explained, Labelled } from '../ui/parts'

interface Props {
  onInvite: (invitee: Invitee) => Promise<void>
  onClose: () => void
}

export function InviteDialog({ onInvite, onClose }: Props): ReactNode {
  return (
    <FormDialog
      title="Invite someone"
      action="Make the invitation link"
      onSubmit={(form) => onInvite(Object.fromEntries(form) as Invitee)}
      onClose={onClose}
    >
      <Labelled label="Name">
        <TextInput autoComplete="off" name="name" autoFocus />
      </Labelled>
      <Labelled label="Email address">
        <TextInput autoComplete="off" name="email" inputMode="email" required />
      </Labelled>
      <Stack role="radiogroup" aria-labelledby="invite-role" gap={4}>
        <Text id="invite-role" size={1} weight="medium">
          Role
        </Text>
        {Object.entries(roles).map(([role, { title, may }]) => (
          <Flex key={role} as="label" align="center" gap={3}>
            <Radio name="role" value={role} defaultChecked={role === 'editor'} />
            <Explained title={title}>{may}</Explained>
          </Flex>
        ))}
      </Stack>
    </FormDialog>
  )
}
