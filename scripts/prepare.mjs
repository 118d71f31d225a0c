import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  BILL_OF_MATERIALS,
  withdrawBrowserSourceMaps,
  writeBillOfMaterials,
} from './bill-of-materials.mjs'
import { installForBuild, installTestTools } from './install.mjs'
import { root, run } from './run.mjs'

const shared = ['package-lock.json', 'tsconfig.json', 'model', 'platform', 'config']
const domain = ['calculator', 'content', 'convert', 'leads', 'mail', 'seed', 'wording']
const serverSources = ['scripts', 'cli', 'importers', 'backup', 'lake', 'server', 'components']
const siteSources = ['next.config.js', 'proxy.ts', 'app', 'components', 'schemas', 'studio']

const PROGRESS_MILLISECONDS = 5000

/** @typedef {{stamp: string, sources: string[], title?: string, make: () => Promise<void>}} Step */

/** @type {Record<'packages' | 'tools' | 'server' | 'site', Step>} */
const steps = {
  packages: {
    title: 'Installing packages',
    stamp: 'node_modules/.installed',
    sources: ['package-lock.json'],
    make: installForBuild,
  },
  tools: {
    title: 'Installing test tools',
    stamp: 'node_modules/.installed-tools',
    sources: ['package-lock.json'],
    make: installTestTools,
  },
  server: {
    stamp: 'dist/.built',
    sources: [...shared, ...domain, ...serverSources],
    make: async () => (await import('./bundle.mjs')).bundleServer(),
  },
  site: {
    title: 'Building the site',
    stamp: '.next/.built',
    sources: [...shared, ...domain, ...siteSources, 'scripts/font.mjs'],
    async make() {
      await run('next', ['build'], { env: { NODE_ENV: 'production' } })
      withdrawBrowserSourceMaps()
      writeBillOfMaterials()
    },
  },
}

/**
 * Runs the named steps in order, skipping each whose sources have not changed since it last ran.
 * @param {(keyof typeof steps)[]} names
 * @returns {Promise<void>}
 */
export async function prepare(...names) {
  for (const name of names) {
    const { title, stamp, sources, make } = steps[name]
    const file = join(root, stamp)
    const digest = digestOf(sources)
    if (existsSync(file) && readFileSync(file, 'utf8') === digest) continue
    rmSync(file, { force: true })
    const started = Date.now()
    const report = () =>
      title && console.error(`${title}… ${Math.round((Date.now() - started) / 1000)} s`)
    report()
    const timer = setInterval(report, PROGRESS_MILLISECONDS)
    await make().finally(() => clearInterval(timer))
    writeFileSync(file, digest)
  }
  // Bundling the server empties dist/.
  if (names.includes('site') && !existsSync(join(root, BILL_OF_MATERIALS))) writeBillOfMaterials()
}

/**
 * For when npm itself has just installed everything.
 * @returns {void}
 */
export function markInstalled() {
  for (const { stamp, sources } of [steps.packages, steps.tools])
    writeFileSync(join(root, stamp), digestOf(sources))
}

/**
 * A hash of the files' contents. Their times would not do, because a checkout changes them.
 * @param {string[]} sources
 * @returns {string}
 */
function digestOf(sources) {
  const hash = createHash('sha256')
  for (const file of sources.flatMap(filesIn)) {
    hash.update(`${file}\0`).update(readFileSync(join(root, file)))
  }
  return hash.digest('hex')
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  const found = statSync(join(root, path), { throwIfNoEntry: false })
  if (!found || /\.test\.tsx?$/.test(path)) return []
  if (!found.isDirectory()) return [path]
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesIn(`${path}/${name}`))
}
