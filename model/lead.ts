// A lead as it is stored, and in words. Pure, as the inbox shows the same words as mail and CSV.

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
  /** No worker takes it before then: it is backing off, or being sent. */
  dueAt?: string
  sentAt?: string
  failedAt?: string
  reason?: string
}

/** A script may store leads too, so little is taken for granted. */
export interface Lead {
  _id: string
  _rev: string
  _createdAt: string
  kind: keyof typeof kindLabels
  status: Status
  name: string
  email: string
  company?: string
  phone?: string
  message?: string
  answers?: Record<string, unknown>
  /** Of the estimate, in dollars. */
  total?: number
  /** A path on this site. */
  reportUrl?: string
  source?: { page?: string; service?: string }
  note?: string
  deliveries?: Partial<Record<Channel, Delivery>>
  /** For the inbox's search: name and company without accents, and the phone's bare digits. */
  searchAs?: string
  /** Where a report's mail ends up, whatever tag its address carries. */
  mailbox?: string
}

/** In GROQ: a delivery of this lead has failed, and has not gone since. */
export const UNDELIVERED = channels
  .map((channel) => `deliveries.${channel}`)
  .map((at) => `(${at}.state in ["pending", "failed"] && defined(${at}.reason))`)
  .join(' || ')

export const INBOX_TOOL = 'inbox'

/** Who wrote, and from where. What was left empty is left out. */
export function detailsOf({
  name,
  email,
  company,
  phone,
  source,
}: Lead): { label: string; value: string }[] {
  const details = {
    Name: name,
    Email: email,
    Company: company,
    Phone: phone,
    Service: source?.service,
    Page: source?.page,
  }
  return Object.entries(details).flatMap(([label, value]) =>
    value ? { label, value: String(value) } : [],
  )
}
