import { constants } from 'node:os'

// SQLite's result codes: https://sqlite.org/rescode.html
const BUSY = 5
const READONLY = 8
const IOERR = 10
const FULL = 13
const IOERR_SHMSIZE = 4874

/** Another connection holds the lock. */
export function isBusy(error: unknown): boolean {
  return primaryCodeOf(error) === BUSY
}

/** The disk or a quota is full. It also recognizes Node's own file errors. */
export function isDiskFull(error: unknown): boolean {
  const { code, sqliteExtendedCode, systemErrno } = Object(error)
  return (
    primaryCodeOf(error) === FULL ||
    sqliteExtendedCode === IOERR_SHMSIZE ||
    (['ENOSPC', 'EDQUOT'] as const).some(
      (name) =>
        code === name || (primaryCodeOf(error) === IOERR && systemErrno === constants.errno[name]),
    )
  )
}

/** For a write that is refused before SQLite is asked. */
export function diskFullError(): Error {
  return Object.assign(new Error('database or disk is full'), { errcode: FULL })
}

/** The disk failed a write, so that any other write is likely to fail too. */
export function isDiskFailure(error: unknown): boolean {
  return [READONLY, IOERR, FULL].includes(primaryCodeOf(error))
}

function primaryCodeOf(error: unknown): number {
  return Object(error).errcode & 0xff
}
