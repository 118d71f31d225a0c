import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
} from 'node:fs'
import { join, resolve } from 'node:path'
import { extract } from 'tar'
import { expect, test } from 'vitest'
import { parseSettings } from '@/config/settings'
import { lockDirectory } from '@/platform/files/lock'
import { outdatedFormat } from '@/lake'
import { nameAt } from '@/backup/names'
import { removeExpiredCopies } from '@/backup/safety-copies'
import { fill, storedIn } from '../commands/content'
import {
  emptySite,
  emptyStore,
  readFiles,
  refusal,
  serveStore,
  succeed,
  unpack,
  writeFiles,
} from '../commands/support'

async function filledStore() {
  const store = await emptyStore()
  store.site.env = { BACKUP_DIR: '' }
  await fill(store.client)
  const backUp = async () => /to (.*)/.exec(await succeed(store.site, ['backup']))[1]
  const [upload] = Object.keys(readFiles(store.site.dataDir)).filter((it) =>
    it.startsWith('assets'),
  )
  return { ...store, backUp, upload, folder: join(store.site.dataDir, 'backups') }
}

test('backups share unchanged uploads, hold no earlier backup, and each restores by itself', async () => {
  const { site, client, stop, backUp, upload } = await filledStore()
  const first = await backUp()
  await client.create({ _id: 'later', _type: 'note' })
  const content = await storedIn(client)
  const second = await backUp()
  const [live, one, other] = [site.dataDir, first, second].map(
    (at) => statSync(join(at, upload)).ino,
  )
  expect([one === other, one === live]).toEqual([true, false])
  expect(readdirSync(second).sort()).toEqual(['assets', 'lake.sqlite', 'manifest.json'])
  expect(statSync(second).mode & 0o077).toBe(0)
  expect(await succeed(site, ['backup', '--list'])).toBe(`${second}\n${first}\n`)

  await client.delete('later')
  await stop()
  rmSync(first, { recursive: true })
  expect(await succeed(site, ['restore', '--latest'])).toContain(second)
  expect(await storedIn((await serveStore(site)).client)).toEqual(content)
  expect(existsSync(join(second, upload))).toBe(true)

  rmSync(await backUp(), { recursive: true })
  expect(await succeed(site, ['doctor'], { env: { SANITY_LEADS_DATASET: 'private' } })).toContain(
    'no backup of this data',
  )
})

test('older backups go after a new one, also while an upload is damaged, and files that are not ours stay', async () => {
  const { site, backUp, upload, folder } = await filledStore()
  const old = Array.from({ length: 9 }, (_, at) =>
    nameAt('site', new Date(Date.UTC(2020, 0, 9 - at))),
  )
  writeFiles(
    folder,
    Object.fromEntries([...old, '.unfinished-x', 'mine'].map((it) => [`${it}/file`, ''])),
  )
  const good = readFiles(site.dataDir)[upload]
  writeFiles(site.dataDir, { [upload]: 'rot' })
  const { code, stderr } = await site.cli(['backup', '--force'])
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining('was made, but it has 1 uploaded file'),
  ])
  // These are older than any day that was named for erased leads, so the usual rule holds for them.
  expect(old.filter((name) => existsSync(join(folder, name)))).toEqual(old.slice(0, 6))
  expect((await site.cli(['doctor'])).stdout).toContain('was made, but')

  // The damaged copy in the backup before is not linked to.
  writeFiles(site.dataDir, { [upload]: good })
  expect(readFiles(await backUp())[upload]).toEqual(good)
  const left = readdirSync(folder).filter((name) => !/^site-20(?!20)/.test(name))
  expect(left.sort().reverse()).toEqual([...old.slice(0, 6), 'mine'])
})

test.each([
  ['deleted', rmSync],
  ['emptied', truncateSync],
])('a start after the database was %s warns, and does not bury the backups', async (_, lose) => {
  const { site, client, stop, backUp } = await filledStore()
  await client.withConfig({ dataset: 'private' }).create({ _type: 'lead' })
  const real = await backUp()
  await stop()
  for (const log of ['wal', 'shm'])
    rmSync(join(site.dataDir, `lake.sqlite-${log}`), { force: true })
  lose(join(site.dataDir, 'lake.sqlite'))

  await site.start()
  await expect.poll(() => site.output).toMatch(/may have lost its data.*restore --latest/)
  await site.stop()
  expect(await refusal(site, ['backup'])).toContain('backups that this site did not make')
  const said = await succeed(site, ['restore', '--latest'])
  expect(said).toContain(`The backup: ${real}\n`)
  expect(said).toContain('Leads after the restore: 1\n')
  await backUp()
})

test('backups go on after DATA_DIR is moved', async () => {
  const { site, stop, backUp } = await filledStore()
  await backUp()
  await stop()
  renameSync(site.dataDir, join(site.folder, 'moved'))
  site.env.DATA_DIR = 'moved'
  expect(await backUp()).toContain('moved')
})

test('a backup names a folder that cannot be written, another backup, or that all is off', async () => {
  const { site } = await filledStore()
  writeFiles(site.folder, { file: '' })
  const backUp = (BACKUP_DIR) => refusal(site, ['backup'], { env: { BACKUP_DIR } })
  expect(await backUp('file/in')).toMatch(/failed: a part of the path is a file.*\n.*BACKUP_DIR/)
  expect(await backUp('off')).toContain('Name a file')
  const unlock = lockDirectory(site.dataDir, 'backup')
  expect(await backUp('')).toContain('Another backup is running')
  unlock()
  expect(await refusal(site, ['restore', '--latest'])).toContain('There is no backup in')
  expect(await refusal(site, ['restore', site.folder])).toContain('is not a backup')
})

test('a store is backed up in its old format before it is migrated, or is left alone', async () => {
  const site = await emptySite()
  mkdirSync(site.dataDir)
  extract({ file: resolve('tests/fixtures/format-1.backup'), cwd: site.dataDir, sync: true })
  writeFiles(site.folder, { file: '' })
  const refused = await refusal(site, ['start'], { env: { BACKUP_DIR: 'file/in' } })
  expect(refused).toMatch(/cannot first back it up[^]+Nothing was changed/)
  expect(await succeed(site, ['doctor'])).toContain('earlier release’s format')
  expect(outdatedFormat(site.dataDir)).toBe(1)

  const { stdout, stderr } = await site.cli(['user', 'list'])
  expect([stdout, outdatedFormat(site.dataDir)]).toEqual([
    expect.stringContaining('ada@'),
    undefined,
  ])
  const file = /restore (.*\.tar\.gz)/.exec(stderr)[1]
  cpSync(file, join(site.folder, 'copy'))
  expect(outdatedFormat(unpack(join(site.folder, 'copy')))).toBe(1)
  await succeed(site, ['user', 'list'])

  for (const [days, isKept] of [
    [29, true],
    [31, false],
  ] as const) {
    await removeExpiredCopies(
      parseSettings({ DATA_DIR: site.dataDir }),
      new Date(Date.now() + days * 86_400_000),
    )
    expect(existsSync(file)).toBe(isKept)
  }
})
