import { existsSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import pLimit from 'p-limit'
import { LakeError } from '../errors'
import { limits } from '../limits'
import { Connection, freeBytesIn } from './connection'
import { migrations } from './schema'
import { diskFullError, isBusy, isDiskFailure } from '@/platform/sqlite-errors'

type Parameter = string | number | null

const LOCK_POLL_MILLISECONDS = 5

const WRITER_SETTINGS = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA secure_delete = ON;
  PRAGMA foreign_keys = ON;
`
/** SQLite would wait for the write lock by putting the whole process to sleep. */
const NEVER_WAIT = 'PRAGMA busy_timeout = 0'

export class Database {
  /** True from a write that the disk failed until `writeProblem` finds that writing works again. */
  writeFailed = false
  private connection: Connection
  private readonly writes = pLimit(1)
  private closed = false

  private constructor(private readonly file: string) {
    this.connection = Connection.open(file)
  }

  /** On a full disk it opens too, and can write once there is room. */
  static open(file: string): Database {
    const database = new Database(file)
    try {
      database.prepareToWrite()
    } catch (error) {
      database.close()
      throw error
    }
    return database
  }

  static openForReading(file: string): Database {
    const database = new Database(file)
    // A read-only connection would leave the `-wal` and `-shm` files behind when it closes.
    database.exec('PRAGMA query_only = ON')
    return database
  }

  /** Copies a snapshot of a database that others may be writing to, without its free pages. */
  static copy(file: string, to: string): void {
    const database = new Database(file)
    try {
      database.run(`VACUUM ${database.connection.schema} INTO ?`, to)
    } finally {
      database.close()
    }
  }

  /** The number of the stored format. */
  version(): number {
    return this.pragma('user_version')
  }

  refuseIfNewer(name: string): void {
    if (this.version() <= migrations.length) return
    throw new LakeError(
      500,
      `${name} was written by a newer release (format ${this.version()}; this one reads up to ${migrations.length}). Upgrade the program.`,
    )
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.connection.prepare(sql).all(...parameters.map(withoutNul)) as Row[]
  }

  get<Row>(sql: string, ...parameters: Parameter[]): Row | undefined {
    return this.connection.prepare(sql).get(...parameters.map(withoutNul)) as Row | undefined
  }

  run(sql: string, ...parameters: Parameter[]): { changes: number; lastInsertRowid: number } {
    const result = this.connection.prepare(sql).run(...parameters.map(withoutNul))
    return { changes: Number(result.changes), lastInsertRowid: Number(result.lastInsertRowid) }
  }

  /**
   * Runs `work` as one transaction, after the writes queued before it and once no other process
   * holds the write lock. This process goes on serving meanwhile. Every request and command
   * writes through here.
   */
  queueWrite<T>(work: () => T): Promise<T> {
    const deadline = Date.now() + limits.lockMilliseconds
    return this.writes(async () => {
      // Other requests get a turn between the writes of a long queue.
      await setImmediate()
      for (; !this.closed; await sleep(LOCK_POLL_MILLISECONDS)) {
        try {
          return this.write(work)
        } catch (error) {
          if (!isBusy(error)) throw error
          if (Date.now() < deadline) continue
          throw new LakeError(503, 'Another process has been writing for too long. Try again.')
        }
      }
      throw new LakeError(503, 'The store is stopping')
    })
  }

  /** Joins the open transaction, or starts one. It fails at once if another process is writing. */
  write<T>(work: () => T): T {
    if (this.isDeleted()) throw new LakeError(503, 'The store’s database has been deleted')
    try {
      this.reconnectIfReadOnly()
      return this.transaction('BEGIN IMMEDIATE', work)
    } catch (error) {
      this.writeFailed ||= isDiskFailure(error)
      throw error
    }
  }

  /** All reads inside see the same snapshot. */
  read<T>(work: () => T): T {
    return this.transaction('BEGIN', work)
  }

  /** The size of the database without its free pages. */
  usedBytes(): number {
    return (this.pragma('page_count') - this.pragma('freelist_count')) * this.pageBytes()
  }

  pageBytes(): number {
    return this.pragma('page_size')
  }

  freeDiskBytes(): number {
    return this.isDeleted() ? 0 : freeBytesIn(dirname(this.file))
  }

  /** SQLite would go on writing to a deleted file, and all of it would be lost at the next stop. */
  isDeleted(): boolean {
    return !existsSync(this.file)
  }

  /**
   * Like `write`, but with every page in the database file itself, which nothing else can then
   * write to. Returns false, without running `work`, if another reader or writer is in the way.
   */
  tryWriteWithEmptyLog(work: () => void): boolean {
    try {
      if (!this.truncateLog()) return false
      return this.write(() => {
        // Another process may have written between the two steps.
        if (statSync(`${this.file}-wal`).size > 0) return false
        work()
        return true
      })
    } catch (error) {
      if (isBusy(error)) return false
      throw error
    }
  }

  /** Empties the write-ahead log, where erased text lingers. False if a reader was in the way. */
  truncateLog(): boolean {
    return this.get<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')?.busy === 0
  }

  close(): void {
    this.closed = true
    this.connection.close()
  }

  private prepareToWrite(): void {
    this.refuseIfNewer(this.file)
    const isCurrent = this.version() === migrations.length
    if (this.connection.isReadOnly) {
      if (!isCurrent) throw diskFullError()
      this.writeFailed = true
      return
    }
    this.exec(WRITER_SETTINGS)
    if (!isCurrent) this.transaction('BEGIN IMMEDIATE', () => this.migrate())
    this.exec(NEVER_WAIT)
    try {
      // Taking the lock shows now whether this user may write to the files, and needs no room.
      this.exec('BEGIN IMMEDIATE; ROLLBACK')
    } catch (error) {
      if (!isBusy(error)) throw error
    }
  }

  private migrate(): void {
    for (const migration of migrations.slice(this.version())) {
      if (typeof migration === 'string') this.exec(migration)
      else migration(this)
    }
    this.exec(`PRAGMA user_version = ${migrations.length}`)
  }

  private reconnectIfReadOnly(): void {
    if (!this.connection.isReadOnly) return
    this.connection.close()
    this.connection = Connection.open(this.file)
    if (this.connection.isReadOnly) throw diskFullError()
    this.exec(WRITER_SETTINGS + NEVER_WAIT)
  }

  private transaction<T>(begin: string, work: () => T): T {
    const { sqlite } = this.connection
    if (sqlite.isTransaction) return work()
    sqlite.exec(begin)
    try {
      const result = work()
      sqlite.exec('COMMIT')
      return result
    } catch (error) {
      if (sqlite.isTransaction) sqlite.exec('ROLLBACK')
      throw error
    }
  }

  private pragma(name: string): number {
    return this.get<Record<string, number>>(`PRAGMA ${this.connection.schema}.${name}`)?.[name] ?? 0
  }

  exec(sql: string): void {
    this.connection.sqlite.exec(sql)
  }
}

/** The driver cuts text off at a NUL, so that a key with one would match a shorter key. */
function withoutNul(parameter: Parameter): Parameter {
  return typeof parameter === 'string' ? parameter.replaceAll('\0', '\uFFFD') : parameter
}
