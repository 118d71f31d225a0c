import { evaluate, evaluateSync, type EvaluateOptions, type ExprNode } from 'groq-js'
import { PROJECT_ID, type StoredDocument } from '../document'
import { LakeError, messageOf } from '../errors'
import { limits } from '../limits'
import { runAtMost } from '../time-limit'
import { memoryError, queryError, timeoutError } from './errors'
import { narrow } from './narrow'
import { someNode } from './tree'
import type { View } from './view'

export interface QueryScope {
  dataset: string
  identityId: string
  view: View
}

export function optionsFor({ dataset, identityId }: Omit<QueryScope, 'view'>): EvaluateOptions {
  return { identity: identityId, sanity: { projectId: PROJECT_ID, dataset }, timestamp: new Date() }
}

/** The query's result, and the documents that it may have read. */
export async function evaluateIn(
  scope: QueryScope,
  query: ExprNode,
): Promise<{ result: unknown; sources: StoredDocument[][] }> {
  const { tree, sources } = narrow(query, scope.view)
  const followed: StoredDocument[] = []
  const options: EvaluateOptions = {
    ...optionsFor(scope),
    dataset: [],
    dereference: ({ _ref }) => {
      const document = scope.view.get(_ref)
      if (document) followed.push(document)
      return document
    },
  }
  // The synchronous evaluator is several times faster, but lacks the diff:: functions.
  const needsAsync = someNode(
    query,
    (node) => node.type === 'FuncCall' && node.namespace === 'diff',
  )
  const result = needsAsync
    ? await (await evaluate(tree, options)).get()
    : withinTimeLimit(() => evaluateSync(tree, options).data)
  return { result, sources: [followed, ...sources] }
}

/**
 * Stops a slow query inside this process, which keeps the loaded datasets and needs no parent.
 * For what this cannot interrupt, the lake kills the whole query process.
 */
export function withinTimeLimit<T>(work: () => T): T {
  return runAtMost(limits.queryMilliseconds, work, timeoutError)
}

export function asQueryError(error: unknown): LakeError {
  if (error instanceof LakeError) return error
  const { code = '' } = error as { code?: string }
  if (code.startsWith('SQLITE')) return new LakeError(503, 'The store cannot be read')
  if (error instanceof RangeError) return memoryError()
  if (messageOf(error) === 'not implemented') {
    return queryError('The query uses a GROQ function that this store does not have')
  }
  return queryError(`The query failed: ${messageOf(error)}`)
}
