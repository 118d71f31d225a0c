/** What the lake keeps in its directory. */
export const layout = {
  database: 'lake.sqlite',
  assets: 'assets',
  /** Can be deleted at any time. */
  cache: 'cache',
  locks: { serving: 'serving.lock', backup: 'backup.lock', scratch: 'in-use.lock' },
} as const
