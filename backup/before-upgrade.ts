// A migrated store no longer opens in the release that wrote it, so going back needs a backup.
import type { Settings } from '@/config/settings'
import { bytesToCopy } from '@/lake'
import { fileErrorReason } from '@/platform/files/file-errors'
import { writeBackup } from './backup'
import { prepareFolder } from './folder'
import { nameAt } from './names'
import { safetyCopies } from './safety-copies'
import { requireRoom } from './snapshot'

/** Returns the path of the backup. */
export async function backUpBeforeMigration({ dataDir, backups }: Settings): Promise<string> {
  const { prefix, suffix } = safetyCopies.beforeUpgrade
  const file = `${backups.folder}/${nameAt(prefix, new Date())}${suffix}`
  try {
    prepareFolder(backups.folder)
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
