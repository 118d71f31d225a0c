// Shared by the workarounds that tests/studio/outage.test.ts tests.

/** The statuses of a store that is stopping, or of a proxy that cannot reach the site. */
export const OUTAGE_STATUSES = [502, 503, 504]

export const RETRY_MILLISECONDS = 1000
