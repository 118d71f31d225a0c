// Erases leads that are older than an administrator has chosen in the inbox.
import type { SanityClient } from '@sanity/client'
import { catchError, concatMap, defer, EMPTY, interval, merge } from 'rxjs'
import { log } from '@/config/log'
import { showLeadExpiry } from '@/content/lead-expiry'
import { keepListening } from '@/content/cache/listen'
import { EXPIRED, EXPIRY_ID, expiryCutoff } from '@/model/leads/lead'
import { eraseInBatches, erasing } from '@/model/leads/erasing'
import { codeOf } from './client'

/** Each erasing makes the embedded store go through its whole file, so it is done seldom. */
const SWEEP_MILLISECONDS = 6 * 3_600_000

/** Sweeps at once, whenever the choice changes, and four times a day. Returns a function that stops it. */
export function startExpiry(client: SanityClient): () => void {
  const options = { longestDelay: 5 * 60_000, onLost: () => {} }
  const changes = keepListening(client, `*[_id == "${EXPIRY_ID}"]`, options)
  const sweep = defer(() => eraseExpired(client)).pipe(
    catchError((error) => {
      log('leads.not-expired', { code: codeOf(error) })
      return EMPTY
    }),
  )
  const subscription = merge(changes, interval(SWEEP_MILLISECONDS))
    .pipe(concatMap(() => sweep))
    .subscribe()
  return () => subscription.unsubscribe()
}

async function eraseExpired(client: SanityClient): Promise<void> {
  const chosen = (await client.getDocument(EXPIRY_ID))?.months
  const months = Number.isInteger(chosen) && chosen >= 1 && chosen <= 1200 ? chosen : undefined
  showLeadExpiry(months)
  if (!months) return
  const before = expiryCutoff(months)
  await eraseInBatches(
    `*[${EXPIRED}]`,
    (query) => client.fetch<string[]>(query, { before }),
    async (ids) => {
      await client.mutate(erasing(ids), { returnDocuments: false })
      log('leads.expired', { count: ids.length })
    },
  )
}
