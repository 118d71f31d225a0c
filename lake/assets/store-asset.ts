import type { NewDocument } from '../document'
import { LakeError } from '../errors'
import type { Lake } from '../lake'
import { describeBytes, limits } from '../limits'
import { randomId } from '@/platform/random'
import { readDocument } from '../store/documents'
import type { Chunks, ReceivedFile } from './files'
import { assetId, assetPath, fileNameOf, imageTypes, type AssetKind } from './names'

export interface Upload {
  kind: AssetKind
  dataset: string
  chunks: Chunks
  filename?: string
  contentType?: string
}

/** Puts the bytes on disk, and hands the asset's document to `commit`. */
export function storeAsset<T>(
  lake: Lake,
  upload: Upload,
  commit: (asset: NewDocument) => Promise<T>,
): Promise<T> {
  const { files, database } = lake
  const { dataset, chunks } = upload
  return files.receive(dataset, chunks, async (received) => {
    const asset = await describe(lake, upload, received)
    const fileName = fileNameOf(asset._id) ?? ''
    try {
      return await files.place(received, dataset, fileName, () => commit(asset))
    } catch (error) {
      if (!readDocument(database, dataset, asset._id)) files.remove(dataset, fileName)
      throw error
    }
  })
}

async function describe(
  { images }: Lake,
  upload: Upload,
  { path, size, sha1hash }: ReceivedFile,
): Promise<NewDocument> {
  const { kind, dataset, filename } = upload
  if (size === 0) throw new LakeError(422, 'The file is empty.')
  if (size > limits.uploadBytes) {
    throw new LakeError(413, `A file may be at most ${describeBytes(limits.uploadBytes)}.`)
  }
  const image =
    kind === 'image' ? await images.run({ client: 'uploads' }, 'inspectImage', path) : undefined
  const extension =
    image?.extension ?? /\.([a-z0-9]{1,16})$/.exec(filename?.toLowerCase() ?? '')?.[1] ?? 'bin'
  const fileName = `${sha1hash}${image ? `-${image.width}x${image.height}` : ''}.${extension}`
  const declaredType = /^[\w.+-]+\/[\w.+-]+/.exec(upload.contentType ?? '')?.[0]
  return {
    _id: assetId(kind, fileName) ?? '',
    _type: `sanity.${kind}Asset`,
    assetId: sha1hash,
    sha1hash,
    extension,
    mimeType: (image ? imageTypes[extension] : declaredType) ?? 'application/octet-stream',
    originalFilename: filename || fileName,
    path: assetPath(kind, dataset, fileName),
    size,
    uploadId: randomId(32),
    ...(image && { metadata: image.metadata }),
  }
}
