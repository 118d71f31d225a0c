import { z } from 'zod'
import { canWriteDrafts, fieldsFor } from '../../accounts/roles'
import { withAssetUrl } from '../../document'
import type { Lake } from '../../lake'
import { limits } from '../../limits'
import { forbidden } from '../../mutate/refusal'
import type { WriteRequest } from '../../mutate/writer'
import { readJson } from '../body'
import type { RequestContext, Routes } from '../context'
import { flag } from '../parameters'

const common = { transactionId: z.string().nullish(), dryRun: z.boolean().nullish() }
const mutateBody = z.object({ ...common, mutations: z.array(z.unknown()) })
const actionsBody = z.object({ ...common, actions: z.array(z.unknown()).min(1) })

export function addWriteRoutes(routes: Routes, lake: Lake): void {
  routes.post('/data/mutate/:dataset', async (c) => {
    const { request, body, search } = await readWrite(c, lake, 'mutation', mutateBody)
    const { transactionId, results } = await lake.writer.mutate(
      { ...request, autoGenerateArrayKeys: flag(search, 'autoGenerateArrayKeys') },
      body.mutations,
    )
    return c.json({
      transactionId,
      results: results.map(({ document, ...result }) =>
        document && flag(search, 'returnDocuments')
          ? { ...result, document: withAssetUrl(document, lake.options.url) }
          : result,
      ),
    })
  })

  routes.post('/data/actions/:dataset', async (c) => {
    const { request, body } = await readWrite(c, lake, 'action', actionsBody)
    return c.json(await lake.writer.act(request, body.actions))
  })
}

async function readWrite<Body extends z.infer<z.ZodObject<typeof common>>>(
  c: RequestContext,
  lake: Lake,
  kind: 'mutation' | 'action',
  schema: z.ZodType<Body>,
): Promise<{ request: WriteRequest; body: Body; search: URLSearchParams }> {
  const dataset = c.req.param('dataset') ?? ''
  const writer = c.var.caller.requireIn(dataset)
  if (!canWriteDrafts(writer) && !fieldsFor(writer, lake.dataset(dataset))) {
    throw forbidden('update', dataset).toLakeError(kind)
  }
  const search = new URL(c.req.url).searchParams
  const body = await readJson(c.env.incoming, limits.mutationBytes, schema)
  const request = {
    dataset,
    // Check again, because the session may have ended while the body was being read.
    identity: c.var.caller.requireIn(dataset),
    address: c.var.caller.address,
    transactionId: body.transactionId ?? search.get('transactionId') ?? undefined,
    dryRun: body.dryRun ?? flag(search, 'dryRun'),
  }
  return { request, body, search }
}
