// A command works in a hidden folder, which may hold a copy of the leads. The folder is locked while
// it is in use, so one that a killed process left can be told apart and removed at any time.
import * as fs from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { lockDirectory } from './lock'
import { randomId } from '../random'

const PREFIX = '.unfinished-'

/**
 * Creates a folder that only this user can read, and removes it when `work` ends. If the server
 * does not clean up in `parent`, a link in `tidiedFolder` lets it find the folder after a crash.
 */
export async function inScratchFolder<T>(
  parent: string,
  work: (folder: string) => Promise<T>,
  tidiedFolder?: string,
): Promise<T> {
  const scratch = resolve(parent, PREFIX + randomId(8))
  const link = tidiedFolder && tryToLink(scratch, tidiedFolder)
  let unlock: (() => void) | undefined
  const cleanUp = (): void => {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt)
    unlock?.()
    if (fs.existsSync(scratch)) remove(scratch)
    if (link) remove(link)
  }
  const interrupt = (signal: NodeJS.Signals): void => {
    cleanUp()
    process.kill(process.pid, signal)
  }
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt)
  try {
    fs.mkdirSync(scratch, { mode: 0o700 })
    unlock = tryToLock(scratch)
    const folder = join(scratch, 'work')
    fs.mkdirSync(folder, { mode: 0o700 })
    return await work(folder)
  } finally {
    cleanUp()
  }
}

/** The scratch folders in a folder, and the links to those elsewhere, whether in use or not. */
export function scratchFoldersIn(parent: string): string[] {
  const names = fs.existsSync(parent) ? fs.readdirSync(parent) : []
  return names.filter((name) => name.startsWith(PREFIX)).map((name) => join(parent, name))
}

/** Removes the folders that a killed process left, and spares those that are in use. */
export function removeScratchFolders(parent: string): void {
  for (const path of scratchFoldersIn(parent)) {
    const target = fs.existsSync(path) ? fs.realpathSync(path) : path
    if (basename(target).startsWith(PREFIX)) {
      const unlock = tryToLock(target)
      if (!unlock) continue
      unlock()
      remove(target)
    }
    remove(path)
  }
}

/** Returns undefined if the folder is in use. Some network drives have no locks, and must still work. */
function tryToLock(folder: string): (() => void) | undefined {
  try {
    return lockDirectory(folder, 'scratch', 0)
  } catch {
    return () => {}
  }
}

/** A failure is ignored, so that a backup also works when the disk of DATA_DIR is full. */
function tryToLink(scratch: string, folder: string): string | undefined {
  const link = join(folder, `${basename(scratch)}.link`)
  try {
    // Windows lets any user make a junction. Other systems ignore the type.
    fs.symlinkSync(scratch, link, 'junction')
    return link
  } catch {
    return undefined
  }
}

function remove(folder: string): void {
  // A write that was under way may still add a file.
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
}
