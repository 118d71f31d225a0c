// Programs that tests run beside the site. Each is taken from the path, or else from conda-forge.
import { existsSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { attempt, fail } from './run.mjs'

/** Each program, with its package on conda-forge. */
const packages = { caddy: 'caddy', age: 'age', 'age-keygen': 'age', weed: 'seaweedfs' }
const prefix = join(tmpdir(), 'consultancy-site-programs')

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function findProgram(name) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), join(prefix, 'bin')]
  return folders.map((folder) => join(folder, name)).find(existsSync)
}

/** @returns {Promise<void>} */
export async function ensurePrograms() {
  const missing = Object.keys(packages).filter((name) => !findProgram(name))
  if (missing.length === 0) return
  const install = ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge']
  if (await attempt('micromamba', [...install, ...new Set(Object.values(packages))])) return
  fail(
    `The tests need these programs: ${missing.join(' ')}\n` +
      'Put them on the path, or install micromamba, which fetches them from conda-forge.',
  )
}
