// Installs packages in two parts, so that a first `npm start` does not wait for the test tools.
import { execSync } from 'node:child_process'
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root, run } from './run.mjs'

/** What only checks and the benchmark use. Next's build needs the types of Node and React. */
const TEST_TOOLS =
  /^(@types\/(?!node$|react)|@sanity\/(codegen|export|import)$|axe-core|cypress|eslint|fast-check|lighthouse|mailparser|playwright|prettier|puppeteer|smtp-server|typescript-eslint|unpdf|vitest)/

// The build needs development packages even where NODE_ENV says production. No package needs its
// install script, and Cypress's would download a binary that only the tests use.
const FLAGS = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--prefer-offline']

/**
 * npm cannot install part of a project, so this runs `npm ci` on a shortened copy of package.json.
 * Versions and checksums still come from the lockfile.
 * @returns {Promise<void>}
 */
export async function installForBuild() {
  const [manifest, lock] = ['package.json', 'package-lock.json'].map((file) =>
    JSON.parse(readFileSync(join(root, file), 'utf8')),
  )
  for (const name of Object.keys(manifest.devDependencies)) {
    if (TEST_TOOLS.test(name)) delete manifest.devDependencies[name]
  }
  // Sanity's command-line tools are over 500 packages, and the Studio runs without them.
  const { dependencies } = lock.packages['node_modules/sanity']
  for (const name of ['@sanity/cli', '@sanity/migrate']) delete dependencies[name]

  // The lockfile names no registry. Without a URL, npm would look up every package first.
  const registry = execSync('npm config get registry', { cwd: root }).toString().trim()
  for (const [path, entry] of Object.entries(lock.packages)) {
    const name = entry.name ?? path.split('node_modules/').at(-1)
    const tarball = `${name}/-/${name.split('/').at(-1)}-${entry.version}.tgz`
    if (path) entry.resolved ??= `${registry.replace(/\/$/, '')}/${tarball}`
  }

  const copy = join(root, '.install')
  mkdirSync(copy, { recursive: true })
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest))
  writeFileSync(join(copy, 'package-lock.json'), JSON.stringify(lock))
  await run('npm', ['ci', ...FLAGS], { cwd: copy })
  rmSync(join(root, 'node_modules'), { recursive: true, force: true })
  renameSync(join(copy, 'node_modules'), join(root, 'node_modules'))
  rmSync(copy, { recursive: true })
}

/**
 * Adds the rest. Unlike `npm ci`, it removes nothing from under a site that is running.
 * @returns {Promise<void>}
 */
export function installTestTools() {
  return run('npm', ['install', '--no-save', ...FLAGS])
}
