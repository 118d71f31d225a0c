import { readFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { isAsset, mapObjects, strongTargetsOf, type JsonObject, type NewDocument } from '@/lake'
import type { Dataset } from '@/server/store/datasets/dataset'
import { fileErrorReason } from '@/platform/files/file-errors'
import { counted } from '@/model/counted'
import { isContent, type Content } from './content'
import { InputError, InputErrors } from './error-list'

export interface ImportOptions {
  /** Overwrite documents that have the same id. */
  replace?: boolean
  /** Also delete the documents and assets that the content lacks. */
  prune?: boolean
}

export interface Imported {
  documents: number
  assets: number
  /** How many stored documents the import did not include. Pruning deletes them. */
  others: number
}

/** Imports all of the content, or none of it if anything is wrong. */
export async function importContent(
  dataset: Dataset,
  content: Content,
  { replace, prune }: ImportOptions = {},
): Promise<Imported> {
  const existing = (await dataset.outline()).filter(isContent)
  const existingIds = new Set(existing.map(({ _id }) => _id))
  const entries = withoutAssetDocuments(content.documents, existingIds)
  if (!replace && !prune) refuseConflicts(entries, existingIds)

  const assetIds = new Map<unknown, string>()
  try {
    for (const [pointer, { kind, file, bytes, place, fields }] of content.assets) {
      try {
        const described = { originalFilename: basename(file), ...fields }
        assetIds.set(
          pointer,
          await dataset.addAsset(kind, bytes ?? (await readFile(file)), described),
        )
      } catch (error) {
        throw new InputError(place, `${basename(file)}: ${fileErrorReason(error)}`)
      }
    }
    const given = new Set([
      ...content.documents.map(({ document }) => document._id),
      ...assetIds.values(),
    ])
    const others = existing.filter(({ _id }) => !given.has(_id))
    refuseDanglingReferences(entries, prune ? given : new Set([...given, ...existingIds]))
    await dataset.commit({
      documents: entries.map(({ document }) => withAssetReferences(document, assetIds)),
      replace: Boolean(replace || prune),
      deletions: prune ? others.map(({ _id }) => _id) : [],
    })
    return {
      documents: entries.length,
      assets: new Set(assetIds.values()).size,
      others: others.filter((document) => !isAsset(document)).length,
    }
  } catch (error) {
    await dataset.discardAssets([...assetIds.values()].filter((id) => !existingIds.has(id)))
    throw error
  }
}

type Entries = Content['documents']

/** A raw dump of a dataset describes its assets, but does not hold them. */
function withoutAssetDocuments(entries: Entries, existingIds: Set<string>): Entries {
  const absent = entries.find(({ document }) => isAsset(document) && !existingIds.has(document._id))
  if (!absent) return entries.filter(({ document }) => !isAsset(document))
  throw new InputError(
    absent.place,
    'This describes an asset, but its file is not here. Import a .tar.gz export, which has the files.',
  )
}

function refuseConflicts(entries: Entries, existingIds: Set<string>): void {
  const taken = entries.map(({ document }) => document._id).filter((id) => existingIds.has(id))
  if (taken.length === 0) return
  throw new Error(
    [
      `The dataset already has ${counted(taken.length, 'document')} with the same id, such as "${taken[0]}".`,
      'Add --replace to overwrite what has the same id, or --prune to also delete all other content, such as the starter content.',
    ].join('\n'),
  )
}

function refuseDanglingReferences(entries: Entries, ids: Set<string>): void {
  const errors = new InputErrors()
  for (const { document, place } of entries) {
    for (const target of strongTargetsOf(document)) {
      if (!ids.has(target)) errors.add(place, `This refers to "${target}", which does not exist.`)
    }
  }
  errors.throwIfAny()
}

function withAssetReferences(document: NewDocument, assetIds: Map<unknown, string>): NewDocument {
  const referring = (object: JsonObject): JsonObject => {
    const { _sanityAsset, ...rest } = object
    const _ref = assetIds.get(_sanityAsset)
    if (!_ref) return object
    return { _type: _ref.replace(/-.*/, ''), ...rest, asset: { _type: 'reference', _ref } }
  }
  // The round trip through JSON drops undefined fields, which the store refuses.
  return JSON.parse(JSON.stringify(mapObjects(document, referring)))
}
