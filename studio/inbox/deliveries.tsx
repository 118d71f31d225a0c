import { Box, Button, Flex, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { channelLabels, channels, deliveryLabels } from '@/model/leads/lead'
import type { Delivery } from '@/model/delivery'
import type { Channel, Lead } from '@/model/leads/lead'
import { canDismiss, canSendAgain } from './changes'
import { useInbox } from './inbox-context'
import { FactRow, Section, Typed } from './parts'
import { fullTime } from '../ui/times'
import { useAction } from '../ui/use-action'
import { Message } from '../ui/parts'

/** The state of each mail and webhook for a lead, with the reason for any failure. */
export function Deliveries({ lead }: { lead: Lead }): ReactNode {
  const rows = channels.flatMap((channel) => {
    const delivery = lead.deliveries?.[channel]
    return delivery ? <Row key={channel} {...{ lead, channel, delivery }} /> : []
  })
  return (
    rows.length > 0 && (
      <Section title="Delivery">
        <Box as="dl">{rows}</Box>
      </Section>
    )
  )
}

interface RowProps {
  lead: Lead
  channel: Channel
  delivery: Delivery
}

function Row({ lead, channel, delivery }: RowProps): ReactNode {
  const { store, settings } = useInbox()
  const [send, isSending] = useAction('It could not be queued')
  const [dismiss, isDismissing] = useAction('The warning could not be dismissed')
  const isSetUp = settings.notifies[channel === 'webhook' || channel === 'chat' ? channel : 'mail']
  const offersSending = isSetUp && lead.status !== 'spam' && canSendAgain(delivery)
  const offersDismissing = canDismiss(delivery, isSetUp)
  const mailedTo = channel === 'ownerMail' && delivery.state !== 'sent' && lead.mailedTo?.join(', ')
  return (
    <FactRow label={channelLabels[channel]}>
      <Stack gap={3}>
        {mailedTo && <Text size={1}>Sent to {mailedTo} only.</Text>}
        <Text size={1}>{describe(delivery, isSetUp)}</Text>
        {delivery.reason && (
          <Message tone={delivery.dismissedAt ? 'transparent' : 'critical'}>
            <Typed>{delivery.reason}</Typed>
          </Message>
        )}
        {delivery.dismissedAt && (
          <Text size={1} muted>
            Warning dismissed {fullTime(delivery.dismissedAt)}
          </Text>
        )}
        {(offersSending || offersDismissing) && (
          <Flex gap={2} wrap="wrap">
            {offersSending && (
              <Button
                mode="ghost"
                padding={2}
                text={delivery.reason && delivery.state !== 'paused' ? 'Try again now' : 'Send now'}
                disabled={isSending}
                onClick={() => send(() => store.sendAgain(lead._id, channel))}
              />
            )}
            {offersDismissing && (
              <Button
                mode="ghost"
                padding={2}
                text="Dismiss the warning"
                disabled={isDismissing}
                onClick={() => dismiss(() => store.dismiss(lead._id, channel, isSetUp))}
              />
            )}
          </Flex>
        )}
      </Stack>
    </FactRow>
  )
}

function describe(delivery: Delivery, isSetUp: boolean): string {
  const { state, attempts = 1, sentAt, failedAt, dueAt } = delivery
  const failed = `Failed ${attempts === 1 ? 'once' : `${attempts} times`}`
  if (state === 'sent' && sentAt && delivery.isUnconfirmed)
    return `Handed over ${fullTime(sentAt)}. The receiver does not say whether it then posted it.`
  if (state === 'sent' && sentAt) return `Sent ${fullTime(sentAt)}`
  if (state === 'failed') return `${failed}. It will not be tried again by itself.`
  if (state !== 'pending') return deliveryLabels[state]
  if (!isSetUp) return 'Waiting until it is set up again'
  return failedAt && dueAt ? `${failed}. Next try: ${fullTime(dueAt)}` : deliveryLabels.pending
}
