import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { Activity, type Happening, type Actor } from './activity'
import { AssetFiles } from './assets/files'
import { ImageWorker } from './assets/image-worker'
import { removeLeftovers } from './assets/leftovers'
import { fileNameOf } from './assets/names'
import { Factors } from './accounts/factors'
import { Links } from './accounts/password-links'
import { HOST_IDENTITY, type Dataset } from './accounts/roles'
import { Sessions } from './accounts/sessions'
import { Tokens } from './accounts/api-tokens'
import { Users } from './accounts/users'
import { withAssetUrl, type StoredDocument } from './document'
import type { StagedChange } from './mutate/transaction'
import { Writer, type PurgeState, type WriteRequest } from './mutate/writer'
import { QueryWorkers } from './query/workers'
import { compactDraft, draftsWithHistory, END_OF_TIME } from './store/compaction'
import { Database } from './store/database'
import { writeProblem } from './store/disk'
import { readDocument } from './store/documents'
import { recordErasedUploads } from './store/erased-uploads'
import { layout } from './store/layout'
import type { Change } from './store/log'
import { snapshotOf } from './store/snapshot'
import { Scrubber } from './store/scrubber'
import { Feed } from './streams/feed'

export interface LakeOptions {
  /** Holds everything that the lake stores. Made if missing. */
  directory: string
  /** The lake's public URL, such as `https://example.com/lake`. */
  url: string
  datasets: Dataset[]
  /** Lets people skip two-factor authentication. Only for a store that no other machine can reach. */
  isTrial?: boolean
  /** What the activity log should say of a transaction. Only the host knows what documents mean. */
  describeChanges?: (dataset: string, changes: Change[]) => Happening[]
  /** The built `query-process.ts`, `image-process.ts` and `scrub-process.ts`. */
  processFiles: { query: string; image: string; scrub: string }
}

/** The store itself. Several processes may open one directory; `createApi` puts it on HTTP. */
export class Lake {
  readonly database: Database
  readonly users: Users
  readonly sessions: Sessions
  readonly links: Links
  readonly factors: Factors
  readonly tokens: Tokens
  readonly activity: Activity
  readonly files: AssetFiles
  readonly images: ImageWorker
  readonly queries: QueryWorkers
  readonly writer: Writer
  readonly feed: Feed
  private readonly databaseFile: string
  private readonly scrubber: Scrubber
  private closed = false

  constructor(readonly options: LakeOptions) {
    const { directory, url } = options
    const databaseFile = (this.databaseFile = join(directory, layout.database))
    mkdirSync(directory, { recursive: true, mode: 0o700 })
    this.database = Database.open(databaseFile)
    this.users = new Users(this.database)
    this.factors = new Factors(this.database, !options.isTrial)
    this.sessions = new Sessions(this.database, this.users, this.factors)
    this.links = new Links(this.database, this.users, url)
    this.activity = new Activity(this.database)
    this.tokens = new Tokens(this.database)
    this.files = new AssetFiles(
      join(directory, layout.assets),
      join(directory, layout.cache, 'images'),
    )
    this.images = new ImageWorker(options.processFiles.image)
    this.queries = new QueryWorkers(options.processFiles.query, { databaseFile, lakeUrl: url })
    this.feed = new Feed(this.database)
    this.writer = new Writer(this.database, this.queries, options.datasets, {
      beforeCommit: (request, changes) => this.beforeCommit(request, changes),
      afterCommit: ({ dataset }, changes) => this.afterCommit(dataset, changes),
    })
    this.scrubber = new Scrubber(this.database, options.processFiles.scrub, databaseFile)
    // The last process may have ended after purging a document but before erasing its bytes.
    this.scrubber.start()
  }

  dataset(name: string): Dataset | undefined {
    return this.options.datasets.find((each) => each.name === name)
  }

  document(dataset: string, id: string): StoredDocument | null {
    return readDocument(this.database, dataset, id)
  }

  /** Returns a function that names a person, a token or the site by the id in a transaction. */
  authorNames(): (id: string) => string | undefined {
    const programs = [HOST_IDENTITY, ...this.tokens.list()]
    return (id) => this.users.nameOf(id) ?? programs.find((each) => each.id === id)?.name
  }

  /** Every document of a dataset, as it was when the first document was read. */
  *snapshot(dataset: string): Generator<StoredDocument> {
    for (const document of snapshotOf(this.databaseFile, dataset)) {
      yield withAssetUrl(document, this.options.url)
    }
  }

  /**
   * Merges old edits of drafts, and returns how many transactions it removed. Meant for a timer:
   * requests are served between drafts, and it stops when the lake closes.
   */
  async compactHistory(now = new Date()): Promise<number> {
    let removed = 0
    const compact = async (dataset: string, asOf: Date, prefix?: string): Promise<void> => {
      for (const id of this.closed ? [] : draftsWithHistory(this.database, dataset, prefix)) {
        if (this.closed) return
        removed += await this.database
          .queueWrite(() => compactDraft(this.database, dataset, id, asOf))
          .catch((error) => (this.closed ? 0 : Promise.reject(error)))
      }
    }
    for (const { name, withoutHistory } of this.options.datasets) {
      await compact(name, now)
      if (withoutHistory) await compact(name, END_OF_TIME, withoutHistory)
    }
    return removed
  }

  /** Removes what a killed process left of uploads. Meant for a timer. */
  removeLeftoverUploads(now?: number): Promise<void> {
    return removeLeftovers(this.files, this.database, now)
  }

  /** Returns whether the activity log could take it. */
  noteExport(source: Actor, dataset: string): Promise<boolean> {
    const holds = this.dataset(dataset)?.holds ?? 'content'
    return this.activity.note(source, `${holds}.exported`, `Exported the ${holds}`)
  }

  /** Why a write is likely to fail, such as "the disk is full". */
  writeProblem(): string | undefined {
    return writeProblem(this.database)
  }

  /** Whether purged text is still in the files although it should have gone by now. */
  hasUnfinishedPurge(): boolean {
    return this.scrubber.isStuck()
  }

  close(): void {
    if (this.closed) return
    this.closed = true
    this.scrubber.close()
    this.feed.close()
    this.images.close()
    this.queries.close()
    this.database.close()
  }

  private beforeCommit(request: WriteRequest, changes: StagedChange[]): void {
    const { dataset, replacement } = request
    recordErasedUploads(this.database, dataset, changes, replacement)
    const happenings = replacement
      ? [replacement]
      : this.options.describeChanges?.(dataset, changes)
    for (const { event, summary } of happenings ?? []) this.activity.record(request, event, summary)
  }

  private async afterCommit(dataset: string, changes: StagedChange[]): Promise<PurgeState> {
    this.feed.wake()
    for (const { documentId, result } of changes) {
      const fileName = result ? undefined : fileNameOf(documentId)
      if (fileName) this.files.remove(dataset, fileName)
    }
    if (!changes.some(({ purge }) => purge)) return {}
    return (await this.scrubber.finish()) ? {} : { unfinishedPurge: true }
  }
}
