import { storeAsset } from '../../assets/store-asset'
import { canWriteDrafts, type Identity } from '../../accounts/roles'
import { withAssetUrl } from '../../document'
import type { Lake } from '../../lake'
import { limits } from '../../limits'
import { forbidden } from '../../mutate/refusal'
import { streamBody } from '../body'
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
    const source = sourceId && { id: sourceId, name: sourceName, url: sourceUrl }
    const described = JSON.parse(JSON.stringify({ label, title, description, creditLine, source }))
    const upload = {
      kind: kind === 'images' ? 'image' : 'file',
      dataset,
      chunks: streamBody(c.env.incoming, limits.uploadBytes),
      filename,
      contentType: c.req.header('Content-Type'),
    } as const
    const document = await storeAsset(lake, upload, async (asset) => {
      // Check again, because the session may have ended while the body was being read.
      const identity = uploader()
      // An asset has no draft, so this is the one published document that a contributor can make.
      const { results } = await lake.writer.mutate(
        { dataset, identity: { ...identity, role: 'editor' } },
        [{ createIfNotExists: { ...asset, ...described } }],
      )
      return results[0]?.document ?? asset
    })
    return c.json({ document: withAssetUrl(document, lake.options.url) })
  })
}
