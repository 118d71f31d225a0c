import type { SanityClient } from '@sanity/client'
import { COUNTS_PREFIX, COUNTS_TYPE, ROW_LIMITS, sumOf, type StoredCounts } from '@/model/visits'
import { MINUTE, SECOND, type Job } from '@/platform/job'
import { randomId } from '@/platform/random'
import type { Counter } from './counter'

/** `batch` names the last addition, so that one whose reply was lost is not made twice. */
type Batch = StoredCounts & { batch: string }

/** Adds the new counts to their day's and their month's documents. */
export function storeCounts(counter: Counter, client: SanityClient, isHosted: boolean): Job {
  const waiting: Batch[] = []
  const store = async (): Promise<number> => {
    counter.turnDay()
    if (waiting.length === 0)
      for (const counts of counter.take())
        for (const period of [counts.period, counts.period.slice(0, 7)])
          waiting.push({ ...counts, period, batch: randomId() })
    let bytes = 0
    for (; waiting[0]; waiting.shift()) bytes += await add(client, waiting[0])
    return bytes
  }
  let storing = Promise.resolve(0)
  return {
    async run() {
      const bytes = await (storing = store())
      // Hosted Sanity counts requests. The embedded store keeps each version for up to an hour, so
      // it gets at most a kilobyte a second.
      return Date.now() + (isHosted ? 10 * MINUTE : Math.max(2 * SECOND, bytes))
    },
    stop: () => storing.then(store, store),
  }
}

/** Returns the size of the document. It fails if another server has added to it meanwhile. */
async function add(client: SanityClient, counts: Batch): Promise<number> {
  const { period, batch } = counts
  const id = COUNTS_PREFIX + period
  const stored = await client.getDocument<Batch>(id)
  if (stored?.batch === batch) return 0
  const set = { ...sumOf([stored ?? {}, counts], ROW_LIMITS), period, batch }
  const mutation = stored
    ? { patch: { id, ifRevisionID: stored._rev, set } }
    : { create: { _id: id, _type: COUNTS_TYPE, ...set } }
  await client.mutate([mutation], { returnDocuments: false })
  return JSON.stringify(set).length
}
