import { createHash } from 'node:crypto'
import { DRAFT_PREFIX, isAsset, type NewDocument } from '@/lake'
import { oldFilesOf } from '@/model/urls/old-addresses'
import type { Dataset } from '@/server/store/datasets/dataset'

/** An import's transactions have ids that start like this, and so do the revisions that they make. */
export const IMPORT_LABEL = 'import-'

const publishedId = (id: string): string => id.replace(/^drafts\./, '')

/** One document as the site has it, or as two versions. */
export interface Stored {
  id: string
  draft?: NewDocument
  published?: NewDocument
  /** The draft, if there is one. */
  latest: NewDocument
}

/** The site's documents at the start of an import. */
export class Site {
  private readonly documents = new Map<string, Stored>()
  private readonly paths = new Map<string, Stored>()
  private readonly files = new Map<string, string>()

  constructor(documents: NewDocument[]) {
    const assets = new Set(documents.filter(isAsset).map(({ _id }) => _id))
    for (const document of documents) {
      if (document._id.startsWith('versions.')) continue
      const id = publishedId(document._id)
      const stored = this.documents.get(id) ?? { id, latest: document }
      stored[document._id === id ? 'published' : 'draft'] = document
      stored.latest = stored.draft ?? document
      this.documents.set(id, stored)
      const path = pathOf(document)
      if (path) this.paths.set(`${document._type}/${path}`, stored)
      for (const { address, assetId } of oldFilesOf(document)) {
        if (assets.has(assetId)) this.files.set(address, assetId)
      }
    }
  }

  byId(id: string): Stored | undefined {
    return this.documents.get(id)
  }

  /** By its published path or its draft's. */
  at(type: string, path: string): Stored | undefined {
    return this.paths.get(`${type}/${path}`)
  }

  all(type: string): Stored[] {
    return [...this.documents.values()].filter(({ latest }) => latest._type === type)
  }

  /** The asset that an earlier import stored for a URL of the former site. */
  fileFrom(oldAddress: string | undefined): string | undefined {
    return this.files.get(oldAddress ?? '')
  }
}

export function pathOf(document: NewDocument | undefined): string | undefined {
  const path: unknown = Object(document?.path).current
  return typeof path === 'string' && path ? path.normalize('NFC') : undefined
}

/**
 * Whether an import was the last to write the document, so that overwriting it loses nobody's work.
 */
export function isUntouched({ latest }: Stored): boolean {
  return String(latest._rev).startsWith(IMPORT_LABEL)
}

/** The same in every run, which is how a second run knows what the first one brought. */
export function importedId(type: string, key: string): string {
  return `${type}-${createHash('sha256').update(key).digest('hex').slice(0, 24)}`
}

/** The documents to write, and the drafts that publishing them makes needless. */
export class Writes {
  readonly documents: NewDocument[] = []
  readonly deletions: string[] = []

  constructor(private readonly site: Site) {}

  /** `document` has its published id. */
  add({ _rev, _updatedAt, ...document }: NewDocument, isPublished: boolean): void {
    const draftId = DRAFT_PREFIX + document._id
    this.documents.push({ ...document, _id: isPublished ? document._id : draftId })
    if (isPublished && this.site.byId(document._id)?.draft) this.deletions.push(draftId)
  }

  /** An import can take minutes, in which staff may have edited what it is about to overwrite. */
  async refuseIfChanged(dataset: Dataset): Promise<void> {
    const versions = this.documents.flatMap(({ _id }) => this.site.byId(publishedId(_id)) ?? [])
    if (versions.length === 0) return
    const rows = await dataset.fetch<NewDocument[]>('*{ _id, _rev }', 'raw')
    const revisions = new Map(rows.map(({ _id, _rev }) => [_id, _rev]))
    const changed = versions.find(
      ({ id, draft, published }) =>
        revisions.get(id) !== published?._rev || revisions.get(DRAFT_PREFIX + id) !== draft?._rev,
    )
    if (!changed) return
    const { title, name, _id } = changed.latest
    throw new Error(`"${name ?? title ?? _id}" was edited during the import. Run it again.`)
  }
}
