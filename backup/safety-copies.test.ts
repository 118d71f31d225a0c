import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parseSettings } from '@/config/settings'
import { temporaryDirectory } from '@/lake/testing/bundle'
import { erasedDataExpiry } from './erased-data'
import { nameAt } from './names'
import { removeExpiredCopies } from './safety-copies'

const now = new Date('2027-03-10T12:00Z')

function site(BACKUP_DIR = 'off') {
  const DATA_DIR = temporaryDirectory()
  return parseSettings({ DATA_DIR, BACKUP_DIR })
}

test.each([
  [`backups/${nameAt('before-upgrade', now)}.tar.gz`, '2027-04-10'],
  [`backups/${nameAt('before-restore', now)}`, '2027-04-10'],
  [`backups/${nameAt('unreadable', now)}`, '2027-04-10'],
  [`backups/${nameAt('site', now)}`, '2027-09-02'],
  ['backups/.unfinished-a', '2027-03-11'],
  ['.unfinished-a', '2027-03-11'],
])('with backups off, %s counts for an erased lead, and is gone by %s', async (name, day) => {
  const settings = site()
  expect(erasedDataExpiry(settings, [], now).keptUntil).toBeUndefined()
  const copy = join(settings.dataDir, name)
  mkdirSync(copy, { recursive: true })
  expect(erasedDataExpiry(settings, [], now).keptUntil).toContain(day)

  await removeExpiredCopies(settings, new Date(Date.parse(day) - 2 * 86_400_000))
  expect(existsSync(copy)).toBe(!name.includes('unfinished'))
  await removeExpiredCopies(settings, new Date(day))
  expect(existsSync(copy)).toBe(false)
})

test('tidying leaves the backups of the folder in use to the schedule', async () => {
  const settings = site(temporaryDirectory())
  const backup = join(settings.backups.folder, nameAt('site', now))
  mkdirSync(backup)
  await removeExpiredCopies(settings, new Date('2030-01-01'))
  expect(existsSync(backup)).toBe(true)
})

test('the day is not promised while backups fail, cannot be deleted or cannot be listed', () => {
  const settings = site()
  const isStalled = (fields = {}) =>
    erasedDataExpiry(settings, [{ kind: 'folder', place: '', ...fields }], now).isExpiryStalled
  expect([{}, { failedAt: 'today' }, { isPilingUp: true }].map(isStalled)).toEqual([
    false,
    true,
    true,
  ])
  writeFileSync(settings.backups.folder, '')
  expect(isStalled()).toBe(true)
})
