import { log, logError } from '@/config/log'
import type { Lake } from '@/lake'

const INTERVAL_MILLISECONDS = 60 * 60_000

/** Compacts history every hour, and also at once, in case the server never runs for an hour. */
export function startUpkeep(lake: Lake): () => void {
  const compact = async (): Promise<void> => {
    try {
      const merged = await lake.compactHistory()
      if (merged > 0) log('history.compacted', { merged })
    } catch (error) {
      logError('history.not-compacted', error)
    }
  }
  void compact()
  const timer = setInterval(compact, INTERVAL_MILLISECONDS)
  return () => clearInterval(timer)
}
