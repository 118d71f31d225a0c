import type { Happening } from '../activity'
import { type Dataset, type Identity } from '../accounts/roles'
import type { StoredDocument } from '../document'
import { typedError } from '../errors'
import { limits } from '../limits'
import type { QueryWorkers } from '../query/workers'
import { randomId } from '@/platform/random'
import type { Database } from '../store/database'
import type { Replacement } from '../store/erased-uploads'
import { sequenceOf } from '../store/log'
import { applyAction } from './actions'
import {
  applyMutation,
  parseMutation,
  withArrayKeys,
  type Mutation,
  type MutationResult,
} from './mutations'
import { invalid, Refusal } from './refusal'
import { Transaction, type StagedChange } from './transaction'

export interface WriteRequest {
  dataset: string
  identity: Identity
  /** The client's IP address, for the activity log. A command has none. */
  address?: string
  transactionId?: string
  dryRun?: boolean
  /** Set if the transaction swaps one upload for another. It is then logged as that alone. */
  replacement?: Replacement & Happening
}

/** Set if a purge is committed, but its text could not yet be taken out of the files. */
export interface PurgeState {
  unfinishedPurge?: true
}

export interface MutateResponse {
  transactionId: string
  results: (MutationResult & PurgeState & { document: StoredDocument | null })[]
}

interface Hooks {
  /** Runs inside the transaction. */
  beforeCommit: (request: WriteRequest, changes: StagedChange[]) => void
  afterCommit: (request: WriteRequest, changes: StagedChange[]) => Promise<PurgeState>
}

class DryRun extends Error {}

/** Runs a request's mutations or actions as one transaction: all of them or none. */
export class Writer {
  constructor(
    private readonly database: Database,
    private readonly queries: QueryWorkers,
    private readonly datasets: Dataset[],
    private readonly hooks: Hooks,
  ) {}

  async mutate(
    request: WriteRequest & { autoGenerateArrayKeys?: boolean },
    inputs: unknown[],
  ): Promise<MutateResponse> {
    const mutations = mapRefusing('mutation', inputs, (input) =>
      request.autoGenerateArrayKeys ? withArrayKeys(parseMutation(input)) : parseMutation(input),
    )
    // As on Sanity, a mutation's query sees the dataset as it was before the transaction.
    const matches: (string[] | undefined)[] = []
    for (const mutation of mutations) matches.push(await this.select(request, mutation))

    const { unfinishedPurge, ...response } = await this.commit(
      'mutation',
      request,
      (transaction) => ({
        transactionId: transaction.header.id,
        results: mapRefusing('mutation', mutations, (mutation, index) =>
          applyMutation(transaction, mutation, matches[index]),
        )
          .flat()
          .map((result) => ({ ...result, document: transaction.lastVersionOf(result.id) })),
      }),
    )
    // Sanity's client passes on only the results, so the deletions among them carry the state.
    const results = response.results.map((result) =>
      unfinishedPurge && result.operation === 'delete' ? { ...result, unfinishedPurge } : result,
    )
    return { ...response, results }
  }

  act(request: WriteRequest, actions: unknown[]): Promise<{ transactionId: string } & PurgeState> {
    return this.commit('action', request, (transaction) => {
      mapRefusing('action', actions, (action) => applyAction(transaction, action))
      return { transactionId: transaction.header.id }
    })
  }

  private async commit<T>(
    kind: 'mutation' | 'action',
    request: WriteRequest,
    work: (transaction: Transaction) => T,
  ): Promise<T & PurgeState> {
    const { dataset, identity, dryRun, transactionId: id = randomId() } = request
    const rules = this.datasets.find(({ name }) => name === dataset)
    if (!/^[\w.-]{1,128}$/.test(id)) {
      throw invalid('transactionId must be 1 to 128 letters, digits, "_", "." or "-"').toLakeError(
        kind,
      )
    }
    let response: T | undefined
    try {
      const changes = await this.database.queueWrite(() => {
        if (sequenceOf(this.database, dataset, id) !== undefined) {
          const description = `The transaction "${id}" already exists`
          throw new Refusal(409, 'transactionAlreadyExistsError', description)
        }
        const header = { id, timestamp: new Date().toISOString(), author: identity.id }
        const transaction = new Transaction(this.database, dataset, identity, header, rules)
        response = work(transaction)
        const written = transaction.write()
        if (dryRun) throw new DryRun()
        this.hooks.beforeCommit(request, written)
        return written
      })
      return { ...(response as T), ...(await this.hooks.afterCommit(request, changes)) }
    } catch (error) {
      if (error instanceof Refusal) throw error.toLakeError(kind)
      if (!(error instanceof DryRun)) throw error
    }
    return response as T & PurgeState
  }

  private async select(request: WriteRequest, mutation: Mutation): Promise<string[] | undefined> {
    const { query, params = {} } = mutation.delete ?? mutation.patch ?? {}
    if (query === undefined) return undefined
    const { dataset, identity } = request
    const ids = await this.queries.run(identity, { kind: 'ids', dataset, query, params })
    if (ids.length > limits.documentsByQuery) {
      const description = `A mutation's query may select at most ${limits.documentsByQuery} documents`
      throw typedError(400, 'mutationError', description, { items: [] })
    }
    return ids
  }
}

function mapRefusing<In, Out>(
  kind: 'mutation' | 'action',
  items: In[],
  run: (item: In, index: number) => Out,
): Out[] {
  return items.map((item, index) => {
    try {
      return run(item, index)
    } catch (error) {
      throw error instanceof Refusal ? error.toLakeError(kind, index) : error
    }
  })
}
