import { settings } from '@/config/runtime'
import { shared } from '@/config/shared'
import { contentClient } from './client'

/** How long an answer of hosted Sanity is kept, since each request counts against a quota. */
const SUCCESS_MILLISECONDS = 15 * 60_000
const FAILURE_MILLISECONDS = 5000

interface Check {
  works: Promise<boolean>
  expiresAt: number
}

const state = shared('health', (): { last?: Check } => ({}))

/** Whether the store answers and, if it is the embedded one, can also store a lead. */
export async function storeWorks(): Promise<boolean> {
  if (!settings().hosted) return askStore()
  if (state.last && performance.now() < state.last.expiresAt) return state.last.works
  const check = (state.last = { works: askStore(), expiresAt: Infinity })
  const works = await check.works
  check.expiresAt = performance.now() + (works ? SUCCESS_MILLISECONDS : FAILURE_MILLISECONDS)
  return works
}

/** Makes the next check ask the store, when there is a sign that it may be down. */
export function forgetHealth(): void {
  state.last = undefined
}

async function askStore(): Promise<boolean> {
  try {
    const client = contentClient().withConfig({ maxRetries: 0, timeout: 3000 })
    if (!settings().hosted) await client.request({ url: '/health' })
    await client.fetch('count(*[_id == "settings"])')
    return true
  } catch {
    return false
  }
}
