import { homedir } from 'node:os'
import { join, resolve, sep } from 'node:path'
import { z } from 'zod'
import { address, neededBy, oneWord } from './setting-rules'

const BUCKET_FORM = 'https://host/bucket/prefix'
/** An X25519 key, or the far longer post-quantum kind. */
const PUBLIC_KEY = /^age1([a-z\d]{58}|pq1[a-z\d]{1000,})$/

export const backupVariables = z.object({
  // Only a shell knows the tilde, and a folder of that name is dangerous to delete.
  BACKUP_DIR: z
    .string()
    .transform((path) => path.replace(/^~(?=$|[/\\])/, homedir))
    .optional(),
  BACKUP_S3_URL: address(/^https?$/, BUCKET_FORM)
    .refine(
      (url) => /^[^/]+\/\/[^/?#@]+\/+[\w.-]+(\/[^?#]*)?$/.test(url) && !hasBucketInHost(url),
      `must name the bucket after the host, and hold no keys, as in ${BUCKET_FORM}`,
    )
    .optional(),
  BACKUP_RECIPIENT: z
    .string()
    .refine(
      (text) => !/AGE-SECRET-KEY/i.test(text),
      'holds a secret key. Keep that off the server, and give the public key, which begins with age1',
    )
    // `age-keygen` prints the key after these words, and people copy the whole line.
    .transform((text) => text.toLowerCase().replace(/(# *)?public key:/g, ''))
    .transform((text) => text.split(/[\s,;]+/).filter(Boolean))
    .refine(
      (keys) => keys.length > 0 && keys.every((key) => PUBLIC_KEY.test(key)),
      'must be a whole age public key, which begins with age1',
    )
    .optional(),
  AWS_ACCESS_KEY_ID: oneWord.optional(),
  AWS_SECRET_ACCESS_KEY: oneWord.optional(),
  AWS_REGION: z
    .string()
    .regex(/^[\w-]+$/, 'must be a code such as eu-west-2')
    .optional(),
})

export interface BucketSettings {
  /** Endpoint, bucket and prefix, without a closing slash. */
  url: string
  accessKeyId: string
  secretAccessKey: string
  region?: string
  recipients: string[]
}

export interface BackupSettings {
  /** Holds the backups from before a migration, also when `isFolderOn` is false. */
  folder: string
  /** Whether scheduled backups go to the folder. */
  isFolderOn: boolean
  bucket?: BucketSettings
}

export function defaultBackupFolder(dataDir: string): string {
  return resolve(dataDir, 'backups')
}

export function backupSettings(
  env: z.output<typeof backupVariables>,
  dataDir: string,
): BackupSettings {
  const isFolderOn = !/^(off|false|no|none|0)$/i.test(env.BACKUP_DIR ?? '')
  const folder =
    isFolderOn && env.BACKUP_DIR ? resolve(env.BACKUP_DIR) : defaultBackupFolder(dataDir)
  const isInside = (name: string): boolean =>
    (folder + sep).startsWith(join(resolve(dataDir), name, sep))
  // A restore empties these two folders, so backups must not be kept in them.
  if (folder === resolve(dataDir) || isInside('assets') || isInside('cache'))
    throw new Error('The setting BACKUP_DIR must be a folder of its own.')
  if (!env.BACKUP_S3_URL) return { folder, isFolderOn }

  const needed = <Name extends keyof typeof env>(name: Name): NonNullable<(typeof env)[Name]> =>
    neededBy('BACKUP_S3_URL', name, env[name])!
  const { origin, pathname } = new URL(env.BACKUP_S3_URL)
  const bucket = {
    url: origin + pathname.replace(/\/+/g, '/').replace(/\/$/, ''),
    recipients: needed('BACKUP_RECIPIENT'),
    accessKeyId: needed('AWS_ACCESS_KEY_ID'),
    secretAccessKey: needed('AWS_SECRET_ACCESS_KEY'),
    region: env.AWS_REGION?.toLowerCase(),
  }
  return { folder, isFolderOn, bucket }
}

/** Amazon and Backblaze also show URLs such as `bucket.s3.eu-west-2.amazonaws.com`. */
function hasBucketInHost(url: string): boolean {
  return /\.s3([.-][\w-]+)*\.(amazonaws|backblazeb2)\.com$/.test(URL.parse(url)?.hostname ?? '')
}
