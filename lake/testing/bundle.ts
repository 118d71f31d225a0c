import { mkdtempSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build, type Plugin } from 'esbuild'
import { afterAll } from 'vitest'

const root = mkdtempSync(join(tmpdir(), 'lake-test-'))
const bundles = new Map<string, Promise<string>>()

// Registered on import, so it runs after every hook of the test file.
afterAll(() => rmSync(root, { recursive: true, force: true }))

/** An empty directory that lasts until the test file ends. */
export function temporaryDirectory(): string {
  return mkdtempSync(join(root, 'data-'))
}

/** Native packages cannot be bundled, and cannot be found by name from a temporary directory. */
const nativePackages: Plugin = {
  name: 'native-packages',
  setup: (builder) =>
    builder.onResolve({ filter: /^(@photostructure\/sqlite|sharp)$/ }, ({ path }) => ({
      path: createRequire(import.meta.url).resolve(path),
      external: true,
    })),
}

/** A file that Node can run, built once from an entry point whose path is relative to `lake/`. */
export function bundle(entry: string): Promise<string> {
  const outfile = join(root, `${basename(entry, '.ts')}.cjs`)
  const built =
    bundles.get(entry) ??
    build({
      entryPoints: [fileURLToPath(new URL(`../${entry}`, import.meta.url))],
      outfile,
      bundle: true,
      platform: 'node',
      define: { 'import.meta.url': JSON.stringify(import.meta.url) },
      plugins: [nativePackages],
    }).then(() => outfile)
  bundles.set(entry, built)
  return built
}

export async function processFiles(): Promise<Record<'query' | 'image' | 'scrub', string>> {
  return {
    query: await bundle('query/query-process.ts'),
    image: await bundle('assets/image-process.ts'),
    scrub: await bundle('store/scrub-process.ts'),
  }
}
