// Shared by the workarounds that tests/studio/outage.test.ts tests.
import { ServerError } from '@sanity/client'

/** The statuses of a store that is stopping, or of a proxy that cannot reach the site. */
export const OUTAGE_STATUSES = [502, 503, 504]

export const RETRY_MILLISECONDS = 1000

/** A dead connection may never answer, so a check of the connection gives up after this long. */
export const CHECK_MILLISECONDS = 10_000

export function isOutage(error: unknown): boolean {
  if (error instanceof ServerError) return OUTAGE_STATUSES.includes(error.statusCode)
  const { isNetworkError, code } = error as { isNetworkError?: boolean; code?: unknown }
  return Boolean(isNetworkError) || /TIMEDOUT$/.test(String(code))
}
