import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'

const PREFIX = '.unfinished-'

/** A folder that only this user can read, for as long as a command's `work` takes. */
export async function inScratchFolder<T>(
  parent: string,
  work: (folder: string) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(parent, PREFIX))
  const cleanUp = (): void => {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt)
    remove(folder)
  }
  // An interrupted backup would leave a hidden copy of the leads, which nobody would ever delete.
  const interrupt = (signal: NodeJS.Signals): void => {
    cleanUp()
    process.kill(process.pid, signal)
  }
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt)
  try {
    return await work(folder)
  } finally {
    cleanUp()
  }
}

/** Removes the folders that a killed process left. The caller must know that none is in use. */
export function removeScratchFolders(parent: string): void {
  for (const name of readdirSync(parent)) if (name.startsWith(PREFIX)) remove(join(parent, name))
}

function remove(folder: string): void {
  // A write that was under way may still add a file.
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
}
