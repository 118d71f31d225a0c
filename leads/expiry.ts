// Erases leads that are older than an administrator has chosen in the inbox.
import type { SanityClient } from '@sanity/client'
import { log } from '@/config/log'
import { showLeadExpiry } from '@/content/lead-expiry'
import { keepListening } from '@/content/cache/listen'
import { EXPIRED, EXPIRY_ID, expiryCutoff } from '@/model/leads/lead'
import { eraseInBatches, erasing } from '@/model/leads/erasing'
import { every, HOUR, MINUTE, type Job } from '@/platform/job'

/**
 * Runs whenever the choice changes, and four times a day. More often would be costly, because each
 * erasure makes the embedded store go through its whole file.
 */
export function expireLeads(client: SanityClient): Job {
  return {
    ...every(6 * HOUR, () => eraseExpired(client)),
    wakeUps: keepListening(client, `*[_id == "${EXPIRY_ID}"]`, { longestDelay: 5 * MINUTE }),
    handlesLeads: true,
  }
}

/** A questionnaire that a visitor began without an invitation, never sent, and can no longer open. */
const ABANDONED = `*[kind == "questionnaire" && isUninvited && !defined(finishedAt)
  && count(links[dateTime(expiresAt) > dateTime(now())]) == 0]`

async function eraseExpired(client: SanityClient): Promise<void> {
  const erase = async (ids: string[]): Promise<void> => {
    await client.mutate(erasing(ids), { returnDocuments: false })
    log('leads.expired', { count: ids.length })
  }
  // One request for both, because hosted Sanity counts them.
  const { chosen, abandoned } = await client.fetch(
    `{"chosen": *[_id == "${EXPIRY_ID}"][0].months, "abandoned": ${ABANDONED}[0...500]._id}`,
  )
  const months = Number.isInteger(chosen) && chosen >= 1 && chosen <= 1200 ? chosen : undefined
  showLeadExpiry(months)
  if (abandoned.length > 0) await erase(abandoned)
  if (!months) return
  const before = expiryCutoff(months)
  await eraseInBatches(`*[${EXPIRED}]`, (query) => client.fetch<string[]>(query, { before }), erase)
}
