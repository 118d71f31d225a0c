import { evaluateSync, type EvaluateOptions, type ExprNode } from 'groq-js'
import { isAsset, isDraftId, isVersionId, withAssetUrl, type StoredDocument } from '../document'
import { effectsBetween, type Effects } from '../store/effects'
import type { LoggedChange, LoggedTransaction } from '../store/log'
import { parseError } from './errors'
import type { GroqRequest, ListenOptions, StreamEvent } from './jobs'
import { parseQuery } from './tree'

type Matcher = (document: StoredDocument | null) => boolean

/** As on Sanity, a listener uses its query's filter and ignores order, slices and projections. */
export function matcherFor(request: GroqRequest, options: EvaluateOptions): Matcher {
  let filtered: ExprNode | undefined
  let node = parseQuery(request)
  for (; 'base' in node && node.base; node = node.base as ExprNode) {
    filtered = node.type === 'Filter' ? (filtered ?? node) : undefined
  }
  if (node.type !== 'Everything') {
    throw parseError(request.query, 'A listener needs a query of the form *[filter]')
  }
  const tree = filtered ?? node
  return (document) => {
    if (!document) return false
    const { data } = evaluateSync(tree, { ...options, dataset: [document] })
    return Array.isArray(data) && data.length > 0
  }
}

export function eventsOf(
  transaction: LoggedTransaction,
  matches: Matcher,
  options: ListenOptions,
  lakeUrl: string,
): StreamEvent[] {
  const heard = transaction.changes
    .filter(({ documentId }) => options.includeDrafts || !isDraftId(documentId))
    .filter(({ documentId }) => options.includeVersions || !isVersionId(documentId))
    .map((change) => ({ change, before: matches(change.previous), after: matches(change.result) }))
    .filter(({ before, after }) => before || after)
  const shown = (document: StoredDocument | null): StoredDocument | null =>
    document && withAssetUrl(document, lakeUrl)
  // Effects name fields by position, so they must include the `url` that is added to an asset.
  const effectsOf = ({ previous, result, effects }: LoggedChange): Effects =>
    [previous, result].some((document) => document && isAsset(document))
      ? effectsBetween(shown(previous), shown(result))
      : effects

  return heard.map(({ change, before, after }, index) => ({
    event: 'mutation',
    // A listener must resume after a whole transaction, never from its middle.
    id: index === heard.length - 1 ? transaction.id : undefined,
    data: JSON.stringify({
      eventId: `${transaction.id}#${change.documentId}`,
      documentId: change.documentId,
      transactionId: transaction.id,
      transition: before && after ? 'update' : after ? 'appear' : 'disappear',
      identity: transaction.author,
      timestamp: transaction.timestamp,
      previousRev: change.previous?._rev,
      resultRev: transaction.id,
      visibility: 'query',
      transactionTotalEvents: heard.length,
      transactionCurrentEvent: index + 1,
      mutations: options.includeMutations ? change.mutations : undefined,
      effects: options.includeEffects ? effectsOf(change) : undefined,
      result: options.includeResult ? (shown(change.result) ?? undefined) : undefined,
      previous: options.includePreviousRevision ? shown(change.previous) : undefined,
    }),
  }))
}
