import type { Command } from 'commander'
import { defaultBackupFolder } from '@/config/backup-settings'
import type { Settings } from '@/config/settings'
import { outdatedFormat } from '@/lake'
import { asSentence, type Backup } from '@/model/status'
import { writeBackup } from '@/backup/backup'
import { BackupRecords } from '@/backup/records'
import { safetyCopiesIn } from '@/backup/safety-copies'
import {
  embeddedSettings,
  noteActivity,
  requireSiteUser,
  requireStore,
} from '@/server/store/open-lake'

export function addBackup(program: Command): void {
  program
    .command('backup [FILE]')
    .description(
      'Backs up content, history, assets, leads and accounts: to one file, or as the schedule does.',
    )
    .option('--list', 'Make none, and list those in the folder and the bucket.')
    .option('--force', 'Go on where there are backups that this site did not make.')
    .action(
      async (
        file: string | undefined,
        { list, force }: { list?: boolean; force?: boolean },
        command: Command,
      ) => {
        if (list && file !== undefined) command.error('error: --list takes no file')
        if (file?.trim() === '') command.error('error: the name of the file is empty')
        if (/^(list|force|now)$/i.test(file ?? ''))
          command.error(`error: '${file}' would be the name of a file. Options begin with --`)
        const settings = embeddedSettings()
        if (list) return listBackups(settings)
        requireStore(settings)
        const isMade = file ? await toFile(settings, file) : await toDestinations(settings, force)
        // A backup before an upgrade must leave the store as the running release needs it.
        if (isMade && !outdatedFormat(settings.dataDir))
          await noteActivity('backup.made', 'Made a backup')
      },
    )
}

async function toFile({ dataDir }: Settings, file: string): Promise<boolean> {
  for (const path of (await writeBackup(dataDir, file)).damaged) {
    console.error(`${path} is missing from DATA_DIR or damaged, and so it is in the backup.`)
  }
  console.log(`Backed up to ${file}. It holds leads and sign-in secrets, so keep it private.`)
  return true
}

async function toDestinations(settings: Settings, force = false): Promise<boolean> {
  const records = new BackupRecords(settings)
  if (records.list().length === 0) {
    throw new Error('BACKUP_DIR is off and BACKUP_S3_URL is not set. Name a file to back up to.')
  }
  requireSiteUser(settings)
  const { backUp } = await import('@/backup/make-backup')
  let isMade = false
  for (const record of records.list()) {
    const outcome = await backUp(settings, {
      kind: record.kind,
      mayJoin: force || Boolean(record.isJoined),
    })
    if (!outcome) throw new Error('Another backup is running. Try again when it has ended.')
    const { trouble } = records.add(record, outcome)
    if (outcome.made) console.log(`Backed up to ${outcome.made.location}`)
    isMade ||= Boolean(outcome.made)
    if (!trouble) continue
    console.error(`${asSentence(trouble.problem)}\n${trouble.advice}`)
    process.exitCode = 1
  }
  return isMade
}

async function listBackups({ dataDir, backups }: Settings): Promise<void> {
  const { inBucket, inFolder, noBackupIn } = await import('@/backup/find-backup')
  const beforeRestore = (): Backup[] =>
    safetyCopiesIn(defaultBackupFolder(dataDir), 'beforeRestore')
  let count = 0
  // The folder comes first, so that it is listed even if the bucket cannot be reached.
  for (const find of [inFolder, beforeRestore, inBucket]) {
    for (const { location } of await find(backups)) {
      console.log(location)
      count++
    }
  }
  if (count === 0) console.error(noBackupIn(backups))
}
