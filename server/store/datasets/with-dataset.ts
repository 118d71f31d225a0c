import { settings } from '@/config/runtime'
import { createSanityClient } from '@/config/sanity'
import type { Lake } from '@/lake'
import { requireStore, withLake } from '../open-lake'
import type { Dataset } from './dataset'
import { embeddedDataset } from './embedded-dataset'
import { hostedDataset } from './hosted-dataset'

/** Opens a dataset of the configured store. `work` also gets the lake if the store is embedded. */
export function withDataset<T>(
  work: (dataset: Dataset, lake?: Lake) => Promise<T>,
  dataset = settings().dataset,
): Promise<T> {
  const { hosted } = settings()
  if (!hosted) return withLake((lake) => work(embeddedDataset(lake, dataset), lake))
  // Sanity would answer without a token, but silently leave out the drafts and the leads.
  if (!hosted.token) throw new Error('With SANITY_PROJECT_ID set, this needs SANITY_API_TOKEN.')
  return work(hostedDataset(createSanityClient(dataset)))
}

/** Never creates a store, so that a mistyped DATA_DIR cannot produce an empty export. */
export const withExistingDataset: typeof withDataset = (work, dataset) => {
  if (!settings().hosted) requireStore(settings())
  return withDataset(work, dataset)
}
