import { storeAsset } from '../../assets/store-asset'
import { canWriteDrafts, type Identity } from '../../auth/roles'
import { withAssetUrl } from '../../document'
import type { Lake } from '../../lake'
import { limits } from '../../limits'
import { forbidden } from '../../mutate/refusal'
import { readBody } from '../body'
import type { Routes } from '../context'

export function addUploadRoute(routes: Routes, lake: Lake): void {
  routes.post('/assets/:kind{images|files}/:dataset', async (c) => {
    const { kind, dataset } = c.req.param()
    const uploader = (): Identity => {
      const identity = c.var.caller.requireIn(dataset)
      if (canWriteDrafts(identity)) return identity
      throw forbidden('create', 'assets').toLakeError('mutation')
    }
    uploader()
    const { filename, label, title, description, creditLine, sourceId, sourceName, sourceUrl } =
      c.req.query()
    const bytes = await readBody(c.env.incoming, limits.uploadBytes)
    // Check again, because the session may have ended while the body was being read.
    const identity = uploader()
    const asset = await storeAsset(lake, {
      kind: kind === 'images' ? 'image' : 'file',
      dataset,
      bytes,
      filename,
      contentType: c.req.header('Content-Type'),
    })
    const source = sourceId && { id: sourceId, name: sourceName, url: sourceUrl }
    const described = JSON.parse(JSON.stringify({ label, title, description, creditLine, source }))
    // An asset has no draft, so this is the one published document that a contributor can make.
    const { results } = await lake.writer.mutate(
      { dataset, identity: { ...identity, role: 'editor' } },
      [{ createIfNotExists: { ...asset, ...described } }],
    )
    return c.json({ document: withAssetUrl(results[0]?.document ?? asset, lake.options.url) })
  })
}
