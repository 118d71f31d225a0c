import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { isObject, type JsonObject } from '@/lake'
import { assetKey, describingFields } from './asset-fields'
import type { Content } from './content'
import { InputError } from './error-list'
import { readDocuments } from './read-documents'
import { readText } from '../common/read-text'

/** Finds an export's .ndjson file, which is at its top level or one folder down. */
export function findDataFile(folder: string): string | undefined {
  const found = [folder, ...entriesOf(folder, 'folders').map((name) => join(folder, name))].flatMap(
    (each) => entriesOf(each, 'files').map((name) => join(each, name)),
  )
  const [file, other] = found.filter((path) => path.endsWith('.ndjson'))
  if (other) throw new Error('There is more than one .ndjson file, and an export has only one.')
  return file
}

/** Reads an unpacked export, including the assets that no document uses. */
export function readExport(dataFile: string): Content {
  const folder = dirname(dataFile)
  const content = readDocuments(dataFile, basename(dataFile))
  const described = readAssetList(join(folder, 'assets.json'))

  for (const kind of ['image', 'file'] as const) {
    for (const name of entriesOf(join(folder, `${kind}s`), 'files')) {
      const place = `${kind}s/${name}`
      const file = join(folder, place)
      const fields = described[assetKey(kind, readFileSync(file))]
      // Check against assets.json, as Sanity's CDN may have changed the file since it was named.
      if (!fields && described[`${kind}-${name.slice(0, 40)}`]) {
        throw new InputError(place, 'The file is corrupt: it is not the one that was exported.')
      }
      content.assets.set(`${kind}@${place}`, {
        kind,
        file,
        place,
        fields: isObject(fields)
          ? describingFields({ ...fields, _type: `sanity.${kind}Asset` })
          : undefined,
      })
    }
  }
  return content
}

function readAssetList(file: string): JsonObject {
  const text = existsSync(file) ? readText(file, 'assets.json') : '{}'
  try {
    return { ...JSON.parse(text) }
  } catch {
    throw new InputError('assets.json', 'The file is corrupt: it is not JSON.')
  }
}

/** Skips hidden entries, which macOS adds to archives. */
function entriesOf(folder: string, wanted: 'files' | 'folders'): string[] {
  return (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [])
    .filter((entry) => (wanted === 'files' ? entry.isFile() : entry.isDirectory()))
    .map(({ name }) => name)
    .filter((name) => !name.startsWith('.'))
    .sort()
}
