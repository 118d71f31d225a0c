import { shared } from '@/config/shared'
import { raiseGeneration } from './cache/generation'

/**
 * The expiry is stored in the leads dataset, which pages never read. leads/expiry.ts copies it
 * here.
 */
const state = shared('lead-expiry', (): { months?: number } => ({}))

export function leadExpiryMonths(): number | undefined {
  return state.months
}

export function showLeadExpiry(months: number | undefined): void {
  if (months === state.months) return
  state.months = months
  raiseGeneration()
}
