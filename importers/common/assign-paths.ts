// Gives each entry its id and its path, before any is converted, so that links can be made.
import { documentHref, reservedReason, slugifyPath } from '@/model/urls/routed-types'
import { slugify } from '@/model/urls/slugify'
import type { Report } from './report'
import { importedId, pathOf, type Site, type Stored } from './existing-documents'
import type { Entry } from './entry'

export interface Placement {
  id: string
  path: string
  stored?: Stored
  /** Why it is not at the path that the source gave it. */
  note?: string
}

/** Leaves out, with a line in the report, an entry that would overwrite what it must not. */
export function placeEntries(
  entries: Entry[],
  site: Site,
  report: Report,
  replace: boolean,
): Map<Entry, Placement> {
  const placements = new Map<Entry, Placement>()
  const holders = new Map<string, Entry>()
  const owners = new Map<string, Entry>()
  // Public posts get their paths first, so that a draft never takes one of theirs.
  for (const entry of entries.toSorted((a, b) => Number(b.isPublic) - Number(a.isPublic))) {
    const { type, key, place } = entry
    const wanted = slugifyPath(type, entry.path) || slugify(entry.title) || 'untitled'
    const obstacle = (path: string): string | undefined => {
      const holder = holders.get(`${type}/${path}`)?.place
      const rival = key === undefined ? undefined : site.at(type, path)?.latest
      return (
        (type === 'page' ? reservedReason(path) : undefined) ??
        (holder && `The path "${path}" is also that of ${holder}.`) ??
        (rival && `The ${type} "${rival.title}" has the path "${path}".`)
      )
    }
    const path = freePath(type === 'page' ? unreserved(wanted) : wanted, obstacle)
    const ownId = importedId(type, key ?? path)
    const stored = site.byId(ownId) ?? (key === undefined ? site.at(type, path) : undefined)
    const id = stored?.id ?? ownId
    const earlier = owners.get(id)
    if (earlier) {
      report.refuse(place, `The path "${path}" means the same ${type} as ${earlier.place}.`)
    } else if (id !== ownId && !replace) {
      report.refuse(
        place,
        `The ${type} "${stored?.latest.title}" has the path "${path}". Give this another path, or add --replace to make it that ${type}'s draft.`,
      )
    } else {
      const note =
        !stored && path !== wanted
          ? `${obstacle(wanted)} So this is at ${documentHref(type, path)}. Choose a better path, or move its text.`
          : undefined
      // A path that staff have chosen since an earlier run stays.
      const kept = id === ownId ? pathOf(stored?.latest) : undefined
      placements.set(entry, { id, path: kept ?? path, stored, note })
      if (key === undefined || !stored) holders.set(`${type}/${path}`, entry)
      owners.set(id, entry)
    }
  }
  return placements
}

/** Nothing under /services/ can be a page, whatever its ending, but /services-audit can. */
const unreserved = (path: string): string =>
  reservedReason(path) ? slugify(path.replaceAll('/', '-')) : path

/** The path itself, or the first of `path-2`, `path-3` and so on that nothing stands in the way of. */
export function freePath(wanted: string, obstacle: (path: string) => unknown): string {
  let path = wanted
  // A path's last segment may have 96 characters, so the number needs room.
  const stem = wanted.replace(/([^/]{88})[^/]+$/u, '$1').replace(/-$/, '')
  for (let number = 2; obstacle(path); number++) path = `${stem}-${number}`
  return path
}
