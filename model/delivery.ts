/** How far one mail or webhook call has got. It is stored in the document that it is about. */
export interface Delivery {
  state: 'pending' | 'sent' | 'failed' | 'off' | 'limited' | 'held' | 'paused'
  attempts?: number
  /** The earliest time for the next attempt: it is waiting to retry, or is being sent. */
  dueAt?: string
  sentAt?: string
  /** The receiver answered 202: it has the request, and has not said what became of it. */
  isUnconfirmed?: boolean
  failedAt?: string
  reason?: string
  /** When the owner dismissed the warning about this failure. */
  dismissedAt?: string
}
