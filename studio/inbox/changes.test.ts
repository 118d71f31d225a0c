import { expect, test } from 'vitest'
import type { Delivery, Lead } from '@/model/lead'
import { canDismiss, sendingAgain, withStatus } from './changes'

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
