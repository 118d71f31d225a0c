// Brings the result of a list query up to date without reading all of its documents again.

export interface Row {
  _id: string
  /** Only where the query orders by it. Without an order, rows come by id. */
  _createdAt?: string
}

/** The list query, narrowed to the documents in `$changedIds`. */
export function onlyChanged(query: string): string {
  return query.replace('*[', '*[_id in $changedIds && ')
}

/** `changed` is what the narrowed query gave. It lacks a document that has left the list. */
export function withChangedRows(rows: Row[], changedIds: string[], changed: Row[]): Row[] {
  const others = rows.filter(({ _id }) => !changedIds.includes(_id))
  if (changed.length === 0 && others.length === rows.length) return rows
  return [...others, ...changed].sort(
    (a, b) => compare(a._createdAt, b._createdAt) || compare(a._id, b._id),
  )
}

const compare = (a = '', b = ''): number => Number(a > b) - Number(a < b)
