// Finds the pictures and other files that a post's URLs mean.
import { realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, posix, relative, resolve } from 'node:path'
import { decodePath } from '@/model/urls/routes'
import type { FileLocation } from '../common/entry'
import { findFiles } from '../common/find-files'
import { onSite } from './old-urls'
import { foldersUpFrom, partsBetween, type Site } from './old-site'

/** Where generators keep the files that a URL starting with `/` means. */
const PUBLIC_FOLDERS = ['.', 'static', 'public', 'assets', 'content', 'src']
/** A single file may lie in a huge folder, such as the home folder. */
const DEPTH_WITHOUT_SITE = 3

export class SiteFiles {
  private byName?: Map<string, string[]>

  constructor(
    private readonly site: Site,
    /** A further folder to look in. */
    private readonly uploads?: string,
  ) {}

  /** The path that a URL has within the site. Undefined if it is another site's. */
  ownPath(address: string): string | undefined {
    const { url } = this.site
    const [, host, rest = ''] = /^(?:(?:https?:)?\/\/([^/?#]*))?([^?#]*)/is.exec(address) ?? []
    const isOwn = host === undefined ? !/^[a-z][\w+.-]+:/i.test(rest) : sameHost(host, url?.host)
    return isOwn ? decodePath(rest).replaceAll('\\', '/') || (host && '/') : undefined
  }

  /** Throws a message for the report if there is no such file. */
  locate(address: string, post: string, pictureFolder = ''): FileLocation {
    const path = this.ownPath(address)
    const file =
      path &&
      (this.at(posix.join(pictureFolder, path), post) ??
        this.at(path, post) ??
        this.named(path, post))
    if (file) return { file, oldAddresses: this.addressesOf(file, path) }
    if (/^(https?:)?\/\//i.test(address)) return { url: address }
    throw new Error(
      `The file "${path ?? address}" is missing. Put it beside this file, or name its folder with --uploads.`,
    )
  }

  /**
   * Whether a link leads to a file that can become a download. Hidden files and those outside the
   * site cannot.
   */
  offers(path: string, post: string): boolean {
    if (!/\.\w{1,8}$/.test(path) || /\.(mdx?|markdown|html?)$/i.test(path)) return false
    const file = this.at(path, post) ?? (path.includes('/') ? undefined : this.named(path, post))
    const isWithin = (folder: string): boolean =>
      !!file && !partsBetween(realpathSync(folder), realpathSync(file)).some(isHiddenOrUp)
    return this.roots.some(isWithin)
  }

  private get roots(): string[] {
    return this.uploads ? [this.site.root, resolve(this.uploads)] : [this.site.root]
  }

  private at(path: string, post: string): string | undefined {
    const { root, url, generator } = this.site
    const base = url?.pathname.replace(/\/?$/, '/') ?? '/'
    const fromRoot = path.startsWith(base) ? path.slice(base.length) : path.replace(/^[@~]\//, '')
    // Without a site's settings, the posts may still lie inside one.
    const above = generator ? [] : foldersUpFrom(root).slice(1, 4)
    const folders = [
      ...this.roots.flatMap((each) => PUBLIC_FOLDERS.map((folder) => join(each, folder))),
      ...above.flatMap((each) => [join(each, 'static'), join(each, 'public')]),
    ]
    return (
      [
        ...(path.startsWith('/') ? [] : [join(dirname(post), path)]),
        ...folders.map((folder) => join(folder, posix.join('/', fromRoot))),
      ]
        // macOS may store a file's name with decomposed accents (NFD).
        .flatMap((file) => [file, file.normalize('NFD')])
        .find(isFile)
    )
  }

  /** The file whose path ends as this one does. Obsidian names a file without its folder. */
  private named(path: string, post: string): string | undefined {
    const ending = comparable(posix.join('/', path.replace(/^[@~]\//, '')))
    const found = (this.index().get(basename(ending)) ?? []).filter((file) =>
      comparable(file).endsWith(ending),
    )
    const near = found.filter((file) => !relative(dirname(post), file).startsWith('..'))
    // A guess among several could show the wrong picture.
    return [near, found].find(({ length }) => length === 1)?.[0]
  }

  private index(): Map<string, string[]> {
    if (this.byName) return this.byName
    this.byName = new Map()
    const depth = this.site.generator ? Infinity : DEPTH_WITHOUT_SITE
    for (const file of new Set(this.roots.flatMap((root) => findFiles(root, depth)))) {
      const name = comparable(basename(file))
      if (!this.byName.has(name)) this.byName.set(name, [])
      this.byName.get(name)?.push(file)
    }
    return this.byName
  }

  private addressesOf(file: string, path: string): string[] {
    const [top = '', ...rest] = partsBetween(this.site.root, file)
    if (/^(static|public)$/.test(top)) return [onSite(rest.join('/'), this.site)]
    return path.startsWith('/') ? [path] : []
  }
}

const comparable = (path: string): string =>
  path.normalize('NFC').toLowerCase().replaceAll('\\', '/')

const isHiddenOrUp = (name: string): boolean => name.startsWith('.')

const sameHost = (one: string, other = ''): boolean =>
  one.toLowerCase().replace(/^www\./, '') === other.replace(/^www\./, '')

/** A URL may be too long for a file's name, or lead through a file. */
function isFile(path: string): boolean {
  try {
    return statSync(path).isFile()
  } catch {
    return false
  }
}
