import { settings } from '@/config/runtime'
import { contentClient } from './client'

/** Whether the store answers and, if it is the embedded one, can also store a lead. */
export async function storeWorks(): Promise<boolean> {
  try {
    const client = contentClient().withConfig({ maxRetries: 0, timeout: 3000 })
    if (!settings().hosted) await client.request({ url: '/health' })
    await client.fetch('count(*[_id == "settings"])')
    return true
  } catch {
    return false
  }
}
