import { chownSync, existsSync, statfsSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { pathToFileURL } from 'node:url'
import {
  DatabaseSync,
  type DatabaseSyncInstance,
  type StatementSyncInstance,
} from '@photostructure/sqlite'
import { isDiskFull } from '@/platform/sqlite-errors'

/** Only opening and reading wait like this, and only while SQLite recovers or removes its log. */
const BUSY_MILLISECONDS = 5000
/** The least size of the `-shm` file, which holds the index of the write-ahead log. */
const INDEX_BYTES = 32 * 1024

export function freeBytesIn(directory: string): number {
  const { bavail, bsize, blocks } = statfsSync(directory)
  // Some virtual file systems report no size at all.
  return blocks === 0 ? Infinity : bavail * bsize
}

/** A connection to SQLite that can read even when the disk has no free byte. */
export class Connection {
  private readonly statements = new Map<string, StatementSyncInstance>()

  private constructor(
    readonly sqlite: DatabaseSyncInstance,
    /** True if the disk had no room for the log's index. Only a new connection can write again. */
    readonly isReadOnly: boolean,
  ) {}

  static open(file: string): Connection {
    // Even a failed attempt to make the index can disturb other processes that read without it.
    if (lacksRoomForIndex(file)) return Connection.withoutIndex(file)
    const sqlite = new DatabaseSync(file, { timeout: BUSY_MILLISECONDS })
    try {
      // The first read makes the index.
      sqlite.exec('PRAGMA user_version')
      return new Connection(sqlite, false)
    } catch (error) {
      sqlite.close()
      if (isDiskFull(error)) return Connection.withoutIndex(file)
      throw error
    }
  }

  /**
   * With `readonly_shm`, SQLite keeps the index in memory until a writer makes the real one. The
   * file is attached, because the driver really closes a connection only when its statements are
   * collected as garbage, and until then no connection of this process could write.
   */
  private static withoutIndex(file: string): Connection {
    if (!existsSync(`${file}-shm`)) createEmptyIndex(file)
    const sqlite = new DatabaseSync(':memory:', { timeout: BUSY_MILLISECONDS })
    sqlite.prepare('ATTACH ? AS attached').run(`${pathToFileURL(file)}?mode=ro&readonly_shm=1`)
    return new Connection(sqlite, true)
  }

  /** The file's name in a `PRAGMA` or `VACUUM`. Tables are found without it. */
  get schema(): string {
    return this.isReadOnly ? 'attached' : 'main'
  }

  prepare(sql: string): StatementSyncInstance {
    const statement = this.statements.get(sql) ?? this.sqlite.prepare(sql)
    this.statements.set(sql, statement)
    return statement
  }

  close(): void {
    const { sqlite } = this
    if (!sqlite.isOpen) return
    // An open transaction would keep its locks until the statements are collected as garbage.
    if (sqlite.isTransaction) sqlite.exec('ROLLBACK')
    if (this.isReadOnly) sqlite.exec('DETACH attached')
    this.statements.clear()
    sqlite.close()
  }
}

function lacksRoomForIndex(file: string): boolean {
  const indexBytes = statSync(`${file}-shm`, { throwIfNoEntry: false })?.size ?? 0
  return existsSync(file) && indexBytes < INDEX_BYTES && freeBytesIn(dirname(file)) < INDEX_BYTES
}

/** Like SQLite's own, it belongs to the database's owner even if root runs the command. */
function createEmptyIndex(file: string): void {
  const { mode, uid, gid } = statSync(file)
  writeFileSync(`${file}-shm`, '', { flag: 'a', mode })
  if (process.getuid?.() === 0) chownSync(`${file}-shm`, uid, gid)
}
