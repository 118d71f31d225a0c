import { createHash } from 'node:crypto'
import type { AssetKind, JsonObject } from '@/lake'

/** The fields that a store computes from an uploaded file. */
const COMPUTED = [
  ...['_id', '_type', '_rev', '_createdAt', '_updatedAt', 'assetId', 'extension', 'metadata'],
  ...['mimeType', 'path', 'sha1hash', 'size', 'uploadId', 'url'],
]

/** The fields of an asset that cannot be computed from its file, such as title and credit. */
export function describingFields(asset: JsonObject): JsonObject {
  const fields = Object.entries(asset).filter(([name]) => !COMPUTED.includes(name))
  // An image's MIME type is detected on upload, but any other file's has to be supplied.
  if (asset._type === 'sanity.fileAsset') fields.push(['mimeType', asset.mimeType])
  return Object.fromEntries(fields)
}

/** An asset's key in an export's assets.json. */
export function assetKey(kind: AssetKind, bytes: Buffer): string {
  return `${kind}-${createHash('sha1').update(bytes).digest('hex')}`
}
