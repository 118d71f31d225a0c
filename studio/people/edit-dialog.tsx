import { Text, TextInput } from '@sanity/ui'
import type { ReactNode } from 'react'
import { FormDialog } from '../ui/form-dialog'
import { Labelled } from '../ui/parts'
import type { Details, Person } from './people-api'

interface Props {
  person: Person
  onSave: (details: Details) => Promise<unknown>
  onClose: () => void
}

export function EditDialog({ person, onSave, onClose }: Props): ReactNode {
  const { name, email, hasPassword } = person
  return (
    <FormDialog
      title={`Edit ${name}`}
      action="Save"
      onSubmit={(form) => onSave(Object.fromEntries(form) as Details)}
      onClose={onClose}
    >
      <Labelled label="Name">
        <TextInput autoComplete="off" name="name" defaultValue={name} autoFocus />
      </Labelled>
      <Labelled label="Email address">
        <TextInput
          autoComplete="off"
          name="email"
          defaultValue={email}
          inputMode="email"
          required
        />
      </Labelled>
      <Text size={1} muted>
        {hasPassword
          ? 'This is the email address to sign in with. The password stays the same.'
          : 'Their link keeps working. If you sent it to the wrong address, make a new link too.'}
      </Text>
    </FormDialog>
  )
}
