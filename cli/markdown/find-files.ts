import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

/** The file itself, or those in a folder and its subfolders. Hidden ones are left out. */
export function findMarkdownFiles(path: string): string[] {
  if (!statSync(path).isDirectory()) return MARKDOWN_ENDING.test(path) ? [path] : []
  return readdirSync(path, { withFileTypes: true })
    .filter(({ name }) => !/^(\.|~\$|node_modules$)/.test(name))
    .flatMap((entry) => {
      const child = join(path, entry.name)
      if (entry.isDirectory()) return findMarkdownFiles(child)
      return MARKDOWN_ENDING.test(child) ? child : []
    })
    .sort()
}

/** Notepad appends `.txt` to a file's name when saving. */
export const MARKDOWN_ENDING = /\.(md|markdown|mdown)(\.txt)?$/i
