import { spawn } from 'node:child_process'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('..', import.meta.url))

/** Switches off the telemetry and update checks of the tools that these scripts run. */
const quiet = {
  NEXT_TELEMETRY_DISABLED: '1',
  DO_NOT_TRACK: '1',
  NO_UPDATE_NOTIFIER: '1',
  CYPRESS_CRASH_REPORTS: '0',
}

/** @typedef {{cwd?: string, env?: Record<string, string>, silent?: boolean}} RunOptions */

/**
 * Runs a program with the project's tools on the path. Its output goes to stderr, since stdout
 * belongs to the results of the command line.
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {Promise<boolean>} Whether it succeeded.
 */
export function attempt(command, args, { cwd = root, env, silent } = {}) {
  const PATH = [join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter)
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, ...quiet, PATH, ...env },
    stdio: silent ? 'ignore' : ['ignore', 2, 2],
    // On Windows, npm and the tools are batch files.
    shell: process.platform === 'win32',
  })
  return new Promise((resolve) => {
    child.on('exit', (status) => resolve(status === 0)).on('error', () => resolve(false))
  })
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {Promise<void>}
 */
export async function run(command, args, options) {
  if (!(await attempt(command, args, options))) fail(`Failed: ${[command, ...args].join(' ')}`)
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message)
  process.exit(1)
}
