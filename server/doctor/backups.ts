import { existsSync, statSync } from 'node:fs'
import { describeError } from '@/platform/errors'
import type { Settings } from '@/config/settings'
import type { Finding } from '@/model/status'
import { BackupRecords, troubleOf } from '@/backup/records'

const BACK_UP = 'Press “Back up now” in the Studio’s Status tool, or run the command "backup".'

export async function checkBackups(settings: Settings): Promise<Finding[]> {
  const { hosted, dataDir, backups } = settings
  if (hosted) {
    const problem = 'BACKUP_S3_URL does nothing on hosted Sanity, which the site does not back up'
    const advice = 'Remove it, and run "export" and "leads export" on a schedule of your own.'
    return backups.bucket ? [{ problem, advice }] : []
  }
  const records = new BackupRecords(settings).list()
  const findings = records.flatMap((record) => troubleOf(record) ?? [])
  if (backups.isFolderOn && !records[0]?.last && !records[0]?.trouble) {
    findings.push({
      problem: `There is no backup of this data in ${backups.folder}`,
      advice: BACK_UP,
    })
  }
  if (backups.bucket && !records.at(-1)?.trouble) findings.push(...(await checkBucket(settings)))
  if (!backups.bucket && !(backups.isFolderOn && isOnOtherDisk(backups.folder, dataDir))) {
    findings.push({
      problem: backups.isFolderOn
        ? 'Backups are only on the site’s own disk, and would be lost with it'
        : 'The site makes no backups, since BACKUP_DIR is off',
      advice:
        'Set BACKUP_S3_URL to send them, encrypted, to another place. See docs/owners/backups.md.',
    })
  }
  return findings
}

/** Checks the public key and lists the bucket. It writes nothing. */
async function checkBucket({ backups }: Settings): Promise<Finding[]> {
  const { encrypterFor } = await import('@/backup/encryption')
  const { inBucket } = await import('@/backup/find-backup')
  try {
    encrypterFor(backups.bucket!.recipients)
    if ((await inBucket(backups)).length > 0) return []
    return [{ problem: 'The bucket holds no backup yet', advice: BACK_UP }]
  } catch (error) {
    const advice = 'Check BACKUP_S3_URL, BACKUP_RECIPIENT and the AWS_ settings.'
    return [{ problem: describeError(error), advice, broken: true }]
  }
}

function isOnOtherDisk(...folders: [string, string]): boolean {
  return folders.every(existsSync) && statSync(folders[0]).dev !== statSync(folders[1]).dev
}
