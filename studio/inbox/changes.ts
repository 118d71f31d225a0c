// What the owner's actions do to a lead.
import type { Delivery } from '@/model/delivery'
import { channels, type Channel, type Lead, type Status } from '@/model/leads/lead'

/** New values, by their paths in the lead. */
export type Changes = Record<string, unknown>

/** Marking a lead as spam holds back its pending deliveries, and marking it as anything else releases them. */
export function withStatus({ deliveries }: Lead, status: Status): Changes {
  const [from, state] = status === 'spam' ? ['pending', 'held'] : ['held', 'pending']
  const affected = channels.filter((channel) => deliveries?.[channel]?.state === from)
  return {
    status,
    ...Object.fromEntries(affected.map((channel) => [`deliveries.${channel}`, { state }])),
  }
}

/** A pending delivery that has not failed may be on its way, and would be sent twice. */
export function canSendAgain({ state, failedAt }: Delivery): boolean {
  return state === 'pending' ? Boolean(failedAt) : state !== 'sent'
}

export function sendingAgain({ deliveries }: Lead, channel: Channel): Changes | undefined {
  const delivery = deliveries?.[channel]
  if (!delivery || !canSendAgain(delivery)) return undefined
  return { [`deliveries.${channel}`]: { state: 'pending' } }
}

/** Queues the deliveries that a restore has held, except those that someone has dismissed. */
export function releasing({ deliveries }: Lead): Changes | undefined {
  const held = channels.filter(
    (channel) => deliveries?.[channel]?.state === 'paused' && !deliveries[channel].dismissedAt,
  )
  if (held.length === 0) return undefined
  return Object.fromEntries(held.map((channel) => [`deliveries.${channel}`, { state: 'pending' }]))
}

/** Only what nothing will try again: it has failed for good, is held, or its channel is no longer set up. */
export function canDismiss({ state, reason, dismissedAt }: Delivery, isSetUp: boolean): boolean {
  const isStuck = state === 'failed' || state === 'paused' || (state === 'pending' && !isSetUp)
  return isStuck && Boolean(reason) && !dismissedAt
}

export function dismissing(
  { deliveries }: Lead,
  channel: Channel,
  isSetUp: boolean,
): Changes | undefined {
  const delivery = deliveries?.[channel]
  if (!delivery || !canDismiss(delivery, isSetUp)) return undefined
  return { [`deliveries.${channel}.dismissedAt`]: new Date().toISOString() }
}
