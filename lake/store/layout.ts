/** What the lake keeps in its directory. */
export const layout = {
  database: 'lake.sqlite',
  assets: 'assets',
  /** Can be deleted at any time. */
  cache: 'cache',
} as const
