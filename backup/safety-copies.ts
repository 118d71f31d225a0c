// The copies of the data that are outside the schedule's retention: those taken before an upgrade or
// a restore, and what a killed command left. Each has a day on which the server deletes it.
import { mkdirSync } from 'node:fs'
import { cp, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { addDays, max } from 'date-fns'
import { defaultBackupFolder } from '@/config/backup-settings'
import type { Settings } from '@/config/settings'
import { storeFilesIn } from '@/lake'
import type { Backup } from '@/model/status'
import {
  inScratchFolder,
  removeScratchFolders,
  scratchFoldersIn,
} from '@/platform/files/scratch-folder'
import { addBackupTo, namesIn } from './folder'
import { backupsAmong, nameAt } from './names'
import { keptUntil } from './retention'

export const SAFETY_COPY_DAYS = 30

export const safetyCopies = {
  /** A single file, because the older release may read no other kind. */
  beforeUpgrade: { prefix: 'before-upgrade', suffix: '.tar.gz' },
  beforeRestore: { prefix: 'before-restore', suffix: '' },
  /** The files of a damaged store, or of a newer release's. They are no backup. */
  unreadable: { prefix: 'unreadable', suffix: '' },
}

type Places = Pick<Settings, 'dataDir' | 'backups'>

export function safetyCopiesIn(folder: string, kind: keyof typeof safetyCopies): Backup[] {
  const { prefix, suffix } = safetyCopies[kind]
  return backupsAmong(folder, namesIn(folder), prefix, suffix)
}

/**
 * Keeps the store that a restore is about to change, and returns where. That is on the store's own
 * disk whatever BACKUP_DIR says, so uploads take no more room and a lost drive blocks no restore.
 */
export async function setAside(dataDir: string, isIntact: boolean): Promise<string> {
  const folder = defaultBackupFolder(dataDir)
  if (isIntact) {
    return (await addBackupTo(folder, safetyCopies.beforeRestore.prefix, dataDir, dataDir)).location
  }
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  // The copy is renamed only once it is complete, so that half a copy is never mistaken for a
  // backup.
  return inScratchFolder(folder, async (copy) => {
    for (const name of storeFilesIn(dataDir)) {
      await cp(join(dataDir, name), join(copy, name), { recursive: true })
    }
    const location = join(folder, nameAt(safetyCopies.unreadable.prefix, new Date()))
    await rename(copy, location)
    return location
  })
}

/** Deletes what killed commands left. The default folder comes first, as BACKUP_DIR may be lost. */
export function removeLeftovers(settings: Places): void {
  for (const folder of [settings.dataDir, ...foldersOf(settings)]) removeScratchFolders(folder)
}

export async function removeExpiredCopies(settings: Places, now = new Date()): Promise<void> {
  removeLeftovers(settings)
  for (const { location, until } of foldersOf(settings).flatMap((it) => copiesIn(it, settings))) {
    if (until <= now) await rm(location, { recursive: true })
  }
}

/** The time by which all that exist now are deleted. Undefined if there are none. */
export function copiesKeptUntil(settings: Places, now = new Date()): Date | undefined {
  const folders = foldersOf(settings)
  const leftovers = [settings.dataDir, ...folders].flatMap(scratchFoldersIn)
  const times = [
    ...folders.flatMap((folder) => copiesIn(folder, settings)).map(({ until }) => until),
    ...leftovers.map(() => now),
  ]
  // Expired copies are deleted once an hour, so the deletion may fall on the next day.
  return times.length > 0 ? addDays(max([now, ...times]), 1) : undefined
}

function foldersOf({ dataDir, backups }: Places): string[] {
  return [...new Set([defaultBackupFolder(dataDir), backups.folder])]
}

function copiesIn(folder: string, { backups }: Places): { location: string; until: Date }[] {
  const kinds = Object.keys(safetyCopies) as (keyof typeof safetyCopies)[]
  // Backups left behind when BACKUP_DIR changed are not rotated, so they expire by age.
  const isInUse = backups.isFolderOn && backups.folder === folder
  const leftBehind = isInUse ? [] : backupsAmong(folder, namesIn(folder), 'site')
  return [
    ...kinds
      .flatMap((kind) => safetyCopiesIn(folder, kind))
      .map(({ at, location }) => ({ location, until: addDays(at, SAFETY_COPY_DAYS) })),
    ...leftBehind.map(({ at, location }) => ({ location, until: keptUntil(new Date(at)) })),
  ]
}
