import { Mutation } from '@sanity/mutator'
import { z } from 'zod'
import { isObject, type JsonObject, type NewDocument } from '../document'
import { messageOf } from '../errors'
import {
  checkPath,
  countFromStart,
  descends,
  matchesOf,
  pathTo,
  placesOf,
  type Match,
} from './paths'
import { invalid, Refusal } from './refusal'
import { checkValue } from './validate'

// `@sanity/mutator` finds paths and edits values, one operation at a time. It skips silently over
// much that a server must refuse, so each operation is checked here first.

// z.record would silently drop a "__proto__" key, which must be refused.
const byPath = (what: string, accepts: (value: unknown) => boolean): z.ZodType<JsonObject> =>
  z.custom<JsonObject>(
    (value) => isObject(value) && Object.values(value).every(accepts),
    `expected an object of paths and ${what}`,
  )
const values = byPath('values', () => true)
const numbers = byPath('numbers', Number.isFinite)
const items = z.array(z.unknown())

/** In the order in which Sanity applies them. */
export const patchOperations = {
  set: values.optional(),
  setIfMissing: values.optional(),
  unset: z.array(z.string()).optional(),
  inc: numbers.optional(),
  dec: numbers.optional(),
  insert: z
    .union(
      [
        z.strictObject({ before: z.string(), items }),
        z.strictObject({ after: z.string(), items }),
        z.strictObject({ replace: z.string(), items }),
      ],
      'expected "items" and one of "before", "after" and "replace"',
    )
    .optional(),
  diffMatchPatch: byPath('texts', (value) => typeof value === 'string').optional(),
}

export type PatchOperations = z.infer<z.ZodObject<typeof patchOperations>>
type Insert = NonNullable<PatchOperations['insert']>

export interface PatchOptions {
  /**
   * For people editing together: an insert whose neighbor was just deleted goes to the end of the
   * list.
   */
  keepOrphanedInserts?: boolean
}

/** Returns the patched document, and single-operation patches that listeners can replay. */
export function applyPatch(
  original: NewDocument,
  patch: PatchOperations,
  options: PatchOptions,
): { document: NewDocument; steps: JsonObject[] } {
  let document = original
  const steps: JsonObject[] = []

  const resolve = (path: string): string => {
    checkPath(path)
    return mutate(path, () => countFromStart(path, document))
  }
  const step = (path: string, operation: JsonObject): boolean => {
    const before = document
    const mutation = { patch: { id: original._id, ...operation } }
    document = mutate(path, () => new Mutation({ mutations: [mutation] }).apply(before))
    if (document._id !== original._id) throw invalid('A patch cannot change _id')
    steps.push(mutation)
    return document !== before
  }
  const matches = (path: string): Match[] => mutate(path, () => matchesOf(path, document))
  // Paths are resolved lazily, since what one means depends on the operations before it.
  function* entriesOf(operation: JsonObject = {}): Generator<[string, unknown]> {
    for (const [path, value] of Object.entries(operation)) yield [resolve(path), value]
  }
  const insert = ({ items, ...place }: Insert): void => {
    checkValue(items)
    for (const [side, given] of Object.entries(place)) {
      const path = resolve(given)
      if (descends(path)) throw invalid(`Cannot insert at "${path}": name one array, without ".."`)
      if (step(path, { insert: { [side]: path, items } }) || items.length === 0) return
      if (!options.keepOrphanedInserts)
        throw invalid(`Cannot insert at "${path}": nothing is there`)
      const end = path.replace(/\[[^[]*\]$/, '[-1]')
      step(end, { insert: { after: end, items } })
    }
  }

  for (const name of ['set', 'setIfMissing'] as const) {
    for (const [path, value] of entriesOf(patch[name])) {
      checkValue(value)
      step(path, { [name]: { [path]: value } })
    }
  }
  for (const given of patch.unset ?? []) {
    const path = resolve(given)
    for (const place of placesOf(path, matches(path))) step(path, { unset: [place] })
  }
  for (const name of ['inc', 'dec'] as const) {
    for (const [path, amount] of entriesOf(patch[name])) {
      const found = matches(path)
      if (found.length === 0 || found.some(({ value }) => typeof value !== 'number')) {
        throw invalid(
          `Cannot ${name} "${path}": it is ${found.length ? 'not a number' : 'missing'}`,
        )
      }
      for (const place of placesOf(path, found)) step(path, { [name]: { [place]: amount } })
    }
  }
  if (patch.insert) insert(patch.insert)
  for (const [path, textPatch] of entriesOf(patch.diffMatchPatch)) {
    for (const place of placesOf(path, matches(path))) {
      step(path, { diffMatchPatch: { [place]: textPatch } })
    }
    // Two people's edits to one text can each take half of an emoji.
    for (const match of matches(path)) {
      if (typeof match.value !== 'string' || match.value.isWellFormed()) continue
      const exact = pathTo(match)
      step(exact, { set: { [exact]: match.value.replace(/\p{Surrogate}/gu, '') } })
    }
  }
  return { document, steps }
}

function mutate<T>(path: string, work: () => unknown): T {
  try {
    return work() as T
  } catch (error) {
    throw error instanceof Refusal ? error : invalid(`Cannot patch "${path}": ${messageOf(error)}`)
  }
}
