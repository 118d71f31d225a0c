// A restore unpacks and checks a backup, prepares it in a scratch folder, and only then changes the store.
import { mkdirSync, rmdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Settings } from '@/config/settings'
import * as lake from '@/lake'
import { StoreCopy } from '@/lake'
import { counted } from '@/model/counted'
import { fileErrorReason } from '@/platform/files/file-errors'
import { inScratchFolder } from '@/platform/files/scratch-folder'
import type { Decrypt } from '../encryption'
import { BackupRecords } from '../records'
import { setAside } from '../safety-copies'
import { fetchBackup } from '../find-backup'
import { hasUnfinishedRestore, markRestoreUnfinished, unmarkRestore } from '../unfinished-restore'
import {
  effectsOnContent,
  effectsOnTheRest,
  effectsOnUploads,
  stateAfter,
  type Effect,
} from './effects'
import { endPersonalLinks, holdDeliveries, prepareContent } from './prepare'
import { COUNTS_TYPE } from '@/model/visits'

export interface RestoreRequest {
  /** Without it, the newest backup is taken. */
  location?: string
  decrypt?: Decrypt
  all?: boolean
}

/**
 * What DATA_DIR holds. An `unused` store has never had an account, a token or a lead. A `damaged` one
 * fails its integrity check, but some or all of it can be read.
 */
export type Target = 'empty' | 'unused' | 'unreadable' | 'damaged' | 'newer' | 'in use'

/** Whether replacing everything would lose nothing that could still be used. */
export const hasNothingToKeep = (target: Target): boolean =>
  ['empty', 'unused', 'unreadable'].includes(target)

export interface Plan {
  location: string
  takenAt: string
  target: Target
  replacesAll: boolean
  effects: Effect[]
}

/** Checks a backup and says what restoring it would do. It needs no lock, and leaves nothing behind. */
export async function planRestore(settings: Settings, request: RestoreRequest): Promise<Plan> {
  const { dataDir } = settings
  const firstCreated = mkdirSync(dataDir, { recursive: true, mode: 0o700 })
  try {
    return await inScratchFolder(dataDir, (folder) =>
      withPresent(settings, folder, (target, present) =>
        withPlan(settings, request, folder, { target, present }, async (plan) => plan),
      ),
    )
  } finally {
    for (let folder = dataDir; firstCreated && folder.startsWith(firstCreated);) {
      rmdirSync(folder)
      folder = dirname(folder)
    }
  }
}

/**
 * The caller must hold the lock: see `claimDataDir`. `confirm` throws to stop the restore. The result
 * names the folder that holds what was in DATA_DIR before, if anything was.
 */
export function restoreBackup(
  settings: Settings,
  request: RestoreRequest,
  confirm: (plan: Plan) => Promise<void>,
): Promise<Plan & { keptIn?: string }> {
  const { dataDir } = settings
  return inScratchFolder(dataDir, (folder) =>
    withPresent(settings, folder, async (target, present) => {
      const mark = (): void =>
        markRestoreUnfinished(dataDir, request.location ?? 'the latest backup')
      const isNewlyMarked = hasNothingToKeep(target) && !hasUnfinishedRestore(dataDir)
      if (isNewlyMarked) mark()
      let hasBegun = false
      try {
        return await withPlan(
          settings,
          request,
          folder,
          { target, present },
          async (plan, copy) => {
            await confirm(plan)
            const keptIn = await keepPresentData(dataDir, Boolean(present) && target !== 'damaged')
            // The mark is set only now: a damaged store may still serve pages, and must start if
            // the user cancels at the prompt.
            if (target === 'damaged') mark()
            hasBegun = true
            await putInPlace(settings, plan, copy)
            return { ...plan, keptIn }
          },
        )
      } catch (error) {
        if (isNewlyMarked && !hasBegun) unmarkRestore(dataDir)
        const message = hasBegun
          ? `The restore did not finish: ${fileErrorReason(error).replace(/\.$/, '')}. Run it again.`
          : `${Object(error).message}\nNothing was changed.`
        throw new Error(message, { cause: error })
      }
    }),
  )
}

interface Present {
  target: Target
  /** A copy of the store, as far as it can be read. */
  present?: StoreCopy
}

async function withPresent<T>(
  { dataDir, dataset }: Settings,
  scratch: string,
  work: (target: Target, present?: StoreCopy) => Promise<T>,
): Promise<T> {
  if (!lake.holdsStore(dataDir)) return work('empty')
  if (lake.isFromNewerRelease(dataDir)) return work('newer')
  const isDamaged = Boolean(lake.databaseProblem(dataDir))
  const folder = join(scratch, 'present')
  mkdirSync(folder)
  let present: StoreCopy | undefined
  try {
    present = isDamaged ? StoreCopy.ofDamaged(dataDir, folder) : StoreCopy.of(dataDir, folder)
  } catch (error) {
    throw cannotCopy(dataDir, error)
  }
  if (!present) return work('unreadable')
  try {
    if (isDamaged) return await work('damaged', present)
    // A new server that was started before its restore has a store with only the starter content.
    const isUsed =
      present.hasHadStaff() ||
      present.datasets().some((name) => name !== dataset && holdsMoreThanCounts(present, name)) ||
      present.erasedUploads(dataset).size > 0
    // If an earlier restore was killed just after switching the data, this one is of the same kind
    // as that one.
    return await work(isUsed && !hasUnfinishedRestore(dataDir) ? 'in use' : 'unused', present)
  } finally {
    present.close()
  }
}

async function withPlan<T>(
  settings: Settings,
  request: RestoreRequest,
  scratch: string,
  { target, present }: Present,
  work: (plan: Plan, copy: StoreCopy) => Promise<T>,
): Promise<T> {
  if (target === 'newer' && !request.all) {
    throw new Error(
      'The data in DATA_DIR was written by a newer release, so its people and leads cannot be kept. To replace everything, add --all.',
    )
  }
  const folder = join(scratch, 'backup')
  mkdirSync(folder)
  const backup = await fetchBackup(settings.backups, folder, request.location, request.decrypt)
  const copy = new StoreCopy(folder)
  try {
    const replacesAll = Boolean(request.all) || target !== 'in use'
    const effects = [
      ...(replacesAll
        ? prepareEverything(settings, copy, hasNothingToKeep(target) ? undefined : present)
        : prepareContentOnly(settings, copy, present!)),
      ...(await lostUploads(settings, copy, replacesAll)),
    ]
    return await work({ ...backup, target, replacesAll, effects }, copy)
  } finally {
    copy.close()
  }
}

/** A new server counts visits as soon as it has started, which is no reason to keep its store. */
const holdsMoreThanCounts = (store: StoreCopy, dataset: string): boolean => {
  const documents = [...store.documents(dataset).values()]
  return documents.length === 0 || documents.some(({ _type }) => _type !== COUNTS_TYPE)
}

function prepareContentOnly(settings: Settings, copy: StoreCopy, present: StoreCopy): Effect[] {
  const { dataset, leadsDataset } = settings
  const others = copy.datasets().filter((name) => name !== leadsDataset)
  if (others.length > 0 && !others.includes(dataset)) {
    throw new Error(
      `The backup has no dataset “${dataset}”, only “${others.join('”, “')}”. Set SANITY_DATASET as it was on the site that made the backup.`,
    )
  }
  return [
    ...effectsOnContent(prepareContent(copy, dataset, present), present.documents(dataset)),
    ...effectsOnUploads(copy, present, dataset),
    { text: 'Every share link ends.' },
    {
      text: 'People, tokens, leads and the activity log stay as they are. To replace them too, add --all.',
    },
  ]
}

function prepareEverything(settings: Settings, copy: StoreCopy, present?: StoreCopy): Effect[] {
  const { dataset } = settings
  copy.endSessionsAndLinks()
  // Every other dataset, since a new server may not have been given the leads' dataset's name yet.
  const others = copy.datasets().filter((name) => name !== dataset)
  for (const name of others) endPersonalLinks(copy, name)
  const held = others.map((name) => holdDeliveries(copy, name))
  return [
    ...effectsOnContent(prepareContent(copy, dataset), present?.documents(dataset)),
    ...(present ? effectsOnUploads(copy, present, dataset) : []),
    ...(present ? effectsOnTheRest(copy, present, dataset) : []),
    ...stateAfter(
      copy,
      held.reduce((sum, count) => sum + count, 0),
    ),
  ]
}

/** The uploads that were already missing or damaged when the backup was made, and still are. */
async function lostUploads(
  { dataDir, dataset }: Settings,
  copy: StoreCopy,
  replacesAll: boolean,
): Promise<Effect[]> {
  const files = await lake.damagedAssetFiles(copy.directory, dataDir)
  const items = files.filter((file) => replacesAll || dirname(file) === join('assets', dataset))
  const text = `${counted(items.length, 'upload')} missing or damaged in the backup:`
  return items.length > 0 ? [{ text, items }] : []
}

async function keepPresentData(dataDir: string, isIntact: boolean): Promise<string | undefined> {
  if (lake.storeFilesIn(dataDir).length === 0) return undefined
  return setAside(dataDir, isIntact).catch((error) => {
    throw cannotCopy(dataDir, error)
  })
}

function cannotCopy(dataDir: string, cause: unknown): Error {
  const reason = fileErrorReason(cause).replace(/\.$/, '')
  return new Error(`Cannot make a copy of the present data in ${dataDir}: ${reason}.`, { cause })
}

async function putInPlace(settings: Settings, plan: Plan, copy: StoreCopy): Promise<void> {
  const { dataDir, dataset } = settings
  const what = plan.replacesAll ? 'everything' : 'the content'
  const summary = `Restored ${what} from the backup of ${plan.takenAt}`
  const entry = { event: 'backup.restored', summary }
  if (!plan.replacesAll) return lake.replaceDataset(copy, dataDir, dataset, entry)
  await lake.replaceStore(copy, dataDir, entry)
  new BackupRecords(settings).noteRestore()
  unmarkRestore(dataDir)
}
