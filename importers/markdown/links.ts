// Finds the post that a link means: by its file, its old URL or its name.
import { dirname, join, posix, resolve } from 'node:path'
import { MARKDOWN_ENDING, readFileName } from '@/convert/markdown/file-name'
import { parseDocumentHref } from '@/model/urls/routed-types'
import { routes } from '@/model/urls/routes'
import { slugify } from '@/model/urls/slugify'
import type { Entry } from '../common/entry'
import type { Site } from './old-site'

const NOTION_ID = /[\da-f]{32}(?=\.md$|[?#]|$)/
const LIST = /^\/(tags?|categor(y|ies)|series|authors?)\//

export class Links {
  private readonly exact = new Map<string, Entry>()
  private readonly names = new Map<string, Set<Entry>>()

  constructor(private readonly site: Site) {}

  /** `aliases` are Obsidian's other names for a note. */
  add(entry: Entry, file: string, aliases: string[]): void {
    const id = NOTION_ID.exec(file) ?? []
    for (const key of [file, ...id, ...(entry.oldAddresses ?? [])]) {
      this.exact.set(keyOf(key), entry)
    }
    const names = [readFileName(file).name, entry.path, ...aliases].map(slugify)
    for (const name of names) this.names.set(name, (this.names.get(name) ?? new Set()).add(entry))
  }

  /** A Notion export links to some of its own pages by their URL at Notion. */
  atNotion(href: string): Entry | undefined {
    const isNotions = /^https:\/\/([\w-]+\.)?notion\.(so|site|com)\//.test(href)
    return isNotions ? this.exact.get(NOTION_ID.exec(href)?.[0] ?? '') : undefined
  }

  find(path: string, from: Entry, file: string): Entry | undefined {
    const { root } = this.site
    const isFromRoot = path.startsWith('/')
    const keys = [
      ...(isFromRoot ? [] : [join(dirname(file), path)]),
      join(root, path),
      join(root, 'content', path),
      isFromRoot ? path : posix.join(from.oldAddresses?.[0] ?? '/', path),
    ]
    const exact = keys.map((key) => this.exact.get(keyOf(key))).find(Boolean)
    if (exact || LIST.test(path) || (isOnThisSite(path) && !path.startsWith(`${routes.blog}/`))) {
      return exact
    }
    // The settings that built the old URLs may be missing, so the URL's last segment is matched
    // instead.
    const name = slugify(readFileName(path.replace(/\/+$|\.html?$/, '')).name)
    const named = name ? [...(this.names.get(name) ?? [])] : []
    const ending = keyOf(posix.join('/', path))
    const alike = named.filter(({ place }) => keyOf(resolve(place)).endsWith(ending))
    return [named, alike].find(({ length }) => length === 1)?.[0]
  }
}

/** Whether a path is that of a fixed page of this site, or lies under one of its prefixes. */
export function isOnThisSite(path: string): boolean {
  const plain = path.replace(/(?<=.)\/$/, '')
  const type = parseDocumentHref(plain)?.type
  return Object.values<string>(routes).includes(plain) || (type !== undefined && type !== 'page')
}

function keyOf(path: string): string {
  return path
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('\\', '/')
    .replace(MARKDOWN_ENDING, '')
    .replace(/(\/index)?(\.html?)?\/*$/, '')
}
