import type { Command } from 'commander'
import { restoreBackup } from '@/operations/backup/restore'
import { claimDataDir, embeddedSettings, noteActivity } from '@/operations/embedded'

export function addRestore(program: Command): void {
  program
    .command('restore <FILE>')
    .description(
      'Checks a backup, then puts it in place of DATA_DIR’s data. Stop the server first.',
    )
    .action(async (file: string) => {
      const settings = embeddedSettings()
      claimDataDir(settings)
      const { takenAt, replaced } = await restoreBackup(file, settings.dataDir)
      await noteActivity('backup.restored', `Restored the backup of ${takenAt}`)
      console.log(`Restored the backup of ${takenAt} to ${settings.dataDir}.`)
      if (replaced)
        console.log(`The data from before is in ${replaced}. Delete it when all is well.`)
    })
}
