import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

/** The file itself, or those in a folder and its subfolders. Hidden ones are left out. */
export function findMarkdownFiles(path: string): string[] {
  if (!statSync(path).isDirectory()) return isMarkdownName(path) ? [path] : []
  return readdirSync(path, { withFileTypes: true })
    .filter(({ name }) => !/^(\.|~\$|node_modules$)/.test(name))
    .flatMap((entry) => {
      const child = join(path, entry.name)
      if (entry.isDirectory()) return findMarkdownFiles(child)
      return isMarkdownName(child) ? child : []
    })
    .sort()
}

/** Notepad adds `.txt` to a name unasked. */
export const MARKDOWN_ENDING = /\.(md|markdown|mdown)(\.txt)?$/i

function isMarkdownName(path: string): boolean {
  return MARKDOWN_ENDING.test(path)
}
