// Says from when visitors can see a document.
import { addressedTypes, isAddressedType } from './addressed-types'
import { isFixedPage } from './fixed-pages'

export interface AnyDocument {
  _id: string
  _type: string
  [field: string]: unknown
}

export const hasPath = (document: AnyDocument): boolean =>
  typeof Object(document.path).current === 'string' && Object(document.path).current.trim() !== ''

/**
 * The time, in milliseconds, from which visitors can see a stored document. It is Infinity for a
 * draft, and for anything else that no page shows.
 */
export function publicFrom(document: AnyDocument): number {
  const { _id: id, _type: type } = document
  if (/^(drafts|versions)\./.test(id)) return Infinity
  if (type === 'settings' || isFixedPage(type)) return id === type ? -Infinity : Infinity
  if (type === 'redirect') return -Infinity
  if (!isAddressedType(type)) return Infinity
  if (!hasPath(document) && !addressedTypes[type].optional) return Infinity
  if (type !== 'article') return -Infinity
  // A script may store the date without a time, or leave it out.
  const times = [document.date, document._createdAt].map((date) => Date.parse(String(date)))
  return times.find((time) => !Number.isNaN(time)) ?? Infinity
}
