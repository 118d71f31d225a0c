import { createHash, randomUUID } from 'node:crypto'
import { CLIENT_ADDRESS_HEADER } from '@/config/headers'
import { log } from '@/config/log'
import { settings } from '@/config/runtime'
import { shared } from '@/config/shared'
import { codeOf } from '@/platform/errors'
import { leadsClient } from '../client'
import { wakeOutbox } from '../delivery/wake'
import type { Delivery } from '@/model/delivery'
import type { Lead } from '@/model/leads/lead'
import { networkOf, RateLimit } from '@/platform/rate-limit'
import { Refusal } from './refusal'
import { searchAs } from './search-as'

export type NewLead = Omit<Lead, '_rev' | '_createdAt'>

/** Hashes the idempotency key and the fields, so that a retried request gets the same id. */
export function leadId(key: string | null, fields: object): string {
  const hash = createHash('sha256').update(JSON.stringify([key || randomUUID(), fields]))
  return `lead.${hash.digest('hex').slice(0, 32)}`
}

const RATE_LIMIT_MINUTES = 10

/** Counts a lead, once however often it is retried. A limit of 0 turns this off. */
export function enforceRateLimit({ headers }: Request, id: string): void {
  const { leadRateLimit } = settings()
  if (leadRateLimit === 0) return
  const rateLimit = shared('lead-rate-limit', () => new RateLimit(RATE_LIMIT_MINUTES))
  const network = networkOf(headers.get(CLIENT_ADDRESS_HEADER) ?? 'unknown')
  const seconds = rateLimit.secondsToWait({ [network]: leadRateLimit }, id)
  if (seconds === 0) return
  throw new Refusal(429, `too many submissions; try again in ${seconds} seconds`, {
    'Retry-After': String(seconds),
  })
}

/** The deliveries that a new lead starts with. */
export function deliveriesFor({ kind, status }: Pick<Lead, 'kind' | 'status'>): Lead['deliveries'] {
  const { mail, webhook, chat } = settings()
  const delivery = (isSetUp: unknown): Delivery => ({
    state: status === 'spam' ? 'held' : isSetUp ? 'pending' : 'off',
  })
  return {
    ownerMail: delivery(mail),
    prospectMail: kind === 'report' ? delivery(mail) : undefined,
    webhook: webhook && delivery(webhook),
    chat: chat && delivery(chat),
  }
}

/** Resolves once the store has committed the lead, with false if it was there already. */
export async function storeLead(lead: NewLead): Promise<boolean> {
  const { results } = await orUnavailable(() =>
    leadsClient()
      .transaction()
      // Sanity's own time stamp is in whole seconds, which would not keep leads in order.
      .createIfNotExists({
        ...lead,
        _type: 'lead',
        _createdAt: new Date().toISOString(),
        searchAs: searchAs(lead),
      })
      .commit(),
  )
  if (!results.some(({ operation }) => operation === 'create')) return false
  log('lead.stored', { id: lead._id, kind: lead.kind, status: lead.status })
  wakeOutbox()
  return true
}

/** Turns a store error into a 503, so that the sender keeps their text and tries again. */
export async function orUnavailable<T>(askStore: () => Promise<T>): Promise<T> {
  try {
    return await askStore()
  } catch (error) {
    log('lead.not-stored', { code: codeOf(error) })
    throw new Refusal(503, 'the submission could not be stored; try again shortly')
  }
}
