import { formerPathsOnPublish, wasEverPublished, type Routed } from '@/model/urls/former-paths'

type Patch = { set: Record<string, unknown> } | { unset: string[] }

const HOUR = 3_600_000

/** The changes to make to a draft just before it is published. */
export function publishPatches(draft: Routed, published: Routed | null, now: number): Patch[] {
  const patches: Patch[] = []
  const formerPaths = formerPathsOnPublish(draft, published)
  if (String(formerPaths) !== String(draft.formerPaths ?? [])) {
    patches.push(formerPaths.length ? { set: { formerPaths } } : { unset: ['formerPaths'] })
  }
  // An article's date starts as the time of creation. If unchanged, it becomes today.
  const date = draft._type === 'article' ? Date.parse(String(draft.date)) : NaN
  const isDefault = Math.abs(date - Date.parse(String(draft._createdAt))) < HOUR
  if (isDefault && now - date > HOUR && !wasEverPublished(draft, published)) {
    patches.push({ set: { date: new Date(now).toISOString() } })
  }
  return patches
}
