import { writeBackup } from '@/operations/backup/backup'
import { restoreBackup } from '@/operations/backup/restore'
import type { Command } from '../command'
import { claimDataDir, embeddedSettings, requireStore } from '@/operations/embedded'

export const backupCommands: Command[] = [
  {
    name: 'backup',
    operand: 'FILE',
    summary: 'Writes all of DATA_DIR to one file: content, history, assets, leads and accounts.',
    async run({ operand: file }) {
      const settings = embeddedSettings()
      requireStore(settings)
      for (const missing of await writeBackup(settings.dataDir, file)) {
        console.error(`${missing} is missing from DATA_DIR, and so from the backup.`)
      }
      console.log(`Backed up to ${file}. It holds leads and password hashes, so keep it private.`)
    },
  },
  {
    name: 'restore',
    operand: 'FILE',
    summary: 'Checks a backup, then puts it in place of DATA_DIR’s data. Stop the server first.',
    async run({ operand: file }) {
      const settings = embeddedSettings()
      claimDataDir(settings)
      const { takenAt, replaced } = await restoreBackup(file, settings.dataDir)
      console.log(`Restored the backup of ${takenAt} to ${settings.dataDir}.`)
      if (replaced)
        console.log(`The data from before is in ${replaced}. Delete it when all is well.`)
    },
  },
]
