// Finds a backup for `restore`, and unpacks it, whichever kind it is.
import { createReadStream } from 'node:fs'
import { cp } from 'node:fs/promises'
import type { BackupSettings } from '@/config/backup-settings'
import { databaseProblem, holdsStore } from '@/lake'
import type { Backup } from '@/model/status'
import { fileErrorReason } from '@/platform/files/file-errors'
import { kindOf, unpack, unpackTarball } from '@/platform/files/tarball'
import { bucketDestination } from './bucket'
import type { Decrypt } from './encryption'
import { folderDestination } from './folder'
import { findMismatch, readManifest } from './manifest'
import { newestFirst } from './names'
import { safetyCopiesIn } from './safety-copies'

export async function inBucket({ bucket }: BackupSettings): Promise<Backup[]> {
  if (!bucket) return []
  return bucketDestination(bucket)
    .list()
    .catch((error) => {
      throw new Error(`Cannot read ${bucket.url}: ${error.message}.`)
    })
}

export async function inFolder({ folder }: BackupSettings): Promise<Backup[]> {
  try {
    const scheduled = await folderDestination(folder).list()
    return [...scheduled, ...safetyCopiesIn(folder, 'beforeUpgrade')].sort(newestFirst)
  } catch (error) {
    throw new Error(`Cannot read ${folder}: ${fileErrorReason(error)}.`)
  }
}

/** Unpacks a backup into `folder` and checks it. Without a location, it takes the newest. */
export async function fetchBackup(
  settings: BackupSettings,
  folder: string,
  given?: string,
  decrypt?: Decrypt,
): Promise<{ location: string; takenAt: string }> {
  const location = given ?? (await latestBackup(settings, Boolean(decrypt)))
  await unpackBackup(location, folder, settings, decrypt)
  const manifest = await readManifest(folder)
  if (!manifest || !holdsStore(folder)) {
    throw new Error(`${location} is not a backup. For an export, use import.`)
  }
  const mismatch = await findMismatch(folder, manifest)
  if (mismatch) throw new Error(`${location} is corrupt: ${mismatch} is missing or has changed.`)
  const problem = databaseProblem(folder)
  if (problem) throw new Error(`${location} cannot be restored. ${problem}`)
  return { location, takenAt: manifest.takenAt }
}

/** With a key, it looks only in the bucket: on a new server the folder has just the starter content. */
async function latestBackup(settings: BackupSettings, hasKey: boolean): Promise<string> {
  const { bucket } = settings
  const [remote] = await inBucket(settings)
  if (hasKey && !remote) {
    const reason = bucket ? `There is no backup in ${bucket.url}` : 'BACKUP_S3_URL is not set'
    throw new Error(`${reason}. For the newest in the folder, leave out --identity.`)
  }
  const latest = remote ?? (await inFolder(settings))[0]
  if (!latest) throw new Error(noBackupIn(settings))
  return latest.location
}

export function noBackupIn({ bucket, folder }: BackupSettings): string {
  return `There is no backup in ${[bucket?.url, folder].filter(Boolean).join(' or in ')}.`
}

async function unpackBackup(
  location: string,
  folder: string,
  { bucket }: BackupSettings,
  decrypt?: Decrypt,
): Promise<void> {
  const isRemote = /^https?:\/\//i.test(location)
  if (isRemote && !(bucket && location.startsWith(`${bucket.url}/`))) {
    throw new Error(`${location} is not under BACKUP_S3_URL. Set that, or download the file.`)
  }
  const kind = isRemote ? 'age' : await kindOf(location)
  if (kind === 'folder') return copyFolder(location, folder)
  if (kind !== 'age') return unpackTarball(location, folder)
  if (!decrypt) {
    throw new Error(
      `${location} is encrypted. Name the file with its secret key: --identity KEYFILE`,
    )
  }
  async function* encrypted(): AsyncIterable<Uint8Array> {
    yield* isRemote ? await bucketDestination(bucket!).read(location) : createReadStream(location)
  }
  await unpack(location, decrypt(encrypted()), folder)
}

async function copyFolder(from: string, to: string): Promise<void> {
  // Checked before copying: a wrong folder may be huge, or may contain the destination.
  if (!(await readManifest(from))) {
    throw new Error(`${from} is not a backup. "backup --list" shows those that there are.`)
  }
  await cp(from, to, { recursive: true, dereference: true }).catch((error) => {
    throw new Error(`Cannot copy ${from}: ${fileErrorReason(error)}.`)
  })
}
