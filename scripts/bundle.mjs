import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { trimFonts } from './font.mjs'
import { root } from './run.mjs'

/** @type {import('esbuild').BuildOptions} */
const common = {
  absWorkingDir: root,
  outdir: 'dist',
  outExtension: { '.js': '.mjs' },
  bundle: true,
  format: 'esm',
  target: 'node20',
  // config/stack-trace.ts reads the maps, to name source lines in the log.
  sourcemap: 'external',
  sourcesContent: false,
  // Node keeps each bundle's text in memory. Names stay, for stack traces without the maps.
  minifyWhitespace: true,
  lineLimit: 200,
  logLevel: 'error',
}

/**
 * Makes all that Next's build does not, in dist/. Only `dependencies` stay outside the bundles.
 * @returns {Promise<void>}
 */
export async function bundleServer() {
  const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  /** @type {import('esbuild').BuildOptions} */
  const forNode = {
    ...common,
    platform: 'node',
    external: Object.keys(dependencies),
    // Bundled CommonJS packages call `require` for Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  }
  // Chunks are named by their hash, so those of an earlier build would pile up.
  rmSync(join(root, 'dist'), { recursive: true, force: true })
  // What the commands import on demand goes into chunks, so that each loads only what it uses.
  await build({
    ...forNode,
    entryPoints: { cli: 'cli/main.ts', 'jobs-process': 'server/jobs/child-process.ts' },
    splitting: true,
  })
  await build({
    ...forNode,
    entryPoints: {
      'query-process': 'lake/query/query-process.ts',
      'image-process': 'lake/assets/image-process.ts',
      'scrub-process': 'lake/store/scrub-process.ts',
      'page-cache': 'content/cache/page-cache.ts',
    },
  })
  await build({
    ...common,
    entryPoints: { 'sign-in-script': 'lake/accounts/pages/script.ts' },
    target: 'es2022',
    minify: true,
  })
  await build({
    ...common,
    entryPoints: { 'site-script': 'components/site-script/main.ts' },
    format: 'iife',
    target: 'es2022',
    minify: true,
  })
  await Promise.all([bundlePdfProcess(), trimFonts()])
}

/**
 * Bundles the PDF process with the browser builds of its libraries, which include their data.
 * Their Node builds read it from their own folders, which an installed site does not have.
 * @param {string} [outdir]
 * @returns {Promise<void>}
 */
export async function bundlePdfProcess(outdir = common.outdir) {
  await build({
    ...common,
    outdir,
    entryPoints: { 'pdf-process': 'leads/pdf/process.ts' },
    platform: 'browser',
    external: ['node:*'],
    loader: { '.woff': 'binary' },
    minify: true,
  })
}
