import { withAssetUrl, type StoredDocument } from '../../document'
import { LakeError } from '../../errors'
import type { Lake } from '../../lake'
import { deletedDocuments } from '../../store/deleted'
import { documentAt, historyOf, lastVersionOf, sequenceAt } from '../../store/history'
import { headOf, sequenceOf } from '../../store/log'
import type { Routes } from '../context'
import { flag, idsFrom } from '../parameters'

const MAX_TRANSACTIONS = 1000

export function addHistoryRoutes(routes: Routes, lake: Lake): void {
  const { database } = lake

  /** The log's sequence number for a transaction id or a time. */
  const pointOf = (
    dataset: string,
    id: string | null,
    time: string | null,
    offset = 0,
  ): number | undefined => {
    if (id) {
      const sequence = sequenceOf(database, dataset, id)
      if (sequence === undefined) throw new LakeError(404, `The transaction "${id}" was not found`)
      return sequence
    }
    if (!time) return undefined
    const moment = Date.parse(time)
    // Times are compared as text, which holds for four-digit years.
    if (!(moment >= Date.UTC(1000) && moment < Date.UTC(10_000)))
      throw new LakeError(400, `"${time}" is not a date and time`)
    return sequenceAt(database, dataset, new Date(moment - offset)) + offset
  }

  routes.get('/data/history/:dataset/transactions/:ids', (c) => {
    const { dataset, ids } = c.req.param()
    c.var.caller.requireIn(dataset)
    const search = new URL(c.req.url).searchParams
    const limit = limitFrom(search)
    const entries = historyOf(database, dataset, idsFrom(ids), {
      // An offset of 1 selects the first transaction at or after that time.
      fromSequence: pointOf(dataset, search.get('fromTransaction'), search.get('fromTime'), 1) ?? 0,
      toSequence:
        pointOf(dataset, search.get('toTransaction'), search.get('toTime')) ??
        headOf(database, dataset),
      authors: search.get('authors')?.split(','),
      reverse: flag(search, 'reverse'),
      limit: Math.min(limit, MAX_TRANSACTIONS),
    })
    const lines = entries.map(({ effects, mutations, ...entry }) =>
      JSON.stringify({
        ...entry,
        effects: search.get('effectFormat') === 'mendoza' ? effects : undefined,
        mutations: flag(search, 'excludeMutations') ? [] : mutations,
      }),
    )
    c.header('Content-Type', 'application/x-ndjson; charset=utf-8')
    return c.body(lines.map((line) => `${line}\n`).join(''))
  })

  routes.get('/data/history/:dataset/documents/:ids', (c) => {
    const { dataset, ids } = c.req.param()
    c.var.caller.requireIn(dataset)
    const search = new URL(c.req.url).searchParams
    const point =
      pointOf(dataset, search.get('revision'), search.get('time')) ?? headOf(database, dataset)
    const versionOf = (id: string): StoredDocument | null =>
      flag(search, 'lastRevision')
        ? lastVersionOf(database, dataset, id)
        : documentAt(database, dataset, id, point)
    const documents = idsFrom(ids).flatMap((id) => versionOf(id) ?? [])
    return c.json({ documents: documents.map((each) => withAssetUrl(each, lake.options.url)) })
  })

  // The lake's own route. On Sanity, deletions are found by reading through every transaction.
  routes.get('/data/history/:dataset/deleted', (c) => {
    const dataset = c.req.param('dataset')
    c.var.caller.requireIn(dataset)
    const search = new URL(c.req.url).searchParams
    const types = search.get('types')?.split(',')
    if (!types) throw new LakeError(400, 'The "types" parameter is missing')
    const fields = search.get('fields')?.split(',') ?? []
    const limit = limitFrom(search)
    return c.json({ documents: deletedDocuments(database, dataset, { types, fields, limit }) })
  })
}

function limitFrom(search: URLSearchParams): number {
  const limit = Number(search.get('limit') ?? 100)
  if (Number.isSafeInteger(limit) && limit >= 1) return limit
  throw new LakeError(400, '"limit" must be 1 or more')
}
