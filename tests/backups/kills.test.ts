// Kills a real command before each of its steps, and looks at what the next start would find.
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import fc from 'fast-check'
import { extract } from 'tar'
import { expect, test } from 'vitest'
import { parseSettings } from '@/config/settings'
import { damagedAssetFiles, databaseProblem, holdsStore } from '@/lake'
import { removeLeftovers } from '@/backup/safety-copies'
import { openLake } from '@/server/store/open-lake'
import { emptySite, emptyStore, refusal, succeed } from '../commands/support'
import { skipsSlowTests } from '../support/slow-test'
import type { Site } from '../support/site'

const NODE_OPTIONS = `--import ${pathToFileURL('tests/support/kill-at-step.mjs')}`
const settingsOf = (site: Site) => parseSettings({ DATA_DIR: site.dataDir })

/** A backup with 2 leads, and a store with 12 that was not stopped cleanly, so its log matters. */
async function siteWithBackup() {
  const { site, client, lake, stop } = await emptyStore()
  const leads = client.withConfig({ dataset: 'private' })
  const addLeads = async (count: number) => {
    for (let at = 0; at < count; at++) await leads.create({ _type: 'lead' })
  }
  lake.users.add({ email: 'ada@example.com', role: 'editor' })
  await addLeads(2)
  await client.create({ _id: 'note', _type: 'note', text: 'backup' })
  const upload = await client.assets.upload('file', Buffer.from('only in the backup'))
  await succeed(site, ['backup', 'all.tar.gz'])
  await addLeads(10)
  await client.delete(upload._id)
  await client.assets.upload('file', Buffer.from('only in the store'))
  await client.patch('note').set({ text: 'store' }).commit()
  const saved = join(site.folder, 'saved')
  cpSync(site.dataDir, saved, { recursive: true })
  await stop()
  expect(readFileSync(join(saved, 'lake.sqlite-wal')).length).toBeGreaterThan(0)
  return { site, reset: () => cpSync(saved, site.dataDir, { recursive: true }) }
}

/**
 * Calls `check` after a kill at each kind of step that changes DATA_DIR outside a scratch folder,
 * and at a seeded choice of the others. Without the slow tests, it takes a seeded choice of both.
 */
async function afterEachKill(
  site: Site,
  args: string[],
  reset: () => void,
  check: (step: string) => Promise<void>,
) {
  const run = (env: Record<string, string>) => {
    rmSync(site.dataDir, { recursive: true, force: true })
    reset()
    return site.cli(args, { env: { NODE_OPTIONS, ...env } })
  }
  const STEPS_FILE = join(site.folder, 'steps')
  expect((await run({ STEPS_FILE })).code).toBe(0)
  const steps = readFileSync(STEPS_FILE, 'utf8').split('\n')
  const numbers = steps.map((_, at) => at)
  const isOutside = (at: number) =>
    !/\.unfinished-\w+\/|\.lock$| null$|^PRAGMA|^mkdir/.test(steps[at]!)
  const outside = numbers.filter((at) => isOutside(at) && steps.indexOf(steps[at]!) === at)
  const some = (among: number[], count: number) => {
    const length = Math.min(count, among.length)
    const choice = fc.subarray(among, { minLength: length, maxLength: length })
    return fc.sample(choice, { seed: 26, numRuns: 1 })[0]!
  }
  const chosen = [...some(outside, skipsSlowTests ? 4 : Infinity), ...some(numbers, 3)]
  // The last step comes after the switch, and the first before it.
  for (const at of new Set([0, ...chosen, steps.length - 1])) {
    expect((await run({ KILL_AT_STEP: String(at) })).code, steps[at]).toBe(null)
    await check(steps[at]!)
  }
}

/** Tidies and opens the store as a start does. */
async function stateOf(site: Site, step: string) {
  removeLeftovers(settingsOf(site))
  const names = readdirSync(site.folder, { recursive: true, encoding: 'utf8' })
  expect(
    names.filter((name) => name.includes('.unfinished-')),
    step,
  ).toEqual([])
  const lake = await openLake(settingsOf(site))
  try {
    expect([databaseProblem(site.dataDir), await damagedAssetFiles(site.dataDir)], step).toEqual([
      undefined,
      [],
    ])
    const [content, leads] = ['production', 'private'].map((name) => [...lake.snapshot(name)])
    const sizes = content.flatMap(({ size }) => size ?? [])
    const { text } = lake.document('production', 'note')
    return `content of the ${text}, upload of ${sizes} bytes, ${leads.length} leads`
  } finally {
    lake.close()
  }
}

const OLD = 'content of the store, upload of 17 bytes, 12 leads'
const restored = (leads: number) => `content of the backup, upload of 18 bytes, ${leads} leads`

test.each([
  ['content', [], restored(12)],
  ['everything', ['--all', '--yes'], restored(2)],
])('a killed restore of %s leaves the old data or the new, whole', async (_, flags, whole) => {
  const { site, reset } = await siteWithBackup()
  const seen = new Set<string>()
  await afterEachKill(site, ['restore', 'all.tar.gz', ...flags], reset, async (step) => {
    const state = await stateOf(site, step)
    expect([OLD, whole], step).toContain(state)
    seen.add(state)
  })
  expect(seen.size).toBe(2)
})

test.each(['new', 'damaged'])(
  'after a killed restore on a %s server, a start names it, and another restore finishes it',
  async (kind) => {
    const { site, reset } = await siteWithBackup()
    const marker = join(site.dataDir, 'unfinished-restore')
    const damage = () => {
      reset()
      rmSync(join(site.dataDir, 'lake.sqlite-wal'))
      writeFileSync(join(site.dataDir, 'lake.sqlite'), 'not a database'.repeat(100))
    }
    let named = 0
    const args = ['restore', 'all.tar.gz']
    await afterEachKill(site, args, kind === 'new' ? () => {} : damage, async (step) => {
      if (existsSync(marker)) {
        if (named++ === 0) {
          expect(await refusal(site, ['start'])).toContain('The restore of all.tar.gz into')
        }
        await expect(openLake(settingsOf(site)), step).rejects.toThrow('did not finish')
        await succeed(site, args)
      } else if (!holdsStore(site.dataDir) || databaseProblem(site.dataDir)) {
        // The restore had not begun.
        return expect(existsSync(join(site.dataDir, 'backups')), step).toBe(false)
      }
      expect(await stateOf(site, step), step).toBe(restored(2))
    })
    expect(named).toBeGreaterThan(0)
  },
)

test('a killed backup to a file leaves no copy beside that file after the next start', async () => {
  const { site, reset } = await siteWithBackup()
  await afterEachKill(site, ['backup', 'mine.tar.gz'], reset, async (step) => {
    expect(await stateOf(site, step)).toBe(OLD)
  })
})

test('the next start clears what a killed backup before an upgrade has left', async () => {
  const site = await emptySite()
  const upgrade = (env: Record<string, string>) => {
    rmSync(site.dataDir, { recursive: true, force: true })
    mkdirSync(site.dataDir)
    extract({ file: resolve('tests/fixtures/format-2.backup'), cwd: site.dataDir, sync: true })
    return site.cli(['user', 'list'], { env: { NODE_OPTIONS, ...env } })
  }
  const STEPS_FILE = join(site.folder, 'steps')
  await upgrade({ STEPS_FILE })
  const steps = readFileSync(STEPS_FILE, 'utf8').split('\n')
  await upgrade({
    KILL_AT_STEP: String(steps.findIndex((it) => /^rename .*before-upgrade/.test(it))),
  })
  const backups = () => readdirSync(join(site.dataDir, 'backups'))
  expect(backups()).toEqual([expect.stringMatching(/^\.unfinished-/)])

  await site.start()
  expect(backups()).toEqual([expect.stringMatching(/^before-upgrade-/)])
  expect(readdirSync(site.dataDir).filter((name) => name.startsWith('.'))).toEqual([])
})
