import { Button, Text } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import { useSWRConfig } from 'swr'
import type { Status } from '@/model/status'
import { usePeopleClient } from '../people/people-api'
import { Message, reasonOf } from '../ui/parts'
import { Note, Section, Trouble } from './parts'

type Result = { tone: 'positive' | 'caution' | 'critical'; text: string }

export function Mail({ mail }: Pick<Status, 'mail'>): ReactNode {
  const client = usePeopleClient()
  const { mutate } = useSWRConfig()
  const [isSending, setSending] = useState(false)
  const [result, setResult] = useState<Result>()

  const sendTest = async (): Promise<void> => {
    setSending(true)
    setResult(undefined)
    const sent = client.request<{ refused?: string }>({
      method: 'POST',
      uri: '/status/test-mail',
      // The server has the deadline, which is long for a mail server that is slow to confirm.
      timeout: 0,
    })
    setResult(
      await sent.then<Result, Result>(
        ({ refused }) =>
          refused
            ? { tone: 'caution', text: `Only some will get the test. ${refused}` }
            : {
                tone: 'positive',
                text: 'The mail server took the test. If it does not arrive, look in the spam folder.',
              },
        (error) => ({ tone: 'critical', text: reasonOf(error) }),
      ),
    )
    setSending(false)
    await mutate('/status')
  }

  if (!mail) {
    return (
      <Section title="Mail">
        <Trouble
          problem="Mail is not set up, so nobody is warned of a failed backup or a full disk"
          advice="Set SMTP_URL, MAIL_FROM and MAIL_TO in the server’s .env file, and restart it."
        />
      </Section>
    )
  }
  return (
    <Section
      title="Mail"
      action={
        <Button
          mode="ghost"
          text={isSending ? 'Sending…' : 'Send a test'}
          aria-disabled={isSending}
          onClick={({ detail: clicks }) => isSending || clicks > 1 || sendTest()}
        />
      }
    >
      <Text size={1}>
        The site sends from {mail.from}, through {mail.host}
      </Text>
      <Note>
        The test, and warnings of a failed backup or a full disk, go to {mail.to.join(', ')}.
      </Note>
      {result && (
        <Message role="alert" tone={result.tone}>
          {result.text}
        </Message>
      )}
    </Section>
  )
}
