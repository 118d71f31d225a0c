import { isDeepStrictEqual } from 'node:util'
import { canPublish, canWrite, fieldsFor, type Dataset, type Identity } from '../accounts/roles'
import {
  isAsset,
  strongTargetsOf,
  type JsonObject,
  type NewDocument,
  type StoredDocument,
} from '../document'
import { limits } from '../limits'
import type { Database } from '../store/database'
import { missingTargetsOf, readDocument, referrersOf, writeDocument } from '../store/documents'
import { appendTransaction, type Change, type TransactionHeader } from '../store/log'
import { runAtMost } from '../time-limit'
import { applyPatch, type PatchOperations } from './patch'
import { forbidden, invalid, notFound, Refusal } from './refusal'
import { checkDocument, checkId } from './validate'

export type StagedChange = Change & { purge: boolean }

/**
 * The changes of one request, gathered in memory under the write lock. Every write passes through
 * here, so this is where roles, revisions and references are enforced.
 */
export class Transaction {
  private readonly staged = new Map<string, StagedChange>()
  private patchMilliseconds = 0
  /** If set, only these fields may change, and no document may be deleted. */
  private readonly onlyFields?: string[]

  constructor(
    private readonly database: Database,
    private readonly dataset: string,
    private readonly identity: Identity,
    readonly header: TransactionHeader,
    private readonly rules?: Dataset,
  ) {
    this.onlyFields = fieldsFor(identity, rules)
  }

  get(id: string): StoredDocument | null {
    checkId(id)
    const staged = this.staged.get(id)
    return staged ? staged.result : readDocument(this.database, this.dataset, id)
  }

  /** The document as it stands, or as it was if this transaction deletes it. */
  lastVersionOf(id: string): StoredDocument | null {
    return this.get(id) ?? this.staged.get(id)?.previous ?? null
  }

  require(id: string, revision?: string): StoredDocument {
    const document = this.get(id)
    if (!document) throw notFound(id)
    if (revision !== undefined && document._rev !== revision) {
      throw new Refusal(
        409,
        'documentRevisionIDDoesNotMatchError',
        `The document "${id}" has unexpected revision ID ("${document._rev}"), expected "${revision}"`,
        { currentRevisionID: document._rev, expectedRevisionID: revision, id },
      )
    }
    return document
  }

  /** Call this before other checks, so that a caller without permission always gets a 403. */
  authorize(id: string, permission: 'create' | 'update'): void {
    checkId(id)
    const isAllowed = this.onlyFields
      ? permission === 'update' || Boolean(this.rules?.salesMayCreate)
      : canWrite(this.identity, id)
    if (!isAllowed) throw forbidden(permission, id)
  }

  /** Creates or replaces. Only a new document may bring its own timestamps, as in an import. */
  put(input: JsonObject): void {
    checkDocument(input)
    const existing = this.get(input._id)
    this.authorize(input._id, existing ? 'update' : 'create')
    const { _createdAt, _updatedAt } = input as Partial<StoredDocument>
    const document = this.stamp(input, {
      _createdAt: existing?._createdAt ?? _createdAt ?? this.header.timestamp,
      _updatedAt: (existing ? undefined : _updatedAt) ?? this.header.timestamp,
    })
    this.stage(input._id, document, [{ [existing ? 'createOrReplace' : 'create']: document }])
  }

  patch(
    id: string,
    operations: PatchOperations,
    options: { ifRevisionID?: string; keepOrphanedInserts?: boolean } = {},
  ): void {
    this.authorize(id, 'update')
    const existing = this.require(id, options.ifRevisionID)
    const started = performance.now()
    const { document, steps } = runAtMost(
      limits.patchMilliseconds - this.patchMilliseconds,
      () => applyPatch(existing, operations, options),
      () => invalid('The patches take too long. Send fewer or simpler ones in one transaction'),
    )
    if (document._type !== existing._type) throw invalid('A patch cannot change _type')
    checkDocument(document)
    this.patchMilliseconds += performance.now() - started
    // A patch that changes nothing still makes a revision: the Studio waits for its event.
    const times = { _createdAt: existing._createdAt, _updatedAt: this.header.timestamp }
    const result = this.stamp(document, times)
    // `stamp` may undo part of the patch, so listeners that replay the steps must undo it too.
    const undone = Object.keys(document).filter((field) => !Object.hasOwn(result, field))
    if (undone.length > 0) steps.push({ patch: { id, unset: undone } })
    if (document._createdAt !== result._createdAt) {
      steps.push({ patch: { id, set: { _createdAt: result._createdAt } } })
    }
    this.stage(id, result, steps.length ? steps : [{ patch: { id } }])
  }

  /** With `purge`, the document's history goes too. */
  delete(id: string, purge = false): void {
    this.authorize(id, 'update')
    if (purge && !canPublish(this.identity)) throw forbidden('editHistory', id)
    if (this.get(id) || purge) this.stage(id, null, [{ delete: { id } }]).purge ||= purge
  }

  /** Writes what was staged. The caller rolls back if this throws. */
  write(): StagedChange[] {
    const { database, dataset } = this
    const changes = [...this.staged.values()].filter(
      (change) => change.previous || change.result || change.purge,
    )
    changes.forEach((change) => this.checkFields(change))
    for (const { documentId, result } of changes) {
      writeDocument(database, dataset, documentId, result)
    }
    if (this.rules?.ownsUploads) changes.push(...this.purgeUnusedUploads(changes))
    changes.filter((change) => !change.result).forEach((change) => this.checkUnreferenced(change))
    changes.filter((change) => change.result).forEach((change) => this.checkTargets(change))
    if (changes.length > 0) appendTransaction(database, dataset, this.header, changes)
    return changes
  }

  /** Call it once the changes are written, when the references that remain are known. */
  private purgeUnusedUploads(changes: StagedChange[]): StagedChange[] {
    const { database, dataset } = this
    const targets = changes.flatMap(({ previous }) =>
      previous ? [...strongTargetsOf(previous)] : [],
    )
    return [...new Set(targets)].flatMap((id) => {
      const target = this.get(id)
      if (
        !target ||
        !isAsset(target) ||
        this.staged.has(id) ||
        referrersOf(database, dataset, id).length > 0
      )
        return []
      const change = Object.assign(this.stage(id, null, [{ delete: { id } }]), { purge: true })
      writeDocument(database, dataset, id, null)
      return change
    })
  }

  private checkFields({ documentId, previous, result }: Change): void {
    if (!this.onlyFields || (!previous && result && this.rules?.salesMayCreate?.(result))) return
    const free = [...this.onlyFields, '_rev', '_updatedAt']
    const fixedPart = (document: JsonObject | null): JsonObject | null =>
      document &&
      Object.fromEntries(Object.entries(document).filter(([key]) => !free.includes(key)))
    if (!isDeepStrictEqual(fixedPart(previous), fixedPart(result))) {
      throw forbidden('update', documentId)
    }
  }

  private checkUnreferenced({ documentId: id, previous }: Change): void {
    const referencingIDs = previous ? referrersOf(this.database, this.dataset, id) : []
    if (referencingIDs.length === 0) return
    throw new Refusal(
      409,
      'documentHasExistingReferencesError',
      `Document "${id}" cannot be deleted as there are references to it from "${referencingIDs[0]}"`,
      { id, referencingIDs },
    )
  }

  private checkTargets({ documentId: id }: Change): void {
    const [referenceID] = missingTargetsOf(this.database, this.dataset, id)
    if (referenceID === undefined) return
    throw new Refusal(
      409,
      'documentReferenceDoesNotExistError',
      `Document "${id}" references non-existent document "${referenceID}"`,
      { id, referenceID },
    )
  }

  private stamp(
    document: NewDocument,
    times: Pick<StoredDocument, '_createdAt' | '_updatedAt'>,
  ): StoredDocument {
    const stamped: StoredDocument = { ...document, ...times, _rev: this.header.id }
    // Both are added on reading, and come back when a fetched document is saved again.
    delete stamped._originalId
    if (isAsset(stamped)) delete stamped.url
    return stamped
  }

  private stage(id: string, result: StoredDocument | null, mutations: JsonObject[]): StagedChange {
    const change = this.staged.get(id) ?? {
      documentId: id,
      previous: this.get(id),
      result,
      mutations: [],
      purge: false,
    }
    change.result = result
    for (const mutation of mutations) change.mutations.push(mutation)
    this.staged.set(id, change)
    return change
  }
}
