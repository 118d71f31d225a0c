import { describeError } from '@/platform/errors'
import type { Settings } from '@/config/settings'
import {
  findPlaceholders,
  placeholderQuery,
  type PlaceholderQueryResult,
} from '@/model/checklist/placeholders'
import type { Lake } from '@/lake'
import { EXPIRY_ID, NO_EXPIRY_CHOSEN, UNDELIVERED } from '@/model/leads/lead'
import { counted } from '@/model/counted'
import { claimsQuery, CONFIRMATIONS, findClaims, type ClaimsQueryResult } from '@/seed/claims'
import type { Dataset } from '../store/datasets/dataset'
import { withDataset } from '../store/datasets/with-dataset'
import { checkDataDir, checkDisk, unreadableStore } from './data-dir'
import type { Finding } from '@/model/status'

const NEW_AND_UNDELIVERED = `count(*[_type == "lead" && status == "new" && (${UNDELIVERED})])`

export async function checkStore({ hosted, dataDir, ...names }: Settings): Promise<Finding[]> {
  const unreadable = !hosted && unreadableStore(dataDir)
  if (unreadable) return [unreadable]
  const inDataset = (name: string, check: typeof checkContent): Promise<Finding[]> =>
    withDataset(check, name).catch((error) => [
      {
        problem: `The dataset "${name}" cannot be read: ${describeError(error)}`,
        advice: hosted
          ? 'Check that it exists, and the SANITY_ settings.'
          : 'Run doctor as the user that runs the site, and check the disk that holds DATA_DIR.',
        broken: true,
      },
    ])
  return [
    ...(hosted ? [] : await checkDataDir(dataDir)),
    ...(await inDataset(names.leadsDataset, checkLeads)),
    ...(await inDataset(names.dataset, checkContent)),
  ]
}

async function checkContent(dataset: Dataset, lake?: Lake): Promise<Finding[]> {
  const result = await dataset.fetch<PlaceholderQueryResult>(placeholderQuery, 'published')
  return [
    ...(lake ? [...checkDisk(lake), ...checkAccounts(lake)] : []),
    ...findPlaceholders(result),
    ...(await checkClaims(dataset)),
  ]
}

async function checkClaims(dataset: Dataset): Promise<Finding[]> {
  const { length } = findClaims(await dataset.fetch<ClaimsQueryResult>(claimsQuery, 'published'))
  if (length === 0) return []
  const problem = `The starter content still speaks for you in ${counted(length, 'place')}`
  const advice = 'Change or confirm each in the Studio’s Launch checklist.'
  return [{ problem, advice, documentId: CONFIRMATIONS._id }]
}

async function checkExpiry(dataset: Dataset): Promise<Finding[]> {
  const isChosen = await dataset.fetch<boolean>(`count(*[_id == "${EXPIRY_ID}"]) > 0`, 'raw')
  return isChosen ? [] : [{ ...NO_EXPIRY_CHOSEN, documentId: EXPIRY_ID }]
}

function checkAccounts({ users }: Lake): Finding[] {
  if (users.list().some(({ role, passwordHash }) => role === 'administrator' && passwordHash)) {
    return []
  }
  const advice = 'Run "user add EMAIL --role administrator", or "user reset EMAIL" if there is one.'
  return [{ problem: 'No administrator can sign in, so nobody sees the inbox', advice }]
}

async function checkLeads(dataset: Dataset): Promise<Finding[]> {
  return [...(await checkDeliveries(dataset)), ...(await checkExpiry(dataset))]
}

async function checkDeliveries(dataset: Dataset): Promise<Finding[]> {
  const count = await dataset.fetch<number>(NEW_AND_UNDELIVERED, 'raw')
  if (count === 0) return []
  const advice = 'The Studio’s inbox gives the reason for each, and can try again.'
  return [{ problem: `${counted(count, 'new lead')} could not be delivered`, advice, broken: true }]
}
