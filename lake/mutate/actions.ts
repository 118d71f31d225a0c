import { z } from 'zod'
import {
  DRAFT_PREFIX,
  isDraftId,
  isObject,
  isPublishedId,
  mapObjects,
  type JsonObject,
} from '../document'
import { documentShape } from './mutations'
import { patchOperations } from './patch'
import { alreadyExists, invalid, parseOrRefuse, Refusal } from './refusal'
import type { Transaction } from './transaction'

type Run = (transaction: Transaction, input: unknown) => void

function action<Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (transaction: Transaction, action: z.infer<z.ZodObject<Shape>>) => void,
): Run {
  const schema = z.object(shape)
  return (transaction, input) => run(transaction, parseOrRefuse(schema, input))
}

const draftId = z.string().refine(isDraftId, 'expected a draft id; releases are not supported')
const publishedId = z.string().refine(isPublishedId, 'expected a published id')
const revision = z.string().optional()
const purge = z.boolean().optional()

const actions: Record<string, Run> = {
  create: action(
    { publishedId, attributes: documentShape, ifExists: z.enum(['fail', 'ignore']).optional() },
    (transaction, { publishedId, attributes, ifExists }) => {
      const id = draftOf(publishedId, attributes._id)
      transaction.authorize(id, 'create')
      const taken = [id, publishedId].find((candidate) => transaction.get(candidate))
      if (!taken) transaction.put({ ...attributes, _id: id })
      else if (ifExists !== 'ignore') throw alreadyExists(taken)
    },
  ),

  edit: action(
    { draftId, publishedId, patch: z.strictObject({ ...patchOperations, ifRevisionID: revision }) },
    (transaction, { draftId, publishedId, patch }) => {
      transaction.authorize(draftOf(publishedId, draftId), 'update')
      const base = transaction.get(draftId) ? draftId : publishedId
      const document = transaction.require(base, patch.ifRevisionID)
      if (base === publishedId) transaction.put(copyAs(draftId, document))
      transaction.patch(draftId, patch, { keepOrphanedInserts: true })
    },
  ),

  replaceDraft: action(
    { publishedId, attributes: documentShape },
    (transaction, { publishedId, attributes }) => {
      const id = draftOf(publishedId, attributes._id)
      transaction.authorize(id, 'update')
      if (!transaction.get(id)) transaction.require(publishedId)
      transaction.put(copyAs(id, attributes))
    },
  ),

  publish: action(
    { draftId, publishedId, ifDraftRevisionId: revision, ifPublishedRevisionId: revision },
    (transaction, { draftId, publishedId, ifDraftRevisionId, ifPublishedRevisionId }) => {
      transaction.authorize(publishedId, 'update')
      const draft = transaction.require(draftOf(publishedId, draftId), ifDraftRevisionId)
      if (ifPublishedRevisionId) transaction.require(publishedId, ifPublishedRevisionId)
      transaction.put(asPublished(publishedId, draft))
      transaction.delete(draftId)
    },
  ),

  unpublish: action({ draftId, publishedId }, (transaction, { draftId, publishedId }) => {
    transaction.authorize(publishedId, 'update')
    const published = transaction.require(publishedId)
    if (!transaction.get(draftOf(publishedId, draftId))) transaction.put(copyAs(draftId, published))
    transaction.delete(publishedId)
  }),

  delete: action(
    { publishedId, includeDrafts: z.array(draftId).default([]), purge },
    (transaction, { publishedId, includeDrafts, purge }) => {
      transaction.delete(publishedId, purge)
      for (const id of includeDrafts) transaction.delete(draftOf(publishedId, id), purge)
      if (transaction.get(draftOf(publishedId))) {
        const description = `"${publishedId}" has a draft, which includeDrafts must name`
        throw new Refusal(409, 'documentHasDraftsError', description, { id: publishedId })
      }
      // Purge the draft too, because its history holds everything that was published.
      if (purge) transaction.delete(draftOf(publishedId), true)
    },
  ),

  discard: action({ draftId, purge }, (transaction, { draftId, purge }) =>
    discard(transaction, draftId, purge),
  ),

  'version.discard': action({ versionId: draftId, purge }, (transaction, { versionId, purge }) =>
    discard(transaction, versionId, purge),
  ),
}

export function applyAction(transaction: Transaction, input: unknown): void {
  const { actionType } = parseOrRefuse(z.object({ actionType: z.string() }), input)
  const [, name = ''] = /^sanity\.action\.document\.(.*)/.exec(actionType) ?? []
  const run = Object.hasOwn(actions, name) ? actions[name] : undefined
  if (!run) throw invalid(`The action "${actionType}" is not supported by this store`)
  run(transaction, input)
}

function discard(transaction: Transaction, id: string, purge?: boolean): void {
  transaction.authorize(id, 'update')
  transaction.require(id)
  transaction.delete(id, purge)
}

function draftOf(publishedId: string, given?: unknown): string {
  const id = DRAFT_PREFIX + publishedId
  if (given !== undefined && given !== id) {
    throw invalid(`The draft of "${publishedId}" is "${id}", not ${JSON.stringify(given)}`)
  }
  return id
}

function copyAs(id: string, { _updatedAt, ...document }: JsonObject): JsonObject {
  return { ...document, _id: id }
}

export function asPublished(id: string, draft: JsonObject): JsonObject {
  return copyAs(id, mapObjects(draft, strengthen) as JsonObject)
}

/** The Studio keeps a reference to an unpublished document weak until the referrer is published. */
function strengthen(object: JsonObject): JsonObject {
  const { _strengthenOnPublish: intent, _weak, ...reference } = object
  if (typeof object._ref !== 'string' || !isObject(intent)) return object
  return intent.weak ? { ...reference, _weak: true } : reference
}
