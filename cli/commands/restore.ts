import { readFile } from 'node:fs/promises'
import { createInterface } from 'node:readline/promises'
import { buffer } from 'node:stream/consumers'
import type { Command } from 'commander'
import type { Settings } from '@/config/settings'
import { lockDirectory } from '@/platform/files/lock'
import type { Plan, RestoreRequest, Target } from '@/backup/restore/restore'
import { SAFETY_COPY_DAYS } from '@/backup/safety-copies'
import { claimDataDir, embeddedSettings, requireSiteUser } from '@/server/store/open-lake'
import { fileErrorReason } from '@/platform/files/file-errors'
import { decodeText } from '@/platform/decode-text'

interface Options {
  latest?: boolean
  identity?: string
  all?: boolean
  yes?: boolean
  dryRun?: boolean
}

/** Why everything is replaced, where that needs no --all. */
const reasons: Partial<Record<Target, string>> = {
  empty: 'DATA_DIR has no store',
  unused: 'the site in DATA_DIR has not been set up',
  unreadable: 'the store in DATA_DIR is damaged',
  damaged: 'the store in DATA_DIR is damaged',
}

export function addRestore(program: Command): void {
  program
    .command('restore [FILE]')
    .description(
      'Brings back a backup’s content and uploads. People and leads stay as they are. Stop the server first.',
    )
    .option('--latest', 'Take the newest in the bucket, or else in the folder.')
    .option('--identity <KEYFILE>', 'The age key of an encrypted backup; - reads standard input.')
    .option('--all', 'Also replace people, tokens and leads, as happens on a new server.')
    .option('--yes', 'Do not ask before replacing everything.')
    .option('--dry-run', 'Check the backup and say what would change. The server may be running.')
    .action(async (location: string | undefined, options: Options, command: Command) => {
      const { latest, identity, all, dryRun } = options
      if (Boolean(location) === Boolean(latest))
        command.error('error: give either FILE or --latest')
      const settings = embeddedSettings()
      const { decrypterFor } = await import('@/backup/encryption')
      const decrypt = identity ? decrypterFor(await readKeyFile(identity)) : undefined
      await (dryRun ? rehearse : restore)(settings, { location, decrypt, all }, options)
    })
}

async function rehearse(settings: Settings, request: RestoreRequest): Promise<void> {
  const { planRestore } = await import('@/backup/restore/restore')
  const plan = await planRestore(settings, request)
  console.log(describe('The backup is intact. This would restore', plan, settings))
  console.log('Nothing was changed.')
}

async function restore(
  settings: Settings,
  request: RestoreRequest,
  { yes, identity }: Options,
): Promise<void> {
  const { hasNothingToKeep, restoreBackup } = await import('@/backup/restore/restore')
  requireSiteUser(settings)
  claimDataDir(settings)
  if (!lockDirectory(settings.dataDir, 'backup')) {
    throw new Error('A backup is running. Try again when it has ended.')
  }
  const { keptIn, ...plan } = await restoreBackup(settings, request, async (plan) => {
    if (yes || !plan.replacesAll || hasNothingToKeep(plan.target)) return
    console.error(describe('This would restore', plan, settings))
    if (!process.stdin.isTTY || identity === '-') throw new Error('To go ahead, add --yes.')
    if (!(await isConfirmed())) throw new Error('The restore was cancelled.')
  })
  console.log(describe('Restored', plan, settings))
  if (!keptIn) return
  console.log(`The data from before is kept for ${SAFETY_COPY_DAYS} days in ${keptIn}`)
  if (plan.target === 'damaged' || plan.target === 'unreadable') {
    console.log(`"leads export" may still get its leads, if you run it with DATA_DIR=${keptIn}`)
  }
}

async function isConfirmed(): Promise<boolean> {
  // Without `terminal`, Ctrl+C stays a signal, on which the scratch folder is removed.
  const lines = createInterface({ input: process.stdin, terminal: false })
  process.stderr.write('Replace everything? Type yes to go ahead: ')
  for await (const line of lines) {
    lines.close()
    return /^y(es)?$/i.test(line.trim())
  }
  return false
}

function describe(verb: string, plan: Plan, { dataDir }: Settings): string {
  const { replacesAll, takenAt, location, target, effects } = plan
  const what = replacesAll ? 'everything' : 'the content'
  const lines = [
    `${verb} ${what} from the backup of ${takenAt} to ${dataDir}.`,
    `The backup: ${location}`,
    ...(reasons[target] ? [`Everything is replaced because ${reasons[target]}.`] : []),
    ...(target === 'damaged'
      ? ['It can still be read, but the lists below miss whatever the damage hides.']
      : []),
    ...(target === 'newer'
      ? ['The present data is from a newer release, and cannot be compared.']
      : []),
    '',
    ...effects.flatMap(({ text, items = [] }) => [text, ...items.map((item) => `  ${item}`)]),
    '',
  ]
  // Control characters are removed, so that a title cannot add a line or send commands to the
  // terminal.
  return lines.map((line) => line.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ')).join('\n')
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
