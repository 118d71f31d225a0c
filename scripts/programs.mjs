// Programs that tests run beside the site. Each is taken from the path, or else from conda-forge.
import { existsSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { attempt, fail } from './run.mjs'

/** Each program, with its package on conda-forge. */
const packages = {
  actionlint: 'actionlint',
  caddy: 'caddy',
  age: 'age',
  'age-keygen': 'age',
  weed: 'seaweedfs',
}

/**
 * @param {string} name
 * @returns {string}
 */
const prefixOf = (name) => join(tmpdir(), `consultancy-site-${name.replace('=', '-')}`)

/**
 * @param {string} prefix
 * @param {Iterable<string>} names
 * @returns {Promise<boolean>} Whether it succeeded.
 */
const install = (prefix, names) =>
  attempt('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', ...names])

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function findProgram(name) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), join(prefixOf('programs'), 'bin')]
  return folders.map((folder) => join(folder, name)).find(existsSync)
}

/** @returns {Promise<void>} */
export async function ensurePrograms() {
  const missing = Object.keys(packages).filter((name) => !findProgram(name))
  if (missing.length === 0) return
  if (await install(prefixOf('programs'), new Set(Object.values(packages)))) return
  fail(
    `The tests need these programs: ${missing.join(' ')}\n` +
      'Put them on the path, or install micromamba, which fetches them from conda-forge.',
  )
}

/**
 * The folder of a program that only slow tests need, always from conda-forge.
 * @param {string} program
 * @param {string} condaPackage
 * @returns {Promise<string>}
 */
export async function condaFolder(program, condaPackage) {
  const prefix = prefixOf(condaPackage)
  const folder = join(prefix, 'bin')
  if (existsSync(join(folder, program)) || (await install(prefix, [condaPackage]))) return folder
  throw new Error(`micromamba could not install ${condaPackage}.`)
}
