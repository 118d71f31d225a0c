import { createHash } from 'node:crypto'
import type { AssetKind, JsonObject } from '@/lake'

/** What a store works out for itself when it is given a file. */
const COMPUTED = [
  ...['_id', '_type', '_rev', '_createdAt', '_updatedAt', 'assetId', 'extension', 'metadata'],
  ...['mimeType', 'path', 'sha1hash', 'size', 'uploadId', 'url'],
]

/** The part of an asset's document that its file cannot tell: its name, title, credit and so on. */
export function describingFields(asset: JsonObject): JsonObject {
  const fields = Object.entries(asset).filter(([name]) => !COMPUTED.includes(name))
  // An image's type follows from its bytes; another file's was declared with it.
  if (asset._type === 'sanity.fileAsset') fields.push(['mimeType', asset.mimeType])
  return Object.fromEntries(fields)
}

/** An asset's key in an export's assets.json. */
export function assetKey(kind: AssetKind, bytes: Buffer): string {
  return `${kind}-${createHash('sha1').update(bytes).digest('hex')}`
}
