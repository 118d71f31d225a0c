// A backup lists its files with their hashes, so that `restore` notices any change to one.
import { statSync } from 'node:fs'
import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join, relative, sep } from 'node:path'
import { z } from 'zod'
import { hashFile } from '@/platform/hash'

const MANIFEST = 'manifest.json'

const manifestShape = z.object({ takenAt: z.string(), sha256: z.record(z.string(), z.string()) })
type Manifest = z.infer<typeof manifestShape>

/** Returns the size of the files that it lists. */
export async function writeManifest(folder: string, takenAt: Date): Promise<number> {
  const manifest: Manifest = { takenAt: takenAt.toISOString(), sha256: await hashesIn(folder) }
  await writeFile(join(folder, MANIFEST), JSON.stringify(manifest, null, 2))
  return Object.keys(manifest.sha256).reduce(
    (sum, path) => sum + statSync(join(folder, path)).size,
    0,
  )
}

/** Returns undefined if the manifest is missing or unreadable. */
export function readManifest(folder: string): Promise<Manifest | undefined> {
  return readFile(join(folder, MANIFEST), 'utf8')
    .then((text) => manifestShape.parse(JSON.parse(text)))
    .catch(() => undefined)
}

/** The first file that is missing or has changed. */
export async function findMismatch(
  folder: string,
  manifest: Manifest,
): Promise<string | undefined> {
  const found = await hashesIn(folder)
  return Object.entries(manifest.sha256).find(([path, hash]) => found[path] !== hash)?.[0]
}

async function hashesIn(folder: string): Promise<Record<string, string>> {
  const hashes: Record<string, string> = {}
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue
    const file = join(entry.parentPath, entry.name)
    hashes[relative(folder, file).replaceAll(sep, '/')] = await hashFile('sha256', file)
  }
  return hashes
}
