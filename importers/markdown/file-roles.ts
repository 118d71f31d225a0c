// What each Markdown file of a site is: a post, a page, or no text for visitors at all.
import { readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { MARKDOWN_ENDING } from '@/convert/markdown/file-name'
import { findFiles } from '../common/find-files'
import { foldersUpFrom, hugoNames, partsBetween, type Site } from './old-site'

export type Role =
  | { type: 'article' | 'page' }
  /** `at` is the file, or the folder whose files are all skipped. */
  | { skipped: string; at: string }

const PROJECT_FILE = /^(readme|licen[cs]e|changelog|contributing|code[-_]of[-_]conduct)\./i
const JEKYLL_OWN = /^(_(site|includes|layouts|sass|data|plugins)|vendor|themes|scaffolds|assets)$/

const HEADS_LIST = 'it heads a list of posts'

export function roleOf(file: string, hasFrontMatter: boolean, site: Site): Role {
  const { generator, root, config } = site
  const parts = partsBetween(root, file)
  const [top = ''] = parts
  const name = basename(file)
  const skip = (skipped: string, at = file): Role => ({ skipped, at })
  const outside = (depth: number): Role =>
    skip('it is not among the site’s posts and pages', join(root, ...parts.slice(0, depth)))

  if (PROJECT_FILE.test(name) && !hasFrontMatter) return skip('it is about the project')
  switch (generator) {
    case 'hugo': {
      if (top !== 'content') return outside(1)
      const { names } = hugoNames(file, site)
      if (names.length === 0) return skip('this site has its own home page')
      if (name.startsWith('_index.')) return headsList(file) ? skip(HEADS_LIST) : { type: 'page' }
      if (isInBundle(file, root))
        return skip('Hugo makes no page of a file beside or below an index.md')
      return { type: names.length === 1 ? 'page' : 'article' }
    }
    case 'jekyll':
      if (JEKYLL_OWN.test(top)) return outside(1)
      if (parts.some((part) => /^_(posts|drafts)$/.test(part))) return { type: 'article' }
      if (!hasFrontMatter || [config.exclude].flat().includes(top)) return outside(1)
      if (parts.length === 1 && /^(index|404)\./.test(name)) return skip('this site has its own')
      return { type: /^_(?!pages$|tabs$)/.test(top) ? 'article' : 'page' }
    case 'astro':
      if (top !== 'src') return outside(1)
      if (/^(components|layouts|assets)$/.test(parts[1] ?? '')) return outside(2)
      if (parts.at(-2) !== 'pages') return { type: 'article' }
      return /^(index|404)\./.test(name) ? skip('this site has its own') : { type: 'page' }
    case 'obsidian':
      if (/^_?templates$/i.test(top) || parts.slice(0, -1).join('/') === config.templates) {
        return skip('it holds Obsidian’s templates', dirname(file))
      }
      return name.includes('.excalidraw.') ? skip('it is a drawing') : { type: 'article' }
    default:
      if (name.startsWith('_index.') && headsList(file)) return skip(HEADS_LIST)
      return /^(archetypes|_site)$/.test(top) ? outside(1) : { type: 'article' }
  }
}

/**
 * Whether the file is in a Hugo page bundle: a folder with an `index.md`, whose other files are not
 * pages.
 */
function isInBundle(file: string, root: string): boolean {
  const isIndex = (name: string): boolean => name.startsWith('index.') && MARKDOWN_ENDING.test(name)
  return foldersUpFrom(dirname(file))
    .filter((folder) => partsBetween(root, folder).length > 1 && folder.length > root.length)
    .slice(isIndex(basename(file)) ? 1 : 0)
    .some((folder) => readdirSync(folder).some(isIndex))
}

function headsList(index: string): boolean {
  return findFiles(dirname(index)).some((file) => file !== index && MARKDOWN_ENDING.test(file))
}

/** Whether a file's place marks it as a draft. */
export function isInDrafts(file: string, { generator, root }: Site): boolean {
  const folders = [basename(root), ...partsBetween(root, dirname(file))].slice(generator ? 1 : 0)
  return folders.some((folder) => /^_?(drafts?|private)( [\da-f]{32})?$/i.test(folder))
}
