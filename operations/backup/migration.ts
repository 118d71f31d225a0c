// A migrated store no longer opens in the release that wrote it, so going back needs a backup.
import { mkdirSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import type { Settings } from '@/config/settings'
import { bytesToCopy } from '@/lake'
import type { Backup } from '@/model/status'
import { fileErrorReason } from '../file-errors'
import { writeBackup } from './backup'
import { namesIn } from './folder'
import { backupsAmong, nameAt } from './names'
import { requireRoom } from './snapshot'

const [PREFIX, SUFFIX] = ['before-upgrade', '.tar.gz']
const KEPT_MILLISECONDS = 30 * 86_400_000

/** It is a single file, because the older release may read no other kind. Returns its path. */
export async function backUpBeforeMigration({ dataDir, backups }: Settings): Promise<string> {
  const file = `${backups.folder}/${nameAt(PREFIX, new Date())}${SUFFIX}`
  try {
    mkdirSync(backups.folder, { recursive: true, mode: 0o700 })
    requireRoom(backups.folder, bytesToCopy(dataDir))
    await writeBackup(dataDir, file)
    return file
  } catch (error) {
    throw new Error(
      `This release must upgrade the stored data, but cannot first back it up to ${backups.folder}: ${fileErrorReason(error).replace(/\.$/, '')}.\n` +
        'Nothing was changed. Make room, or set BACKUP_DIR to another folder.',
    )
  }
}

export async function migrationBackups(folder: string): Promise<Backup[]> {
  return backupsAmong(folder, await namesIn(folder), PREFIX, SUFFIX)
}

export async function removeOldMigrationBackups(folder: string, now = Date.now()): Promise<void> {
  for (const { at, location } of await migrationBackups(folder)) {
    if (now - Date.parse(at) > KEPT_MILLISECONDS) await rm(location)
  }
}
