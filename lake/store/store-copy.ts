import { join } from 'node:path'
import { Activity } from '../activity'
import { Factors } from '../accounts/factors'
import { HOST_IDENTITY } from '../accounts/roles'
import { Tokens } from '../accounts/api-tokens'
import { Users } from '../accounts/users'
import type { StoredDocument } from '../document'
import { randomId } from '@/platform/random'
import { Database } from './database'
import { readAllDocuments, readDocument, writeDocument } from './documents'
import { layout } from './layout'
import { appendTransaction } from './log'
import { salvage } from './salvage'

interface WriteOptions {
  revision?: string
  isPurged?: (id: string) => boolean
}

/** A private copy of a store, in the newest format. A restore reads and prepares such copies. */
export class StoreCopy {
  readonly database: Database
  readonly users: Users
  readonly factors: Factors
  readonly tokens: Tokens
  readonly activity: Activity

  /** Migrates the database in `directory`, so that must never be a backup or the store itself. */
  constructor(readonly directory: string) {
    this.database = Database.open(join(directory, layout.database))
    this.users = new Users(this.database)
    this.factors = new Factors(this.database)
    this.tokens = new Tokens(this.database)
    this.activity = new Activity(this.database)
  }

  /** Copies the database of a store that may be in use to the empty folder `to`, without uploads. */
  static of(store: string, to: string): StoreCopy {
    Database.copy(join(store, layout.database), join(to, layout.database))
    return new StoreCopy(to)
  }

  /** Like `of`, for a damaged store: the people, tokens and documents that can be read, if any can. */
  static ofDamaged(store: string, to: string): StoreCopy | undefined {
    const copy = new StoreCopy(to)
    let isReadable = false
    try {
      isReadable = salvage(join(store, layout.database), copy.database)
      return isReadable ? copy : undefined
    } finally {
      if (!isReadable) copy.close()
    }
  }

  /** The datasets that have ever been written to. */
  datasets(): string[] {
    // The copy of a damaged store has no history.
    const sql = 'SELECT dataset FROM transactions UNION SELECT dataset FROM documents'
    return this.database.all<{ dataset: string }>(sql).map(({ dataset }) => dataset)
  }

  documents(dataset: string): Map<string, StoredDocument> {
    return new Map([...readAllDocuments(this.database, dataset)].map((each) => [each._id, each]))
  }

  /** The uploads that were deleted for good, each with the one that replaced it, if any did. */
  erasedUploads(dataset: string): Map<string, string | null> {
    const rows = this.database.all<{ id: string; replacedBy: string | null }>(
      'SELECT id, replaced_by AS replacedBy FROM erased_uploads WHERE dataset = ?',
      dataset,
    )
    return new Map(rows.map(({ id, replacedBy }) => [id, replacedBy]))
  }

  /** Whether it has ever had an account or a token. A revoked token is only in the activity log. */
  hasHadStaff(): boolean {
    const sql = `SELECT 1 FROM users UNION ALL SELECT 1 FROM tokens
      UNION ALL SELECT 1 FROM activity WHERE event GLOB 'token.*'`
    return this.database.get(sql) !== undefined
  }

  endSessionsAndLinks(): void {
    this.database.write(() => {
      for (const table of ['sessions', 'links']) this.database.run(`DELETE FROM ${table}`)
    })
  }

  /**
   * Stores documents in one transaction, whose id becomes their revision. Null deletes a document,
   * and its history too if `isPurged` says so. The caller keeps the references valid.
   */
  write(
    dataset: string,
    documents: Map<string, StoredDocument | null>,
    { revision = randomId(), isPurged }: WriteOptions = {},
  ): void {
    if (documents.size === 0) return
    const { database } = this
    database.write(() => {
      const changes = [...documents].map(([id, document]) => {
        const previous = readDocument(database, dataset, id)
        const result = document && { ...document, _rev: revision }
        writeDocument(database, dataset, id, result)
        const mutations = [result ? { createOrReplace: result } : { delete: { id } }]
        const purge = !result && Boolean(isPurged?.(id))
        return { documentId: id, previous, result, mutations, purge }
      })
      const header = { id: revision, timestamp: new Date().toISOString(), author: HOST_IDENTITY.id }
      appendTransaction(database, dataset, header, changes)
    })
  }

  close(): void {
    this.database.close()
  }
}
