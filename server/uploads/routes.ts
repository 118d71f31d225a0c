// For the Studio's Files tool. These routes are not part of Sanity's API.
import {
  canPublish,
  isAsset,
  LakeError,
  outlineOf,
  uploadersIn,
  type Lake,
  type RequestContext,
  type Routes,
  type StoredDocument,
} from '@/lake'
import { randomId } from '@/platform/random'
import type { UploadList, UploadRow } from '@/model/uploads'
import { describeUpload } from '../store/activity'
import { replacingMutations } from './replace'
import type { UploadUsage } from '@/content/uploads/usage'

type WriteRequest = Parameters<Lake['writer']['mutate']>[0]

export function addUploadRoutes(
  routes: Routes,
  lake: Lake,
  usage: UploadUsage,
  backupsKeepUntil: () => string | undefined,
): void {
  const { dataset } = usage

  const requireUpload = (id: string): StoredDocument => {
    const upload = lake.document(dataset, id)
    if (upload && isAsset(upload)) return upload
    throw new LakeError(404, 'This file no longer exists.')
  }

  const requireEditor = ({ var: { caller } }: RequestContext): WriteRequest => {
    const identity = caller.requireIn(dataset)
    if (canPublish(identity)) return { dataset, identity, address: caller.address }
    throw new LakeError(403, 'Only an editor or an administrator can delete or replace a file.')
  }

  const erase = async (request: WriteRequest, mutations: object[]): Promise<object> => {
    const { results } = await lake.writer.mutate(request, mutations).catch((error) => {
      if (!(error instanceof LakeError) || error.status !== 409) throw error
      throw new LakeError(409, 'A page that uses this file has just been changed. Try again.')
    })
    return { unfinishedPurge: results.some((result) => result.unfinishedPurge) }
  }

  routes.get('/uploads', (c) => {
    c.var.caller.requireIn(dataset)
    const uploaders = uploadersIn(lake.database, dataset)
    const nameOf = lake.authorNames()
    const uploads = outlineOf(lake.database, dataset)
      .filter(isAsset)
      .map(({ _id }) => rowOf(requireUpload(_id), usage, nameOf(uploaders.get(_id) ?? '')))
      .sort((a, b) => b.uploadedAt.localeCompare(a.uploadedAt))
    return c.json({ uploads, keptUntil: backupsKeepUntil() } satisfies UploadList)
  })

  routes.delete('/uploads/:id', async (c) => {
    const request = requireEditor(c)
    const { _id: id } = requireUpload(c.req.param('id'))
    const titles = new Set(usage.placesOf(id).map(({ title, type }) => `“${title || type}”`))
    if (titles.size > 0) {
      throw new LakeError(409, `Remove the file from ${[...titles].join(', ')} first.`)
    }
    return c.json(await erase(request, [{ delete: { id, purge: true } }]))
  })

  routes.post('/uploads/:id/replace-with/:newId', async (c) => {
    const request = requireEditor(c)
    const [old, next] = [requireUpload(c.req.param('id')), requireUpload(c.req.param('newId'))]
    if (old._id === next._id)
      throw new LakeError(422, 'That is the same file. Nothing has changed.')
    if (old._type !== next._type) {
      throw new LakeError(422, 'A picture can be replaced only by a picture, and a file by a file.')
    }
    // The new file becomes public at once, so a file of the wrong kind is refused.
    if (old._type === 'sanity.fileAsset' && old.extension !== next.extension) {
      const type = String(old.extension).toUpperCase()
      throw new LakeError(422, `This file can be replaced only by another ${type} file.`)
    }
    const replacement = {
      oldId: old._id,
      newId: next._id,
      event: 'files.replaced',
      summary: `Replaced ${describeUpload(old)} with ${describeUpload(next)}`,
    }
    const transactionId = randomId()
    const mutations = replacingMutations(lake, usage, old, next._id, transactionId)
    return c.json(await erase({ ...request, transactionId, replacement }, mutations))
  })
}

function rowOf(upload: StoredDocument, usage: UploadUsage, uploader?: string): UploadRow {
  const { _id: id } = upload
  return {
    id,
    kind: upload._type === 'sanity.imageAsset' ? 'image' : 'file',
    name: String(upload.originalFilename ?? id),
    path: String(upload.path),
    size: Number(upload.size),
    uploadedAt: upload._createdAt,
    uploader,
    visibility: usage.visibilityOf(id),
    isPublicByLink: upload.isPublic === true,
    usedOn: usage.placesOf(id),
  }
}
