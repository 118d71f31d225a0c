import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { settings } from '@/config/runtime'
import { LAKE_PATH } from '@/model/sanity'
import { isTrial } from '@/config/trial'
import type { Settings } from '@/config/settings'
import { COMMAND, holdsStore, Lake, LakeError, outdatedFormat, startsEmpty } from '@/lake'
import { lockDirectory } from '@/platform/files/lock'
import { describeContentChanges, describeLeadChanges } from './activity'
import { backUpBeforeMigration } from '@/backup/before-upgrade'
import { BackupRecords } from '@/backup/records'
import { removeLeftovers } from '@/backup/safety-copies'
import { refuseIfRestoreUnfinished } from '@/backup/unfinished-restore'
import { fileErrorReason } from '@/platform/files/file-errors'
import { packageRoot } from '@/config/package-root'
import { COUNTS_PREFIX } from '@/model/visits'

export const processFiles = {
  query: join(packageRoot, 'dist/query-process.mjs'),
  image: join(packageRoot, 'dist/image-process.mjs'),
  scrub: join(packageRoot, 'dist/scrub-process.mjs'),
}

const NOT_LOGGED = 'The activity log could not be written, so it does not show this.'

/** Opens the store. One in an older format is backed up first, since opening migrates it. */
export async function openLake(settings: Settings): Promise<Lake> {
  refuseIfRestoreUnfinished(settings.dataDir)
  writingTo(settings.dataDir, () => {
    if (startsEmpty(settings.dataDir)) new BackupRecords(settings).forget()
  })
  if (writingTo(settings.dataDir, () => outdatedFormat(settings.dataDir))) {
    const file = await backUpBeforeMigration(settings)
    console.error(`Upgrading the stored data. To go back to the earlier release, restore ${file}`)
  }
  return openWithoutBackup(settings)
}

function openWithoutBackup(settings: Settings): Lake {
  const { dataDir, siteUrl, dataset, leadsDataset } = settings
  return writingTo(
    dataDir,
    () =>
      new Lake({
        directory: dataDir,
        url: siteUrl + LAKE_PATH,
        isTrial: isTrial(settings),
        datasets: [
          { name: dataset, secretTypes: ['workflow.share', 'sanity.previewUrlSecret'] },
          {
            name: leadsDataset,
            holds: 'leads',
            administratorsOnly: true,
            salesFields: ['status', 'note', 'deliveries', 'links', 'inviteUntil', 'progress'],
            salesMayCreate: ({ _id, _type, kind, progress }) =>
              String(_id).startsWith('lead.') &&
              _type === 'lead' &&
              kind === 'questionnaire' &&
              progress === 'invited',
            ownsUploads: true,
            withoutHistory: COUNTS_PREFIX,
          },
        ],
        describeChanges: (name, changes) =>
          name === dataset ? describeContentChanges(changes) : describeLeadChanges(changes),
        processFiles,
      }),
  )
}

/** What someone who guesses passwords at this site would try first. */
export function siteWords(lake: Lake, { dataset, siteUrl }: Settings): string[] {
  const firm = lake.document(dataset, 'settings')?.companyName ?? ''
  const topics = 'studio sanity admin administrator password cyber security ransomware consulting'
  return [String(firm), new URL(siteUrl).hostname, topics]
}

/** Locks DATA_DIR against another server or restore until this process ends. */
export function claimDataDir(settings: Settings): void {
  const { dataDir } = settings
  if (!writingTo(dataDir, () => lockDirectory(dataDir, 'serving'))) {
    throw new Error(
      `DATA_DIR (${dataDir}) is already in use by a running server or restore. Stop that one first.`,
    )
  }
  try {
    removeLeftovers(settings)
  } catch {
    // A broken BACKUP_DIR must not stop the site. The server tries again each hour, and logs a failure.
  }
}

/** Throws if root is about to write files that the site's own user must later change or delete. */
export function requireSiteUser({ dataDir }: Settings): void {
  if (process.getuid?.() !== 0 || !existsSync(dataDir) || statSync(dataDir).uid === 0) return
  throw new Error('Run this as the user that runs the site, which cannot delete what root writes.')
}

/** Returns the settings, or throws if they name hosted Sanity instead of the embedded store. */
export function embeddedSettings(): Settings {
  if (!settings().hosted) return settings()
  throw new Error(
    'This command is for the embedded store. With SANITY_PROJECT_ID set, use the tools of the Sanity that it names.',
  )
}

/** Throws if DATA_DIR holds no store, which usually means that it is mistyped. */
export function requireStore({ dataDir }: Settings): void {
  refuseIfRestoreUnfinished(dataDir)
  if (holdsStore(dataDir)) return
  throw new Error(`There is no store in DATA_DIR (${dataDir}). Is it the one that the site uses?`)
}

/** For a command that works on the embedded store, whether or not the server is running. */
export async function withLake<T>(
  work: (lake: Lake) => T | Promise<T>,
  open: (settings: Settings) => Lake | Promise<Lake> = openLake,
): Promise<T> {
  const lake = await open(embeddedSettings())
  try {
    return await work(lake)
  } finally {
    lake.close()
  }
}

/** Runs `work` as one transaction, once no other process is writing. */
export function writeToLake<T>(work: (lake: Lake) => T): Promise<T> {
  return withLake((lake) => lake.database.queueWrite(() => work(lake)))
}

/** Like `writeToLake`, but never creates a store. */
export function writeToExistingLake<T>(work: (lake: Lake) => T): Promise<T> {
  requireStore(embeddedSettings())
  return writeToLake(work)
}

/** Puts a backup in the activity log, or warns. A backup must work on a full disk. */
export async function noteActivity(event: string, summary: string): Promise<void> {
  const note = (lake: Lake): Promise<boolean> => lake.activity.note(COMMAND, event, summary)
  // Whether or not the log entry is written, the backup itself has been made.
  const isNoted = await withLake(note, openWithoutBackup).catch(() => false)
  if (!isNoted) console.error(NOT_LOGGED)
}

/** Puts a command's export in the activity log, or warns. Hosted Sanity has no lake to note it in. */
export async function noteExport(lake: Lake | undefined, dataset: string): Promise<void> {
  if (lake && !(await lake.noteExport(COMMAND, dataset))) console.error(NOT_LOGGED)
}

function writingTo<T>(dataDir: string, work: () => T): T {
  try {
    if (!existsSync(dataDir)) mkdirSync(dataDir, { recursive: true, mode: 0o700 })
    if (!statSync(dataDir).isDirectory()) throw new Error('it is a file, not a folder')
    accessSync(dataDir, constants.W_OK)
    return work()
  } catch (error) {
    if (error instanceof LakeError) throw error
    throw new Error(`Cannot use DATA_DIR (${dataDir}): ${fileErrorReason(error)}.`)
  }
}
