import type { Command } from 'commander'
import { holdsCurrentFormat } from '@/lake'
import { writeBackup } from '@/operations/backup/backup'
import { embeddedSettings, noteActivity, requireStore } from '@/operations/embedded'

export function addBackup(program: Command): void {
  program
    .command('backup <FILE>')
    .description(
      'Writes all of DATA_DIR to one file: content, history, assets, leads and accounts.',
    )
    .action(async (file: string) => {
      const settings = embeddedSettings()
      requireStore(settings)
      for (const missing of await writeBackup(settings.dataDir, file)) {
        console.error(`${missing} is missing from DATA_DIR, and so from the backup.`)
      }
      // A backup before an upgrade must leave the store as the running release needs it.
      if (holdsCurrentFormat(settings.dataDir)) await noteActivity('backup.made', 'Made a backup')
      console.log(`Backed up to ${file}. It holds leads and sign-in secrets, so keep it private.`)
    })
}
