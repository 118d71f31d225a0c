import Sqlite from 'libsql'
import { LakeError } from '../errors'
import { migrations } from './schema'

type Parameter = string | number | null
const BUSY_MILLISECONDS = 5000

export class Database {
  private readonly statements = new Map<string, Sqlite.Statement>()

  private constructor(private readonly sqlite: Sqlite.Database) {
    sqlite.exec(`PRAGMA busy_timeout = ${BUSY_MILLISECONDS}`)
  }

  static open(file: string): Database {
    const database = new Database(new Sqlite(file))
    try {
      database.migrate(file)
    } catch (error) {
      database.close()
      throw error
    }
    return database
  }

  static openForReading(file: string): Database {
    const database = new Database(new Sqlite(file))
    // libsql ignores its own `readonly` option.
    database.sqlite.exec('PRAGMA query_only = ON')
    return database
  }

  /** Copies a snapshot of a database that others may be writing to, without its free pages. */
  static copy(file: string, to: string): void {
    const database = new Database(new Sqlite(file))
    try {
      database.run('VACUUM INTO ?', to)
    } finally {
      database.close()
    }
  }

  /** The number of the stored format. */
  version(): number {
    return this.get<{ user_version: number }>('PRAGMA user_version')?.user_version ?? 0
  }

  refuseIfNewer(name: string): void {
    if (this.version() <= migrations.length) return
    throw new LakeError(
      500,
      `${name} was written by a newer release (format ${this.version()}; this one reads up to ${migrations.length}). Upgrade the program.`,
    )
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.use(sql, (statement) => statement.all(parameters) as Row[])
  }

  get<Row>(sql: string, ...parameters: Parameter[]): Row | undefined {
    const row = this.use(sql, (statement) => statement.get(parameters))
    // libsql adds timings to a single row.
    if (row) delete (row as { _metadata?: unknown })._metadata
    return row as Row | undefined
  }

  run(sql: string, ...parameters: Parameter[]): Sqlite.RunResult {
    return this.use(sql, (statement) => statement.run(parameters))
  }

  /** Takes the write lock first: a deferred transaction fails when the command line also writes. */
  write<T>(work: () => T): T {
    return this.transaction('BEGIN IMMEDIATE', work)
  }

  /** All reads inside see the same snapshot. */
  read<T>(work: () => T): T {
    return this.transaction('BEGIN', work)
  }

  /** Rebuilds the file from its rows, which drops what is left of deleted ones. */
  vacuum(): void {
    this.sqlite.exec('VACUUM')
  }

  /** Empties the write-ahead log, where erased text lingers. False if a reader was in the way. */
  truncateLog(): boolean {
    this.sqlite.exec('PRAGMA busy_timeout = 0')
    try {
      return this.get<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')?.busy === 0
    } finally {
      this.sqlite.exec(`PRAGMA busy_timeout = ${BUSY_MILLISECONDS}`)
    }
  }

  close(): void {
    this.statements.clear()
    this.sqlite.close()
  }

  private migrate(file: string): void {
    this.refuseIfNewer(file)
    this.sqlite.exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      PRAGMA secure_delete = ON;
      PRAGMA foreign_keys = ON;
    `)
    // Take the write lock even with nothing to migrate, to find out now whether we can write.
    this.write(() => {
      for (const migration of migrations.slice(this.version())) this.sqlite.exec(migration)
      this.sqlite.exec(`PRAGMA user_version = ${migrations.length}`)
    })
  }

  private transaction<T>(begin: string, work: () => T): T {
    if (this.sqlite.inTransaction) return work()
    this.sqlite.exec(begin)
    try {
      const result = work()
      this.sqlite.exec('COMMIT')
      return result
    } catch (error) {
      if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK')
      throw error
    }
  }

  private use<T>(sql: string, work: (statement: Sqlite.Statement) => T): T {
    // A statement that met SQLITE_BUSY stays active in libsql and blocks every later write, so
    // no statement may be the one that asks for the write lock.
    if (!this.sqlite.inTransaction && /^\s*(INSERT|UPDATE|DELETE)/.test(sql)) {
      return this.write(() => this.use(sql, work))
    }
    const statement = this.statements.get(sql) ?? this.sqlite.prepare(sql)
    this.statements.set(sql, statement)
    return work(statement)
  }
}
