import { Readable } from 'node:stream'
import { z } from 'zod'
import { PROJECT_ID, withAssetUrl } from '../../document'
import type { Lake } from '../../lake'
import { limits } from '../../limits'
import { readDocument, referrersOf } from '../../store/documents'
import { SYNC_TAG } from '../../streams/streams'
import { readJson } from '../body'
import type { ApiOptions, RequestContext, Routes } from '../context'
import { flag, groqFrom, idsFrom, perspectiveFrom } from '../parameters'
import type { UploadReaders } from '../upload-readers'

const queryBody = z.object({
  query: z.string().min(1),
  params: z.record(z.string(), z.unknown()).nullish(),
})

/** A client that makes an export of a query's result says so with this request tag. */
const EXPORT_TAG = /(^|\.)export$/

export function addReadRoutes(
  routes: Routes,
  lake: Lake,
  { onError }: ApiOptions,
  readers: UploadReaders,
): void {
  // Not awaited, so that an export does not wait for an import's write lock.
  const noteExport = (c: RequestContext, dataset: string): void => {
    lake.noteExport(c.var.caller.source(), dataset).catch(onError)
  }

  routes.on(['GET', 'POST'], '/data/query/:dataset', async (c) => {
    const started = performance.now()
    const dataset = c.req.param('dataset')
    const identity = c.var.caller.requireIn(dataset)
    const search = new URL(c.req.url).searchParams
    const { query, params } =
      c.req.method === 'POST'
        ? await readJson(c.env.incoming, limits.queryBytes, queryBody)
        : groqFrom(search, dataset)
    const job = {
      kind: 'query' as const,
      dataset,
      query,
      params: params ?? {},
      perspective: perspectiveFrom(search, c.req.param('version') ?? ''),
      sourceMap: flag(search, 'resultSourceMap'),
    }
    // The Fetch request's own signal cannot be used: getting it fails once the body is read.
    const left = new AbortController()
    c.env.outgoing.once('close', () => left.abort())
    const { result, sourceMap } = await lake.queries.run(identity, job, left.signal)
    if (EXPORT_TAG.test(search.get('tag') ?? '')) noteExport(c, dataset)
    const envelope = JSON.stringify({
      query: flag(search, 'returnQuery', true) ? query : undefined,
      syncTags: [SYNC_TAG],
      ms: Math.round(performance.now() - started),
    })
    const map = sourceMap ? `"resultSourceMap":${sourceMap},` : ''
    c.header('Content-Type', 'application/json; charset=utf-8')
    return c.body(`{"result":${result},${map}${envelope.slice(1)}`)
  })

  routes.get('/data/doc/:dataset/:ids', (c) => {
    const { dataset, ids } = c.req.param()
    c.var.caller.requireIn(dataset)
    const found = lake.database.read(() =>
      idsFrom(ids).map((id) => ({ id, document: readDocument(lake.database, dataset, id) })),
    )
    const shown = c.req.query('excludeContent') === 'true' ? [] : found
    return c.json({
      documents: shown.flatMap(({ document }) =>
        document ? withAssetUrl(document, lake.options.url) : [],
      ),
      omitted: found.flatMap(({ id, document }) => (document ? [] : { id, reason: 'existence' })),
    })
  })

  routes.get('/data/export/:dataset', (c) => {
    const dataset = c.req.param('dataset')
    c.var.caller.requireIn(dataset)
    c.header('Content-Type', 'application/x-ndjson; charset=utf-8')
    if (c.req.method === 'HEAD') return c.body(null)
    noteExport(c, dataset)
    const types = c.req.query('types')?.split(',')
    const exported = readers.forExport(c.var.caller, dataset)
    function* lines(): Generator<Buffer> {
      for (const document of lake.snapshot(dataset)) {
        if (types?.includes(document._type) ?? true)
          yield Buffer.from(`${JSON.stringify(exported(document))}\n`)
      }
    }
    return c.body(Readable.toWeb(Readable.from(lines(), { objectMode: false })) as ReadableStream)
  })

  routes.get('/data/references/:dataset/documents/:id/to', (c) => {
    const { dataset, id } = c.req.param()
    c.var.caller.requireIn(dataset)
    // The lake has no references between datasets, so only internal ones can be listed.
    const internal = c.req.query('excludeInternalReferences') !== 'true'
    const references = (internal ? referrersOf(lake.database, dataset, id) : []).map(
      (documentId) => ({ documentId, projectId: PROJECT_ID, datasetName: dataset }),
    )
    return c.json({ totalCount: references.length, references })
  })
}
