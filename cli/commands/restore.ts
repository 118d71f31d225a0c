import { readFile } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'
import type { Command } from 'commander'
import { claimDataDir, embeddedSettings, noteActivity } from '@/operations/embedded'
import { fileErrorReason } from '@/operations/file-errors'
import { decodeText } from '@/platform/decode-text'

interface Options {
  latest?: boolean
  identity?: string
}

export function addRestore(program: Command): void {
  program
    .command('restore [FILE]')
    .description(
      'Checks a backup, then puts it in place of DATA_DIR’s data. Stop the server first.',
    )
    .option('--latest', 'Take the newest in the bucket, or else in the folder.')
    .option('--identity <KEYFILE>', 'The age key of an encrypted backup; - reads standard input.')
    .action(async (file: string | undefined, { latest, identity }: Options, command: Command) => {
      if (Boolean(file) === Boolean(latest)) command.error('error: give either FILE or --latest')
      const settings = embeddedSettings()
      const { decrypterFor } = await import('@/operations/backup/encryption')
      const { restoreBackup } = await import('@/operations/backup/restore')
      const decrypt = identity ? decrypterFor(await readKeyFile(identity)) : undefined
      claimDataDir(settings)
      const { location, takenAt, replaced } = await restoreBackup(settings, file, decrypt)
      await noteActivity('backup.restored', `Restored the backup of ${takenAt}`)
      console.log(`Restored the backup of ${takenAt} to ${settings.dataDir}.`)
      if (latest) console.log(`It came from ${location}`)
      if (replaced)
        console.log(
          `The data from before is in ${replaced}. Delete it when all is well, but first fetch any newer leads from it.`,
        )
    })
}

async function readKeyFile(file: string): Promise<string> {
  if (/AGE-SECRET-KEY-\w{20}/i.test(file)) {
    throw new Error(
      '--identity takes the name of the key’s file, or - to read the key from standard input.',
    )
  }
  try {
    return decodeText(await (file === '-' ? buffer(process.stdin) : readFile(file)))
  } catch (error) {
    throw new Error(`Cannot read the key file ${file}: ${fileErrorReason(error)}.`)
  }
}
