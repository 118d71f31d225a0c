import {
  headOf,
  idsChangedAfter,
  readAllDocuments,
  readDocument,
  type Lake,
  type StoredDocument,
} from '@/lake'
import { covers, type Region, type UploadPlace, type UploadUse } from '@/model/uploads'
import { entryOf, type Entry } from './entry'

/** Whether a visitor can see a document, without regard to the pages that mention it. */
type Sight = (entry: Entry) => boolean

const asVisitor: Sight = (entry) => entry.publicFrom <= Date.now()

/**
 * An index of which documents show each upload. Before every answer it reads the changes that it
 * has missed, so it is current whichever process wrote them.
 */
export class UploadUsage {
  private readonly entries = new Map<string, Entry>()
  private readonly byUpload = new Map<string, Set<Entry>>()
  /** The entries that reference an id or link to a path. */
  private readonly byTarget = new Map<string, Set<Entry>>()
  private head: number | undefined

  constructor(
    private readonly store: Pick<Lake, 'database'>,
    readonly dataset: string,
  ) {}

  /** Whether visitors can see that region of an upload. With `draftId`, they also see that draft. */
  isShown(id: string, region?: Region, draftId?: string): boolean {
    const sight: Sight = (entry) => entry.id === draftId || asVisitor(entry)
    return this.usesShown(id, sight).some((use) => covers(use, region))
  }

  visibilityOf(id: string): 'public' | 'cropped' | 'private' {
    const uses = this.usesShown(id, asVisitor)
    if (uses.length === 0) return 'private'
    return uses.some((use) => covers(use)) ? 'public' : 'cropped'
  }

  /** The documents that use an upload, and would lose it if it were deleted. */
  placesOf(id: string): UploadPlace[] {
    const entries = this.entriesOf(id).flatMap((entry) => [
      ...(entry.uses.includes(id) ? [entry] : []),
      ...formerPathsIn(entry, id).flatMap((path) => this.pointingTo(path)),
    ])
    return [...new Set(entries)].flatMap((entry) => {
      if (!entry.place) return []
      const { version, ...place } = entry.place
      const whenPublished = this.isSeen(entry, asVisitor) ? 'live' : 'hidden'
      return { ...place, state: version === 'published' ? whenPublished : version }
    })
  }

  /** The ids of the stored documents that name an upload in any way. */
  documentsNaming(id: string): string[] {
    return this.entriesOf(id).flatMap((entry) => (entry.place ? entry.id : []))
  }

  private usesShown(id: string, sight: Sight): UploadUse[] {
    return this.entriesOf(id)
      .filter((entry) => this.isSeen(entry, sight))
      .flatMap(({ shows, formerUrls }) => [
        ...shows.filter((use) => use.id === id),
        ...formerUrls
          .filter(({ path, use }) => use.id === id && this.pointingTo(path).some(sight))
          .map(({ use }) => use),
      ])
  }

  private isSeen(entry: Entry, sight: Sight): boolean {
    if (!sight(entry) || !entry.needsMention) return sight(entry)
    const mentions = [...this.pointingTo(entry.place?.id ?? ''), ...this.pointingTo(ALL_AUTHORS)]
    return mentions.some(sight)
  }

  private entriesOf(id: string): Entry[] {
    this.catchUp()
    return [...(this.byUpload.get(id) ?? [])]
  }

  private pointingTo(target: string): Entry[] {
    return target ? [...(this.byTarget.get(target) ?? [])] : []
  }

  private catchUp(): void {
    const { database } = this.store
    if (headOf(database, this.dataset) === this.head) return
    database.read(() => {
      if (this.head === undefined) {
        for (const document of readAllDocuments(database, this.dataset))
          this.put(document._id, document)
      } else {
        for (const id of idsChangedAfter(database, this.dataset, this.head)) {
          this.put(id, readDocument(database, this.dataset, id))
        }
      }
      this.head = headOf(database, this.dataset)
    })
  }

  private put(id: string, document: StoredDocument | null): void {
    const [before, after] = [this.entries.get(id), document && entryOf(document)]
    if (before) {
      this.entries.delete(id)
      for (const [index, key] of this.keysOf(before)) {
        index.get(key)?.delete(before)
        if (index.get(key)?.size === 0) index.delete(key)
      }
    }
    if (!after) return
    this.entries.set(id, after)
    for (const [index, key] of this.keysOf(after)) {
      index.set(key, (index.get(key) ?? new Set()).add(after))
    }
  }

  private keysOf(entry: Entry): [index: Map<string, Set<Entry>>, key: string][] {
    const { shows, uses, formerUrls, references, links, presentsAllAuthors } = entry
    const uploads = [...uses, ...shows.map(({ id }) => id), ...formerUrls.map(({ use }) => use.id)]
    const targets = [...references, ...links, ...(presentsAllAuthors ? [ALL_AUTHORS] : [])]
    return [
      ...uploads.map((id): [typeof this.byUpload, string] => [this.byUpload, id]),
      ...targets.map((id): [typeof this.byTarget, string] => [this.byTarget, id]),
    ]
  }
}

/** A key for pages that show all authors. It cannot clash with an id or a path. */
const ALL_AUTHORS = '*'

const formerPathsIn = ({ formerUrls }: Entry, id: string): string[] =>
  formerUrls.flatMap(({ path, use }) => (use.id === id ? path : []))
