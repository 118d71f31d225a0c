// A lead as it is stored, and the labels that the inbox, mail and CSV share.
import { contactFieldNames, contactFields, type ContactField } from './contact-form'

export const kindLabels = { contact: 'Message', report: 'Calculator report' }
export const statusLabels = { new: 'New', contacted: 'Contacted', closed: 'Closed', spam: 'Spam' }
export const channelLabels = {
  ownerMail: 'Mail to you',
  prospectMail: 'Report to the prospect',
  webhook: 'Webhook',
}

export type Status = keyof typeof statusLabels
export type Channel = keyof typeof channelLabels
export const statuses = Object.keys(statusLabels) as Status[]
export const channels = Object.keys(channelLabels) as Channel[]

export const REPORT_MAILS_A_DAY = 3

export const deliveryLabels = {
  pending: 'Waiting to be sent',
  sent: 'Sent',
  failed: 'Failed',
  off: 'Not sent: mail was not set up',
  limited: `Not sent: this address had ${REPORT_MAILS_A_DAY} reports within a day`,
  held: 'Not sent: taken for spam',
}

export interface Delivery {
  state: keyof typeof deliveryLabels
  attempts?: number
  /** The earliest time for the next attempt: it is waiting to retry, or is being sent. */
  dueAt?: string
  sentAt?: string
  failedAt?: string
  reason?: string
  /** When the owner dismissed the warning about this failure. */
  dismissedAt?: string
}

export type ContactValues = Partial<Record<ContactField, string>> & { name: string; email: string }

export type Lead = ContactValues & LeadRecord

/** What the site adds to the visitor's values. Most is optional, because a script may store leads too. */
export interface LeadRecord {
  _id: string
  _rev: string
  _createdAt: string
  kind: keyof typeof kindLabels
  status: Status
  answers?: Record<string, unknown>
  /** The estimated loss, in dollars. */
  total?: number
  /** A path on this site. */
  reportUrl?: string
  source?: { page?: string; service?: string }
  note?: string
  deliveries?: Partial<Record<Channel, Delivery>>
  /** The owner's addresses that have the mail, if the mail server refused others. */
  mailedTo?: string[]
  /** For the inbox's search: name and company without accents, and the phone's bare digits. */
  searchAs?: string
  /** The email address without its `+tag`, for the daily limit on reports. */
  mailbox?: string
}

/** A GROQ filter: one of the lead's deliveries has failed, with no later success or dismissal. */
export const UNDELIVERED = channels
  .map((channel) => `deliveries.${channel}`)
  .map(
    (at) =>
      `(${at}.state in ["pending", "failed"] && defined(${at}.reason) && !defined(${at}.dismissedAt))`,
  )
  .join(' || ')

export const INBOX_TOOL = 'inbox'

/** Who wrote, and from where, without empty fields. The message is shown apart from these. */
export function detailsOf(lead: Lead): { label: string; value: string }[] {
  const details = [
    ...contactFieldNames
      .filter((name) => name !== 'message')
      .map((name) => ({ label: contactFields[name].label, value: lead[name] })),
    { label: 'Service', value: lead.source?.service },
    { label: 'Page', value: lead.source?.page },
  ]
  return details.flatMap(({ label, value }) => (value ? { label, value: String(value) } : []))
}
