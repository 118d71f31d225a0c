// Adds to a document's former paths when a script changes its path, as the Studio does on Publish.
import { randomUUID } from 'node:crypto'
import type { SanityClient } from '@sanity/client'
import { isPublishedId } from '@/lake'
import { routedTypeNames } from '@/model/urls/routed-types'
import { formerPathsOnPublish, type Routed } from '@/model/urls/former-paths'
import { amended, changesBetween, draftIdOf, readPublication } from '@/model/publishing/publication'
import type { WorkflowRecord } from '@/model/publishing/workflow'

export type PathRow = Routed & { _id: string }

/** With more changes than this, one query for every path is cheaper than a list of ids. */
const MOST_IDS = 100

/** It compares each path with the last one that it saw, so it needs no history from the store. */
export class PathKeeper {
  private readonly seen = new Map<string, Routed>()
  /** Undefined if any document may have changed. */
  private changedIds?: Set<string>

  constructor(private readonly client: SanityClient) {}

  /** Without an id, any document may have changed. */
  notice(id?: string): void {
    if (!id || this.changedIds?.size === MOST_IDS) this.changedIds = undefined
    else this.changedIds?.add(id.replace(/^drafts\./, ''))
  }

  /** The query for what was noticed since the last call, and a function that takes its result. */
  nextCheck(): {
    query: string
    check: (rows: PathRow[], records: WorkflowRecord[]) => Promise<void>
  } {
    const ids = this.changedIds && [...this.changedIds]
    this.changedIds = new Set()
    const among = ids ? `_id in ${JSON.stringify([...ids, ...ids.map(draftIdOf)])} && ` : ''
    return {
      query: `*[${among}_type in ${JSON.stringify(routedTypeNames)}] { _id, path, formerPaths }`,
      check: async (rows, records) => {
        const byId = new Map(rows.map((row) => [row._id, row]))
        for (const id of ids ?? new Set([...this.seen.keys(), ...byId.keys()])) {
          const row = byId.get(id)
          if (row && isPublishedId(id)) await this.keep(row, records)
          // An unpublished document may come back under another path.
          else if (!byId.has(draftIdOf(id))) this.seen.delete(id)
        }
      },
    }
  }

  private async keep(row: PathRow, records: WorkflowRecord[]): Promise<void> {
    const { _id: id } = row
    const before = this.seen.get(id)
    if (!before || !wantedPaths(row, before)) return void this.seen.set(id, row)
    const stored = await readPublication(this.client, id, records)
    const formerPaths = stored.live && wantedPaths(stored.live, before)
    if (!formerPaths) return
    const transactionId = randomUUID()
    const changes = changesBetween(stored, amended(stored, { formerPaths }, transactionId))
    try {
      await this.client.mutate(changes, { transactionId, returnDocuments: false })
      this.seen.set(id, { path: Object(stored.live).path, formerPaths })
    } catch (error) {
      if (![400, 404, 409].includes(Object(error).statusCode)) throw error
      // Someone else changed the document first, and that change triggers another check.
      this.notice(id)
    }
  }
}

/** The former paths that a document should have, if it lacks any of them. */
function wantedPaths(document: Routed, before: Routed): string[] | undefined {
  const has = Array.isArray(document.formerPaths) ? document.formerPaths : undefined
  // If a script sets `formerPaths` without changing the path, its list is kept. If it replaces the
  // document and leaves the field out, the list is put back.
  if (has && document.path?.current === before.path?.current) return undefined
  const wanted = formerPathsOnPublish(document, before).filter((path) => typeof path === 'string')
  return wanted.some((path) => !has?.includes(path)) ? wanted : undefined
}
