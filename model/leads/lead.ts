// A lead as it is stored, and the labels that the inbox, mail and CSV share.
import type { Delivery } from '../delivery'
import { STANDARD_CURRENCY } from '../locale/region'
import { contactFieldNames, contactFields, type ContactField } from './contact-form'
import type { QuestionnaireResponse } from '../questionnaires/response'

export const kindLabels = {
  contact: 'Message',
  report: 'Calculator report',
  questionnaire: 'Questionnaire',
}
export const statusLabels = {
  new: 'New',
  contacted: 'Contacted',
  won: 'Won',
  lost: 'Lost',
  closed: 'Closed',
  spam: 'Spam',
}
export const channelLabels = {
  ownerMail: 'Mail to you',
  prospectMail: 'Report to the prospect',
  webhook: 'Webhook',
  chat: 'Chat',
  invitation: 'Invitation to the client',
}

export type Status = keyof typeof statusLabels
export type Channel = keyof typeof channelLabels
export const statuses = Object.keys(statusLabels) as Status[]
export const channels = Object.keys(channelLabels) as Channel[]

export const REPORT_MAILS_A_DAY = 3

export const deliveryLabels: Record<Delivery['state'], string> = {
  pending: 'Waiting to be sent',
  sent: 'Sent',
  failed: 'Failed',
  off: 'Not sent: mail was not set up',
  limited: `Not sent: this email address had ${REPORT_MAILS_A_DAY} reports within a day`,
  held: 'Not sent: taken for spam',
  paused: 'Held after a restore',
}

/** How a visitor came to the site. */
export interface Arrival {
  /** A path. */
  firstPage?: string
  /** The host name of the site that linked to it. */
  referrer?: string
  /** The `utm_` parameters of its URL, by the rest of their names, such as `source`. */
  utm?: Record<string, string>
  /** The path of the last article that they read before they wrote. */
  lastArticle?: string
}

export type ContactValues = Partial<Record<ContactField, string>> & { name: string; email: string }

export type Lead = ContactValues & LeadRecord & Partial<QuestionnaireResponse>

export type ResponseLead = Lead & QuestionnaireResponse

export const isResponse = (lead: Lead): lead is ResponseLead =>
  Array.isArray(lead.questionnaire?.sections)

/** What the site adds to the visitor's values. Most is optional, because a script may store leads too. */
export interface LeadRecord {
  _id: string
  _rev: string
  _createdAt: string
  kind: keyof typeof kindLabels
  status: Status
  answers?: Record<string, unknown>
  /** The estimated loss. */
  total?: number
  /** Of the total and the answers. Without it, they are in US dollars. */
  currency?: string
  /** A path on this site. */
  reportUrl?: string
  source?: Arrival & { page?: string; service?: string }
  note?: string
  deliveries?: Partial<Record<Channel, Delivery>>
  /** The owner's addresses that have the mail, if the mail server refused others. */
  mailedTo?: string[]
  /** When the sender corrected their email address, after a reply was lost. */
  correctedAt?: string
  /** For the inbox's search: name and company without accents, and the phone's bare digits. */
  searchAs?: string
  /** The email address without its `+tag`, for the daily limit on reports. */
  mailbox?: string
}

/** A GROQ filter: one of the lead's deliveries has failed or is held after a restore, and still needs attention. */
export const UNDELIVERED = channels
  .map((channel) => `deliveries.${channel}`)
  .map(
    (at) =>
      `(${at}.state in ["pending", "failed", "paused"] && defined(${at}.reason) && !defined(${at}.dismissedAt))`,
  )
  .join(' || ')

/** The currency of a calculator report. Other leads have none. */
export function currencyOf({ total, currency = STANDARD_CURRENCY }: Lead): string | undefined {
  return total === undefined ? undefined : currency
}

export const INBOX_TOOL = 'inbox'

/** Who wrote, and from where, without empty fields. The message is shown apart from these. */
export function detailsOf(lead: Lead): { label: string; value: string }[] {
  const details = [
    ...contactFieldNames
      .filter((name) => name !== 'message')
      .map((name) => ({ label: contactFields[name].label, value: lead[name] })),
    { label: 'Questionnaire', value: lead.questionnaire?.title },
    { label: 'Service', value: lead.source?.service },
    { label: 'Page', value: lead.source?.page },
    ...arrivalOf(lead),
  ]
  return details.flatMap(({ label, value }) => (value ? { label, value: String(value) } : []))
}

export function arrivalOf({ source }: Pick<Lead, 'source'>): { label: string; value?: string }[] {
  const tags = Object.entries(source?.utm ?? {}).map(([name, value]) => `${name}: ${value}`)
  return [
    { label: 'First page', value: source?.firstPage },
    { label: 'Referring site', value: source?.referrer },
    { label: 'Campaign tags', value: tags.join(', ') },
    { label: 'Last article', value: source?.lastArticle },
  ]
}

/** A document in the leads' dataset, which only administrators can write. */
export const EXPIRY_ID = 'leadExpiry'
/** No default is safe: erasing by itself would lose leads that the firm needs. */
export const NO_EXPIRY_CHOSEN = {
  problem: 'Nobody has chosen how long leads are kept',
  advice:
    'They are kept for ever by default. Press “Set an expiry” in the inbox’s overview or the Launch checklist, where “Never” is also a choice.',
}
export const EXPIRY_MONTHS = [3, 6, 12, 24, 36, 60]

/** A GROQ filter, for a `$before` from `expiryCutoff`. */
export const EXPIRED = '_type == "lead" && dateTime(_createdAt) < dateTime($before)'

export function expiryCutoff(months: number, now = new Date()): string {
  const cutoff = new Date(now)
  cutoff.setUTCMonth(now.getUTCMonth() - months)
  // The 31st of a shorter month would spill into the next, and erase leads some days early.
  if (cutoff.getUTCDate() !== now.getUTCDate()) cutoff.setUTCDate(0)
  return cutoff.toISOString()
}
