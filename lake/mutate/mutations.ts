import { z } from 'zod'
import { isObject, mapObjects, type JsonObject } from '../document'
import { randomId } from '@/platform/random'
import { patchOperations, type PatchOperations } from './patch'
import { alreadyExists, invalid, parseOrRefuse } from './refusal'
import type { Transaction } from './transaction'
import { checkId, checkValue } from './validate'

export const documentShape = z.custom<JsonObject>(isObject, 'expected a document')

const selection = {
  id: z.string().optional(),
  query: z.string().optional(),
  params: z.record(z.string(), z.unknown()).optional(),
}

const mutationShape = z.strictObject({
  create: documentShape.optional(),
  createOrReplace: documentShape.optional(),
  createIfNotExists: documentShape.optional(),
  delete: z.strictObject({ ...selection, purge: z.boolean().optional() }).optional(),
  patch: z
    .strictObject({ ...selection, ...patchOperations, ifRevisionID: z.string().optional() })
    .optional(),
})

export type Mutation = z.infer<typeof mutationShape>

export interface MutationResult {
  id: string
  operation: 'create' | 'update' | 'delete' | 'none'
}

export function parseMutation(input: unknown): Mutation {
  const mutation = parseOrRefuse(mutationShape, input)
  if (Object.keys(mutation).length !== 1) {
    throw invalid(`A mutation is exactly one of ${Object.keys(mutationShape.shape).join(', ')}`)
  }
  const target = mutation.delete ?? mutation.patch
  if (target && (target.id === undefined) === (target.query === undefined)) {
    throw invalid('Give either "id" or "query"')
  }
  return mutation
}

/** `matchedIds` are the documents that the mutation's query selected, if it has one. */
export function applyMutation(
  transaction: Transaction,
  mutation: Mutation,
  matchedIds: string[] = [],
): MutationResult[] {
  const { delete: deletion, patch } = mutation
  const targets = (id?: string): string[] =>
    id === undefined ? matchedIds.filter((matched) => transaction.get(matched)) : [id]

  if (deletion) {
    return targets(deletion.id).flatMap((id) => {
      const existed = transaction.get(id) !== null
      transaction.delete(id, deletion.purge)
      return existed ? [{ id, operation: 'delete' }] : []
    })
  }
  if (patch) {
    return targets(patch.id).map((id) => {
      transaction.patch(id, patch, { ifRevisionID: patch.ifRevisionID })
      return { id, operation: 'update' }
    })
  }
  const document = mutation.create
    ? { ...mutation.create, _id: completeId(mutation.create._id) }
    : (mutation.createOrReplace ?? mutation.createIfNotExists ?? {})
  const id = document._id
  checkId(id)
  transaction.authorize(id, 'create')
  const exists = transaction.get(id) !== null
  if (exists && mutation.create) throw alreadyExists(id)
  if (exists && mutation.createIfNotExists) return [{ id, operation: 'none' }]
  transaction.put(document)
  return [{ id, operation: exists ? 'update' : 'create' }]
}

/** A missing id is generated, and an id that ends in a dot gets a random suffix. */
function completeId(id: unknown = ''): unknown {
  return typeof id === 'string' && (id === '' || id.endsWith('.')) ? id + randomId() : id
}

/** For `autoGenerateArrayKeys`: every new object in an array gets a `_key`. */
export function withArrayKeys(mutation: Mutation): Mutation {
  const keyed = <T>(value: T): T => {
    checkValue(value)
    return mapObjects(value, (object, inArray) =>
      inArray && !object._key ? { ...object, _key: randomId(12) } : object,
    ) as T
  }
  if (!mutation.patch) {
    return Object.fromEntries(Object.entries(mutation).map(([kind, body]) => [kind, keyed(body)]))
  }
  const { set, setIfMissing, insert } = mutation.patch
  const operations: PatchOperations = {
    set: set && keyed(set),
    setIfMissing: setIfMissing && keyed(setIfMissing),
    insert: insert && keyed(insert),
  }
  return { patch: { ...mutation.patch, ...operations } }
}
