import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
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
const serverSources = [...shared, 'scripts/bundle.mjs', 'cli', 'lake', 'operations', 'server']
const siteSources = [
  ...shared,
  'next.config.js',
  'proxy.ts',
  'app',
  'components',
  'schemas',
  'studio',
]

/** @returns {Promise<void>} */
async function install() {
  console.error('Installing packages…')
  // The build needs the development packages, even where NODE_ENV says production. No package
  // needs its install script, and Cypress's would download a binary that only the tests use.
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'])
}

/**
 * @param {() => Promise<void>} [how]
 * @returns {Promise<void>}
 */
export function ensureInstalled(how = install) {
  return unlessCurrent('node_modules/.installed', ['package-lock.json'], how)
}

/** @returns {Promise<void>} */
export function ensureServerBuilt() {
  return unlessCurrent('dist/.built', serverSources, async () => {
    const { bundleServer } = await import('./bundle.mjs')
    await bundleServer()
  })
}

/** @returns {Promise<void>} */
export function ensureSiteBuilt() {
  return unlessCurrent('.next/.built', siteSources, async () => {
    console.error('Building the site…')
    run('next', ['build'], { env: { NODE_ENV: 'production' } })
  })
}

/**
 * Goes by content, not by file times, which a checkout changes.
 * @param {string} stamp
 * @param {string[]} sources
 * @param {() => Promise<void>} make
 * @returns {Promise<void>}
 */
async function unlessCurrent(stamp, sources, make) {
  const stampFile = join(root, stamp)
  const hash = createHash('sha256')
  for (const file of sources.flatMap(filesIn)) {
    hash.update(`${file}\0`).update(readFileSync(join(root, file)))
  }
  const digest = hash.digest('hex')
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === digest) return
  rmSync(stampFile, { force: true })
  await make()
  writeFileSync(stampFile, digest)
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
