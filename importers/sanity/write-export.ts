import { mkdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import {
  isAsset,
  isObject,
  mapObjects,
  type AssetKind,
  type JsonObject,
  type NewDocument,
} from '@/lake'
import type { Dataset } from '@/server/store/datasets/dataset'
import { assetKey, describingFields } from './asset-fields'
import { isContent } from './content'
import { writeTarball } from '@/platform/files/tarball'

const MAX_ATTEMPTS = 10

/** Writes the archive that `sanity dataset export` would. */
export function writeExport(
  dataset: Dataset,
  file: string,
): Promise<{ documents: number; assets: number }> {
  return writeTarball(file, async (root) => {
    const time = new Date().toISOString().replace(/\W/g, '-').toLowerCase()
    const folder = join(root, `${dataset.name}-export-${time}`)
    for (const name of ['images', 'files']) await mkdir(join(folder, name), { recursive: true })
    const { all, keys } = await saveAssets(dataset, folder)

    const pointers = new Map<unknown, string>()
    const described: Record<string, JsonObject> = {}
    for (const asset of all.filter(isAsset)) {
      pointers.set(asset._id, `${kindOf(asset)}@file://./${pathOf(asset)}`)
      described[keys.get(pathOf(asset)) ?? ''] = describingFields(asset)
    }
    const pointing = (object: JsonObject): JsonObject => {
      const { asset, ...rest } = object
      const pointer = isObject(asset) && pointers.get(asset._ref)
      return pointer ? { _sanityAsset: pointer, ...rest } : object
    }
    // Leave out `_rev`, so that the same content gives the same export from any store.
    const lines = all
      .filter((document) => !isAsset(document))
      .map(({ _rev, ...document }) => `${JSON.stringify(mapObjects(document, pointing))}\n`)
    await writeFile(join(folder, 'data.ndjson'), lines)
    await writeFile(join(folder, 'assets.json'), JSON.stringify(described))
    return { documents: lines.length, assets: pointers.size }
  })
}

/**
 * Takes a snapshot and saves its assets' files. If one of them is deleted meanwhile, it takes a new
 * snapshot, and fetches only the files that it lacks. `keys` has each file's key in `assets.json`.
 */
async function saveAssets(
  dataset: Dataset,
  folder: string,
): Promise<{ all: NewDocument[]; keys: Map<string, string> }> {
  const keys = new Map<string, string>()
  let failure: { asset: NewDocument; error: unknown } | undefined
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    const all = (await dataset.documents()).filter(isContent)
    const assets = new Map(all.filter(isAsset).map((asset) => [pathOf(asset), asset]))
    // The same asset is still there, so its file is really missing or cannot be fetched.
    if (failure && assets.get(pathOf(failure.asset))?._rev === failure.asset._rev) {
      throw failure.error
    }
    failure = undefined
    for (const [path, asset] of assets) {
      if (keys.has(path)) continue
      const bytes = await dataset
        .readAsset(asset)
        .catch((error) => void (failure = { asset, error }))
      if (!bytes) break
      await writeFile(join(folder, path), bytes)
      keys.set(path, assetKey(kindOf(asset), bytes))
    }
    if (failure) continue
    for (const path of keys.keys()) if (!assets.has(path)) await rm(join(folder, path))
    return { all, keys }
  }
  throw new Error('uploads were deleted each time that the content was read. Try again later')
}

function kindOf({ _type }: NewDocument): AssetKind {
  return _type === 'sanity.imageAsset' ? 'image' : 'file'
}

function pathOf(asset: NewDocument): string {
  return `${kindOf(asset)}s/${asset._id.replace(/^\w+-(.*)-(\w+)$/, '$1.$2')}`
}
