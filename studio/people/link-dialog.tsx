import { CheckmarkIcon, CopyIcon, EnvelopeIcon } from '@sanity/icons'
import { Button, Dialog, Flex, Stack, Text, TextInput } from '@sanity/ui'
import { useId, useState, type ReactNode } from 'react'
import { Message, reasonOf } from '../ui/parts'
import type { PasswordLink } from './people-api'

interface Props extends PasswordLink {
  /** Absent if mail is not set up. */
  onMail?: () => Promise<unknown>
  onClose: () => void
}

export function LinkDialog({ person, link, onMail, onClose }: Props): ReactNode {
  const [isCopied, setCopied] = useState(false)
  const [mail, setMail] = useState<'sending' | 'sent' | { problem: string }>()
  const send = (): void => {
    setMail('sending')
    onMail?.().then(
      () => setMail('sent'),
      (error) => setMail({ problem: reasonOf(error) }),
    )
  }
  const how = onMail ? 'Mail it from here, or copy it' : 'Copy the link'
  return (
    <Dialog id={useId()} header={`Send this link to ${person.name}`} width={1} onClose={onClose}>
      <Stack padding={4} gap={4} style={{ overflowWrap: 'anywhere' }}>
        <Text size={1} role="status">
          {mail === 'sent'
            ? `The link has been mailed to ${person.email}.`
            : `The link has not been sent to ${person.email}. ${how} and send it yourself.`}{' '}
          It lets them choose a password. It works once, for seven days, and is shown only now.
        </Text>
        <TextInput
          aria-label="Link"
          readOnly
          fontSize={1}
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        {typeof mail === 'object' && (
          <Message role="alert" tone="critical" border>
            {mail.problem}
          </Message>
        )}
        <Flex justify="flex-end" gap={2} wrap="wrap">
          <Button mode="ghost" text="Done" onClick={onClose} />
          <Button
            tone="primary"
            mode={onMail ? 'ghost' : 'default'}
            icon={isCopied ? CheckmarkIcon : CopyIcon}
            text={isCopied ? 'Copied' : 'Copy the link'}
            onClick={() => navigator.clipboard.writeText(link).then(() => setCopied(true))}
          />
          {onMail && (
            <Button
              tone="primary"
              icon={mail === 'sent' ? CheckmarkIcon : EnvelopeIcon}
              text={mail === 'sent' ? 'Mailed' : 'Mail the link'}
              loading={mail === 'sending'}
              disabled={typeof mail === 'string'}
              onClick={send}
            />
          )}
        </Flex>
      </Stack>
    </Dialog>
  )
}
