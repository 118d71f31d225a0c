import { isObject, type JsonObject, type NewDocument } from '../document'
import { describeBytes, limits } from '../limits'
import { invalid } from './refusal'

/** groq-js and the mutator call these on documents, so a field of that name would break them. */
export const RESERVED_NAMES = ['__proto__', 'hasOwnProperty']

export function checkId(id: unknown): asserts id is string {
  if (typeof id === 'string' && id.length > limits.idLength) {
    throw invalid(`A document id may have at most ${limits.idLength} characters`)
  }
  if (typeof id !== 'string' || !/^\w[\w-]*(\.[\w-]+)*$/.test(id) || id.startsWith('_.')) {
    throw invalid(
      `${JSON.stringify(id)} is not a valid document id: use letters, digits, "_", "-" and single dots`,
    )
  }
}

export function checkDocument(document: JsonObject): asserts document is NewDocument {
  checkId(document._id)
  if (typeof document._type !== 'string' || !/^\w[\w.-]{0,254}$/.test(document._type)) {
    throw invalid(
      `The document "${document._id}" needs a _type of letters, digits, "_", "." or "-"`,
    )
  }
  for (const field of ['_createdAt', '_updatedAt']) {
    const time = document[field]
    if (time !== undefined && (typeof time !== 'string' || Number.isNaN(Date.parse(time)))) {
      throw invalid(`${field} must be a date and time, such as 2024-01-31T09:00:00Z`)
    }
  }
  checkValue(document)
}

/** Stops at the first error, since a small patch can describe a huge document. */
export function checkValue(root: unknown): void {
  let size = 0
  const visit = (value: unknown, depth: number): void => {
    size += typeof value === 'string' ? value.length + 2 : 2
    if (size > limits.documentBytes) {
      throw invalid(`A document may be at most ${describeBytes(limits.documentBytes)}`)
    }
    if (value === undefined) throw invalid('A value is undefined')
    if (typeof value === 'number' && !Number.isFinite(value)) throw invalid('A number is too large')
    if (typeof value !== 'object' || value === null) return
    if (depth > limits.nesting) {
      throw invalid(`A document may be nested at most ${limits.nesting} levels deep`)
    }
    if (!isObject(value)) {
      const items = value as unknown[]
      // The mutator leaves holes, or a property such as "-1", where an index was out of range.
      if (Object.keys(items).length !== items.length) throw invalid('An index is outside its array')
      for (const item of items) visit(item, depth + 1)
      return
    }
    if ('_ref' in value && typeof value._ref !== 'string') throw invalid('_ref must be a string')
    for (const [name, child] of Object.entries(value)) {
      if (RESERVED_NAMES.includes(name)) throw invalid(`"${name}" cannot be a field name`)
      size += name.length
      visit(child, depth + 1)
    }
  }
  visit(root, 1)
}
