import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { isAsset, isObject, mapObjects, type AssetKind, type JsonObject } from '@/lake'
import type { Dataset } from '@/operations/datasets/dataset'
import { assetKey, describingFields } from './asset-fields'
import { isContent } from './content'
import { writeTarball } from '@/operations/tarball'

/** Writes the archive that `sanity dataset export` would. */
export function writeExport(
  dataset: Dataset,
  file: string,
): Promise<{ documents: number; assets: number }> {
  return writeTarball(file, async (root) => {
    const time = new Date().toISOString().replace(/\W/g, '-').toLowerCase()
    const folder = join(root, `${dataset.name}-export-${time}`)
    for (const name of ['images', 'files']) await mkdir(join(folder, name), { recursive: true })
    const all = (await dataset.documents()).filter(isContent)

    const pointers = new Map<unknown, string>()
    const described: Record<string, JsonObject> = {}
    for (const asset of all.filter(isAsset)) {
      const kind: AssetKind = asset._type === 'sanity.imageAsset' ? 'image' : 'file'
      const path = `${kind}s/${asset._id.replace(/^\w+-(.*)-(\w+)$/, '$1.$2')}`
      const bytes = await dataset.readAsset(asset)
      await writeFile(join(folder, path), bytes)
      pointers.set(asset._id, `${kind}@file://./${path}`)
      described[assetKey(kind, bytes)] = describingFields(asset)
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
