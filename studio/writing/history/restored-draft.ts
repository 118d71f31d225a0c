// Fits an earlier version of a document to the site as it is now.
import { everyPublishedPath, type Routed } from '@/model/urls/former-paths'

type Fields = Record<string, unknown>

export interface Present {
  /** For a deleted document, the versions as they were when it was deleted. */
  draft: Routed | null
  published: Routed | null
  isDeleted: boolean
  /** Which of the version's `referencedIds` exist. */
  existingIds: Set<string>
}

export interface RestoredDraft {
  fields: Fields
  /** A sentence for each way in which the draft differs from the version. */
  notes: string[]
}

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Every id that a value refers to, with the id of its draft. */
export function referencedIds(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return []
  if ('_ref' in value && typeof value._ref === 'string') return [value._ref, `drafts.${value._ref}`]
  return [...new Set(Object.values(value).flatMap(referencedIds))]
}

export function restoredDraft(version: Routed, present: Present): RestoredDraft {
  const { _rev, _updatedAt, ...rest } = version
  const { fields, notes } = withoutDeadReferences(rest, present)
  const path = addressToKeep(version, present)
  if (path) notes.push('It keeps its present URL.')
  // As after unpublishing, a document that is off the site lists its last path as a former one.
  const { draft, published, isDeleted } = present
  const formerPaths = everyPublishedPath(draft, published).filter(
    (former) => isDeleted || former !== published?.path?.current,
  )
  return {
    fields: { ...fields, ...(path && { path }), ...(formerPaths.length > 0 && { formerPaths }) },
    notes,
  }
}

/** Going back in the text must not move a page that has been published. */
function addressToKeep(version: Routed, { draft, published }: Present): Routed['path'] {
  if (everyPublishedPath(draft, published).length === 0) return undefined
  const paths = [published?.path, draft?.path].filter((path) => path?.current)
  return paths.some((path) => path?.current === version.path?.current) ? undefined : paths[0]
}

function withoutDeadReferences(version: Fields, present: Present): RestoredDraft {
  const { draft, published, existingIds } = present
  // A weak link may lead nowhere: pages show its words, and it works again if its target returns.
  const isDead = (value: unknown): value is Fields => {
    if (!isObject(value) || typeof value._ref !== 'string') return false
    if (existingIds.has(value._ref)) return false
    return value._strengthenOnPublish ? !existingIds.has(`drafts.${value._ref}`) : !value._weak
  }
  const notes = new Set<string>()

  const mend = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(mend).filter((item) => item !== undefined)
    if (!isObject(value)) return value
    if (isDead(value.asset)) {
      const what = String(value.asset._ref).startsWith('file-') ? 'A file' : 'A picture'
      notes.add(`${what} has been deleted or replaced since, and is left out.`)
      return undefined
    }
    if (isDead(value)) {
      const { _strengthenOnPublish, ...link } = value
      return { ...link, _weak: true }
    }
    const entries = Object.entries(value).map(([key, child]) => [key, mend(child)])
    return Object.fromEntries(entries.filter(([, child]) => child !== undefined))
  }

  const fields = { ...version }
  const current = draft ?? published
  for (const name of Object.keys(version).filter((key) => isDead(version[key]))) {
    // Whoever deleted an author may have chosen a successor, which the present version names.
    const hasSuccessor = isObject(current?.[name]) && !isDead(current[name])
    fields[name] = hasSuccessor ? current[name] : undefined
    if (name === 'series') fields.seriesNumber = hasSuccessor ? current.seriesNumber : undefined
    const outcome = hasSuccessor ? 'so the present one stays' : 'and is left out'
    notes.add(`Its earlier ${name} is no longer on the site, ${outcome}.`)
  }
  return { fields: mend(fields) as Fields, notes: [...notes] }
}
