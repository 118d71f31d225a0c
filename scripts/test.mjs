// The checks, from a fresh clone. `npm test -- --all` adds the slow tests, and
// `npm test -- lint unit` runs only the named checks.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { constants, setPriority } from 'node:os'
import { fileURLToPath } from 'node:url'
import { ensureCypress, ensureSystemPackages, findChromium } from './browsers.mjs'
import { prepare } from './prepare.mjs'
import { ensurePrograms } from './programs.mjs'
import { fail, run } from './run.mjs'

const ESLINT_CACHE = 'node_modules/.cache/eslint/'
const LEFT_OUT =
  'The slow tests were left out: installing the package, long runs under load and kills, and side ' +
  'tours of the site and the Studio. `npm test -- --all` runs them too.'

const flags = process.argv.slice(2).filter((argument) => argument === '--all')
const asked = process.argv.slice(2).filter((argument) => argument !== '--all')
const runsAll = flags.length > 0

/** @type {Record<string, () => Promise<void>>} */
const checks = {
  quick: () => sideBySide(['unit'], ['types', 'lint']),
  build: () => prepare('site'),
  async browsers() {
    await ensureSystemPackages()
    await ensurePrograms()
    await ensureCypress()
  },
  async lint() {
    await run('prettier', ['--check', '--cache', '--log-level', 'warn', '.'])
    await run('eslint', ['--max-warnings', '0', '--cache', '--cache-location', ESLINT_CACHE, '.'])
  },
  // At low priority, linting fits into the moments when the site's tests are waiting.
  async 'lint-when-idle'() {
    setPriority(constants.priority.PRIORITY_LOW)
    await checks.lint?.()
  },
  async types() {
    await run('next', ['typegen'])
    await run('tsc', [])
    await run('node', ['scripts/typegen.mjs', '--check'])
  },
  unit: () => run('vitest', ['run', '--project', '!site']),
  async site() {
    await ensureSystemPackages()
    await ensurePrograms()
    await prepare('site')
    await run('vitest', ['run', '--project', 'site'], {
      env: { SKIP_SLOW_TESTS: runsAll ? '' : '1' },
    })
  },
  async cypress() {
    await checks.browsers?.()
    await prepare('site')
    await run('cypress', ['run', '--no-runner-ui', '--browser', findChromium() ?? 'chromium'], {
      env: { CYPRESS_VERIFY_TIMEOUT: '180000' },
    })
  },
}

const unknown = asked.find((name) => !(name in checks))
if (unknown) fail(`"${unknown}" is not a check. There are: ${Object.keys(checks).join(', ')}.`)

await prepare('packages', 'server')
// Building first proves that the site builds without the test tools, as it must for `npm start`.
if (asked.length === 0) await prepare('site')
await prepare('tools')
if (asked.length === 0) {
  await sideBySide(['unit'], ['types', 'browsers'])
  await sideBySide(['site'], ['cypress', 'lint-when-idle'])
  console.error(runsAll ? 'All checks passed.' : `The checks passed. ${LEFT_OUT}`)
}
for (const name of asked) {
  const started = Date.now()
  await checks[name]?.()
  console.error(`Passed: ${name} (${Math.round((Date.now() - started) / 1000)} s)`)
}

/**
 * Runs two lists of checks at once, since most checks use only one core.
 * @param {string[]} first
 * @param {string[]} second Their output is held back, so that it does not mix with the first's.
 * @returns {Promise<void>}
 */
async function sideBySide(first, second) {
  const script = fileURLToPath(import.meta.url)
  const shown = spawn(process.execPath, [script, ...flags, ...first], { stdio: 'inherit' })
  const held = spawn(process.execPath, [script, ...flags, ...second], {
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const [output, [shownCode], [heldCode]] = await Promise.all([
    held.stderr.toArray(),
    once(shown, 'exit'),
    once(held, 'exit'),
  ])
  // A log is read from its end, so the output of checks that passed must not follow a failure.
  const text = shownCode !== 0 && heldCode === 0 ? `Passed: ${second}\n` : Buffer.concat(output)
  await new Promise((written) => process.stderr.write(text, written))
  if (shownCode !== 0 || heldCode !== 0) fail('Some checks failed. Look for "Failed:" above.')
}
