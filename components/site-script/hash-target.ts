/** Where a URL that holds `/#/` leads. Undefined for an ordinary anchor, or another site. */
export function hashTarget({
  origin,
  search,
  hash,
}: Pick<URL, 'origin' | 'search' | 'hash'>): string | undefined {
  if (!/^#\/(?![/\\])/.test(hash)) return undefined
  const target = new URL(origin + hash.slice(1))
  const queries = [search, target.search].map((query) => query.slice(1)).filter(Boolean)
  target.search = queries.join('&')
  return target.href
}
