import { expect, test } from 'vitest'
import type { Delivery } from '@/model/delivery'
import type { Lead } from '@/model/leads/lead'
import { canDismiss, canSendAgain, releasing, sendingAgain, withStatus } from './changes'

test('mail that a restore has held can be released or dismissed, and dismissed mail stays unsent', () => {
  const held = { state: 'paused', reason: 'Restored' } as const
  const deliveries = {
    ownerMail: held,
    prospectMail: { ...held, dismissedAt: '2027-01-01' },
    chat: { state: 'held' },
  }
  expect(releasing({ deliveries } as any)).toEqual({ 'deliveries.ownerMail': { state: 'pending' } })
  expect([canSendAgain(held), canDismiss(held, true)]).toEqual([true, true])
})

test('marking a lead as spam holds back only its pending deliveries', () => {
  const lead = {
    deliveries: { ownerMail: { state: 'sent' }, prospectMail: { state: 'pending' } },
  } as Lead
  expect(withStatus(lead, 'spam')).toEqual({
    status: 'spam',
    'deliveries.prospectMail': { state: 'held' },
  })
  expect(withStatus(lead, 'closed')).toEqual({ status: 'closed' })
})

test.each<[Delivery, boolean]>([
  [{ state: 'failed' }, true],
  [{ state: 'off' }, true],
  [{ state: 'pending', failedAt: '2022', dueAt: '2023' }, true],
  [{ state: 'pending', dueAt: '2023' }, false],
  [{ state: 'sent' }, false],
])('a delivery that is %j can be sent again: %s', (webhook, can) => {
  const changes = sendingAgain({ deliveries: { webhook } } as Lead, 'webhook')
  expect(changes).toEqual(can ? { 'deliveries.webhook': { state: 'pending' } } : undefined)
})

test.each<[Delivery, boolean, boolean]>([
  [{ state: 'failed', reason: 'Refused' }, true, true],
  [{ state: 'failed', reason: 'Refused', dismissedAt: '2023' }, true, false],
  [{ state: 'pending', reason: 'Refused' }, true, false],
  [{ state: 'pending', reason: 'Refused' }, false, true],
  [{ state: 'pending' }, false, false],
])(
  'a delivery that is %j, with its channel set up: %s, can be dismissed: %s',
  (delivery, isSetUp, can) => {
    expect(canDismiss(delivery, isSetUp)).toBe(can)
  },
)
