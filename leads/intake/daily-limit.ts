// Anyone can type someone else's email address into the calculator, so each mailbox gets a limited
// number of reports.
import { domainToASCII } from 'node:url'
import { leadsClient } from '../client'
import { REPORT_MAILS_A_DAY, type Lead } from '@/model/leads/lead'
import { orUnavailable, storeLead, type NewLead } from './store'

const DAY_MILLISECONDS = 24 * 60 * 60_000
const MAILED_SINCE = `count(*[mailbox == $mailbox && _createdAt > $since
  && deliveries.prospectMail.state in ["pending", "sent"]])`

/** The last queued request for each mailbox. */
const queues = new Map<string | undefined, Promise<unknown>>()

/** `jane+a@` and `jane+b@` are one mailbox, and Gmail also ignores dots. */
export function mailboxOf(email: string): string {
  const [local = '', typedDomain = ''] = email.replace(/\+[^@]*/, '').split('@')
  const domain = domainToASCII(typedDomain) || typedDomain
  const isGmail = ['gmail.com', 'googlemail.com'].includes(domain)
  return isGmail ? `${local.replaceAll('.', '')}@gmail.com` : `${local}@${domain}`
}

interface Stored {
  lead: NewLead
  /** An earlier request with the same key stored it. */
  isRepeat: boolean
}

export async function storeWithinDailyLimit(lead: NewLead): Promise<Stored> {
  // Requests for one mailbox run one at a time, or several could pass the limit together.
  const store = (): Promise<Stored> => countAndStore(lead)
  const queued = queues.get(lead.mailbox)?.then(store, store) ?? store()
  queues.set(lead.mailbox, queued)
  try {
    return await queued
  } finally {
    if (queues.get(lead.mailbox) === queued) queues.delete(lead.mailbox)
  }
}

async function countAndStore(lead: NewLead): Promise<Stored> {
  const earlier = await orUnavailable(() => leadsClient().getDocument<Lead>(lead._id))
  if (earlier) return { lead: earlier, isRepeat: true }
  const isLimited =
    lead.deliveries?.prospectMail?.state === 'pending' &&
    (await countMailed(lead)) >= REPORT_MAILS_A_DAY
  const stored: NewLead = isLimited
    ? { ...lead, deliveries: { ...lead.deliveries, prospectMail: { state: 'limited' } } }
    : lead
  await storeLead(stored)
  return { lead: stored, isRepeat: false }
}

function countMailed({ mailbox }: NewLead): Promise<number> {
  const since = new Date(Date.now() - DAY_MILLISECONDS).toISOString()
  return orUnavailable(() => leadsClient().fetch<number>(MAILED_SINCE, { mailbox, since }))
}
