// Decides whether the former site's generator built a page from a file, by the generator's
// documented rules.
import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { anyOf } from '@/convert/holds'
import type { Data } from '@/convert/markdown/front-matter'
import { readText } from '../common/read-text'
import { findFiles } from '../common/find-files'
import { dataAt, hugoNames, listAt, partsBetween, type Site } from './old-site'

/** The end of a sentence that says why there was no page, if there was none. */
export function whyUnbuilt(file: string, site: Site): string | undefined {
  const parts = partsBetween(site.root, file)
  switch (site.generator) {
    case 'hugo':
      return inHugo(file, parts, site)
    case 'jekyll':
      return inJekyll(parts, site)
    case 'astro':
      return inAstro(parts, site)
  }
  return undefined
}

const OTHER_ENDING = 'its generator does not read files with that ending'

function inHugo(file: string, parts: string[], site: Site): string | undefined {
  const { config } = site
  const path = parts.join('/')
  if (!/\.(md|markdown|mdown)$/i.test(path)) return OTHER_ENDING
  if (parts.some((part) => /^#|~$/.test(part))) return 'Hugo ignores such names'
  if (listAt(config.ignorefiles).some((pattern) => matches(pattern, file))) {
    return '"ignoreFiles" in Hugo’s settings names it'
  }
  if (listAt(config.disablekinds).includes('page')) return '"disableKinds" turns pages off'

  const language = hugoNames(file, site).language ?? /\.([\w-]+)\.\w+$/.exec(path)?.[1] ?? ''
  const isOff = String(dataAt(config.languages, language).disabled) === 'true'
  if (isOff || listAt(config.disablelanguages).includes(language)) return 'its language is disabled'

  const mounts = [dataAt(config.module).mounts]
    .flat()
    .map((mount) => dataAt(mount))
    .filter(({ target }) => /^\/?content\b/.test(String(target)))
  const contentDirs = Object.values(dataAt(config.languages))
    .flatMap((settings) => listAt(dataAt(settings).contentDir))
    .concat(listAt(config.contentdir ?? 'content'))
  const folders: Data[] = mounts.length > 0 ? mounts : contentDirs.map((source) => ({ source }))
  const isRead = folders.some(({ source, excludeFiles, includeFiles, files }) => {
    const folder = String(source).replace(/^\.\/|\/$/g, '')
    const patterns = listAt(files)
    const excluded = [
      ...listAt(excludeFiles),
      ...patterns.flatMap((each) => /^! (.*)/.exec(each)?.[1] ?? []),
    ]
    const included = [...listAt(includeFiles), ...patterns.filter((each) => !each.startsWith('! '))]
    const within = path.slice(folder.length + 1)
    return (
      path.startsWith(`${folder}/`) &&
      !isListed(within, excluded) &&
      (included.length === 0 || isListed(within, included))
    )
  })
  return isRead ? undefined : '"contentDir" or "mounts" in Hugo’s settings leaves it out'
}

/** A Go pattern that JavaScript cannot parse is assumed to match, which is the safe side. */
function matches(pattern: string, file: string): boolean {
  try {
    const flags = pattern.startsWith('(?i)') ? 'i' : ''
    return new RegExp(pattern.replace(/^\(\?i\)/, ''), flags).test(file.replaceAll('\\', '/'))
  } catch {
    return true
  }
}

function inJekyll(parts: string[], { config }: Site): string | undefined {
  const path = parts.join('/')
  const endings = String(config.markdown_ext ?? 'markdown,mkdown,mkdn,mkd,md').split(/, */)
  if (!endings.includes(path.replace(/.*\./, '').toLowerCase())) return OTHER_ENDING
  const included = listAt(config.include)
  if (isListed(path, listAt(config.exclude)) && !included.includes(path)) {
    return '"exclude" in Jekyll’s settings names it'
  }
  const collectionsAt = String(config.collections_dir ?? '')
    .split('/')
    .filter(Boolean).length
  for (const [depth, part] of parts.entries()) {
    if (!/^[_#~]/.test(part) || /^_(posts|drafts)$/.test(part) || included.includes(part)) continue
    const isCollection = part.startsWith('_') && depth === collectionsAt && depth < parts.length - 1
    if (!isCollection) return 'Jekyll ignores names that start with _, # or ~'
    if (!/^(true|yes|on)$/i.test(String(dataAt(config.collections, part.slice(1)).output))) {
      return `the collection "${part.slice(1)}" does not have "output: true" in Jekyll’s settings`
    }
  }
  const isDated = /^\d{2,4}-\d\d?-\d\d?-./.test(basename(path))
  return parts.includes('_posts') && !isDated
    ? 'the name of a post must start with its date'
    : undefined
}

/** Astro makes pages of a collection only where a route, which is a program, asks for it. */
function inAstro(parts: string[], site: Site): string | undefined {
  if (parts.some((part) => part.startsWith('_'))) return 'Astro ignores names that start with _'
  const routes = routesOf(site)
  // Without the site's code, the folders are all that there is to go by.
  if (parts[1] === 'pages' || routes.length === 0) return undefined
  const collection = parts.at(/^(content|data)$/.test(parts[1] ?? '') ? 2 : 1)
  const mentions = [`'${collection}'`, `"${collection}"`, `/${collection}/`]
  const isRouted = routes.some(
    (route) => route.isDynamic && mentions.some((mention) => route.text.includes(mention)),
  )
  return isRouted ? undefined : `no route in src/pages names the collection "${collection}"`
}

const ROUTES = new WeakMap<Site, { isDynamic: boolean; text: string }[]>()

function routesOf(site: Site): { isDynamic: boolean; text: string }[] {
  const folder = join(site.root, 'src', 'pages')
  const routes =
    ROUTES.get(site) ??
    (existsSync(folder) ? findFiles(folder) : [])
      .filter((file) => file.endsWith('.astro'))
      .map((file) => {
        const path = `/${partsBetween(folder, file).join('/')}`
        return { isDynamic: path.includes('['), text: `${path}\n${readText(file)}` }
      })
  ROUTES.set(site, routes)
  return routes
}

/**
 * Whether a pattern names the path or a folder above it. Generators differ in their wildcards, so
 * each stands for any characters here.
 */
export function isListed(path: string, patterns: string[]): boolean {
  const wide = patterns.map((each) =>
    each.replace(/^\.?\/|\/$/g, '').replace(/\*\*\/|\?|\[.*?\]|\{.*?\}/g, '*'),
  )
  const isNamed = anyOf(wide.flatMap((each) => [each, `${each}/*`]))
  return isNamed(path)
}
