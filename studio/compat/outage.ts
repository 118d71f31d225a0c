/** The store is stopping, or a proxy cannot reach the site. */
export const AWAY_STATUSES = [502, 503, 504]

export const RETRY_MILLISECONDS = 1000
