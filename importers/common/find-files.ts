import { readdirSync } from 'node:fs'
import { join } from 'node:path'

/** The files in a folder and its subfolders, without hidden ones, Word's locks and packages. */
export function findFiles(folder: string, depth = Infinity): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !/^(\.|~\$|node_modules$|__MACOSX$)/.test(name))
    .flatMap((entry) => {
      const child = join(folder, entry.name)
      if (!entry.isDirectory()) return child
      return depth > 0 ? findFiles(child, depth - 1) : []
    })
    .sort()
}
