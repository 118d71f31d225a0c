import { tmpdir } from 'node:os'
import { settings } from '@/config/runtime'
import { headOf, holdsStore } from '@/lake'
import type { Dataset } from '@/server/store/datasets/dataset'
import { embeddedDataset } from '@/server/store/datasets/embedded-dataset'
import { withDataset } from '@/server/store/datasets/with-dataset'
import { openLake } from '@/server/store/open-lake'
import { inScratchFolder } from '@/platform/files/scratch-folder'
import { seedIfNew } from '../starter/seed'

type Work<T> = (dataset: Dataset) => Promise<T>

/** The site's dataset, with the starter content if it is new: `start` adds that to no other. */
export function withSeededDataset<T>(work: Work<T>): Promise<T> {
  return withDataset(async (dataset, lake) => {
    if (lake) await seedIfNew(lake, dataset.name)
    return work(dataset)
  })
}

/** Reads as the site's dataset does, and judges files as a store does, but keeps nothing. */
export function withRehearsalDataset<T>(work: Work<T>): Promise<T> {
  return inScratchFolder(tmpdir(), async (dataDir) => {
    const lake = await openLake({ ...settings(), dataDir })
    const scratch = embeddedDataset(lake, settings().dataset)
    try {
      return await work({
        ...scratch,
        async documents() {
          const stored = await ifStored((dataset) => dataset.documents())
          if (stored) return stored
          await seedIfNew(lake, scratch.name)
          return scratch.documents()
        },
        outline: async () => (await ifStored((dataset) => dataset.outline())) ?? [],
        async addAsset(...asset) {
          const id = await scratch.addAsset(...asset)
          await scratch.discardAssets([id])
          return id
        },
        commit: async () => {},
      })
    } finally {
      lake.close()
    }
  })
}

/** Gives nothing for a dataset that has never been written to, and creates no store. */
export async function ifStored<T>(read: Work<T>): Promise<T | undefined> {
  const { hosted, dataDir } = settings()
  if (!hosted && !holdsStore(dataDir)) return undefined
  return withDataset(async (dataset, lake) =>
    lake && headOf(lake.database, dataset.name) === 0 ? undefined : read(dataset),
  )
}
