import { randomId } from '@/platform/random'
import { type AssetKind, type JsonObject, type NewDocument } from '@/lake'

export interface Changes {
  documents: NewDocument[]
  /** If false, the commit fails when a document with the same id exists. */
  replace: boolean
  deletions: string[]
  /** Starts the id of each transaction, and so the `_rev` of each document that it writes. */
  label?: string
}

/** A dataset as the command line needs it, embedded or hosted, with or without a running server. */
export interface Dataset {
  name: string
  fetch: <T>(query: string, perspective: 'raw' | 'published', params?: JsonObject) => Promise<T>
  /** A consistent snapshot of every document. */
  documents: () => Promise<NewDocument[]>
  /** Every document's id and type. */
  outline: () => Promise<NewDocument[]>
  /** The file as it was uploaded. */
  readAsset: (asset: NewDocument) => Promise<Buffer>
  /** Returns the asset's id. Call `commit` or `discardAssets` afterwards. */
  addAsset: (kind: AssetKind, bytes: Buffer, fields: JsonObject) => Promise<string>
  discardAssets: (ids: string[]) => Promise<void>
  commit: (changes: Changes) => Promise<void>
  /** Applies Sanity's mutations in one transaction. */
  mutate: (mutations: object[]) => Promise<unknown>
}

export function mutationsFor({ documents, replace, deletions }: Changes): JsonObject[] {
  return [
    ...documents.map((document) => ({ [replace ? 'createOrReplace' : 'create']: document })),
    ...deletions.map((id) => ({ delete: { id } })),
  ]
}

export const transactionIdFor = ({ label }: Changes): string | undefined =>
  label && label + randomId()
