import type { PatchOperations } from '@sanity/client'
import { formerPathsOnPublish, wasEverPublished, type Addressed } from '../../paths'

const HOUR = 3_600_000

/** What publishing changes in the draft first. */
export function publishPatches(
  draft: Addressed,
  published: Addressed | null,
  now: number,
): PatchOperations[] {
  const patches: PatchOperations[] = []
  const formerPaths = formerPathsOnPublish(draft, published)
  if (String(formerPaths) !== String(draft.formerPaths ?? [])) {
    patches.push(formerPaths.length ? { set: { formerPaths } } : { unset: ['formerPaths'] })
  }
  // An article that took weeks to write is news on the day it appears, unless a date was chosen.
  const date = Date.parse(String(draft.date))
  const filledItself = Math.abs(date - Date.parse(String(draft._createdAt))) < HOUR
  if (filledItself && now - date > HOUR && !wasEverPublished(draft, published)) {
    patches.push({ set: { date: new Date(now).toISOString() } })
  }
  return patches
}
