import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { installForBuild, installTestTools } from './install.mjs'
import { root, run } from './run.mjs'

const shared = [
  'package-lock.json',
  'tsconfig.json',
  'calculator',
  'config',
  'content',
  'leads',
  'model',
  'platform',
]
const serverSources = [
  ...shared,
  'scripts/bundle.mjs',
  'studio/compat/preview-secret.ts',
  'cli',
  'lake',
  'operations',
  'server',
]
const siteSources = [
  ...shared,
  'next.config.js',
  'proxy.ts',
  'app',
  'components',
  'schemas',
  'studio',
]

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
    sources: serverSources,
    make: async () => (await import('./bundle.mjs')).bundleServer(),
  },
  site: {
    title: 'Building the site',
    stamp: '.next/.built',
    sources: siteSources,
    make: () => run('next', ['build'], { env: { NODE_ENV: 'production' } }),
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
    await (title ? withProgress(title, make) : make())
    writeFileSync(file, digest)
  }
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
 * @param {string} title
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
async function withProgress(title, work) {
  const started = Date.now()
  console.error(`${title}…`)
  const timer = setInterval(
    () => console.error(`${title}… ${Math.round((Date.now() - started) / 1000)} s`),
    PROGRESS_MILLISECONDS,
  )
  await work().finally(() => clearInterval(timer))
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
