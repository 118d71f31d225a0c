import { EventEmitter } from 'node:events'
import { shared } from '@/config/shared'

/** Next's routes store the leads, and use this to tell the outbox, which is in another bundle. */
export const newLeads = shared('new-leads', () => new EventEmitter<{ stored: [] }>())

export function wakeOutbox(): void {
  newLeads.emit('stored')
}
