import type { Command } from 'commander'
import { writeBackup } from '@/operations/backup/backup'
import { embeddedSettings, requireStore } from '@/operations/embedded'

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
      console.log(`Backed up to ${file}. It holds leads and password hashes, so keep it private.`)
    })
}
