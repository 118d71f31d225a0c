// The documents and assets that an import reads or an export writes.
import {
  schemaType as secretType,
  schemaTypeSingleton as shareLinkType,
  vercelProtectionBypassSchemaType as bypassType,
} from '@/content/preview/protocol'
import type { AssetKind, JsonObject, NewDocument } from '@/lake'
import { counted } from '@/model/counted'
import { workflowTypes } from '@/model/publishing/workflow'

export interface Content {
  /** As in Sanity's format, an image or file field holds `_sanityAsset` in place of `asset`. */
  documents: { document: NewDocument; place: string }[]
  /** Keyed by the value of `_sanityAsset`. */
  assets: Map<string, AssetFile>
}

export interface AssetFile {
  kind: AssetKind
  file: string
  /** If given, `file` is only a name. */
  bytes?: Buffer
  /** The place in the input that an error about this file names. */
  place: string
  /** Extra fields for the asset's document, such as `originalFilename`. */
  fields?: JsonObject
}

const PRIVATE_TYPES = [secretType, shareLinkType, bypassType, 'lead', ...workflowTypes] as string[]

/** Secrets, leads, reviews, schedules and Sanity's own records are never exported, imported or pruned. */
export function isContent({ _id, _type }: NewDocument): boolean {
  return !_id.startsWith('_.') && !PRIVATE_TYPES.includes(_type)
}

export function describeCounts(counts: { documents: number; assets: number }): string {
  return `${counted(counts.documents, 'document')} and ${counted(counts.assets, 'asset')}`
}
