// Where a post was on its former site, by that generator's rules.
import { posix } from 'node:path'
import type { Fields } from '@/convert/markdown'
import { MARKDOWN_ENDING, readFileName } from '@/convert/markdown/file-name'
import { slugify } from '@/model/urls/slugify'
import { dataAt, hugoNames, partsBetween, type Site } from './old-site'

interface Post {
  file: string
  fields: Fields
  type: 'article' | 'page'
  /** An ISO time. */
  date?: string
}

const JEKYLL_STYLES: Record<string, string> = {
  date: '/:categories/:year/:month/:day/:title:output_ext',
  pretty: '/:categories/:year/:month/:day/:title/',
  none: '/:categories/:title:output_ext',
}

/** Its own URL comes first. */
export function oldAddressesOf(post: Post, site: Site): string[] {
  const own = ownAddress(post, site)
  // In Obsidian, an alias is another name. In Hugo, it may be relative to the post's folder.
  const aliases = post.fields.aliases.flatMap((alias) => {
    if (alias.startsWith('/')) return alias
    if (site.generator === 'hugo') return posix.join(posix.dirname(own ?? '/'), alias)
    return site.generator === 'jekyll' ? alias : []
  })
  return [own ?? [], aliases]
    .flat()
    .map((address) => onSite(address, site))
    .flatMap((address) =>
      // Hosts of static sites answer with and without the ending.
      /\.html$/.test(address) ? [address, address.replace(/(\/index)?\.html$/, '')] : address,
    )
    .filter((address) => address !== '/' && address !== '')
}

/** With the folder that the whole site was in, if any. */
export function onSite(address: string, { url }: Site): string {
  return posix.join('/', url?.pathname ?? '', address)
}

function ownAddress(post: Post, site: Site): string | undefined {
  const { file, fields } = post
  const parts = partsBetween(site.root, file.replace(MARKDOWN_ENDING, ''))
  if (site.generator === 'hugo') return hugoAddress(post, site)
  if (site.generator === 'jekyll') return jekyllAddress(post, parts, site)
  if (fields.permalink) return filledIn(fields.permalink, dateParts(post))
  if (site.generator !== 'astro') return undefined
  // A collection's URLs are up to the site's code, which nearly always follows the folders.
  const names = parts.slice(2).filter((name) => !/^(_|(index|pages)$)/.test(name))
  return [...names.slice(0, -1), fields.slug ?? names.at(-1) ?? ''].map(urlized).join('/')
}

function hugoAddress(post: Post, site: Site): string | undefined {
  const { config } = site
  const { slug, permalink, title = '' } = post.fields
  const { names, language } = hugoNames(post.file, site)
  const isAtRoot = !language || language === (config.defaultcontentlanguage ?? 'en')
  const filename = names.pop() ?? ''
  const [section = ''] = names
  const patterns = { ...dataAt(config.permalinks), ...dataAt(config.permalinks, 'page') }
  const pattern = patterns[section] ?? '/:sections/:slugorfilename/'
  const address = filledIn(permalink ?? String(pattern), {
    ...dateParts(post),
    section,
    sections: names.map(urlized).join('/'),
    title: urlized(title),
    slug: urlized(slug ?? title),
    filename: urlized(filename),
    contentbasename: urlized(filename),
    slugorfilename: urlized(slug ?? filename),
    slugorcontentbasename: urlized(slug ?? filename),
  })
  return address && (isAtRoot || permalink ? address : `/${language}${address}`)
}

function jekyllAddress(post: Post, parts: string[], { config }: Site): string | undefined {
  const { slug, permalink, categories } = post.fields
  const folder = parts.findIndex((part) => part.startsWith('_'))
  const collection = parts[folder]?.slice(1) ?? ''
  if (collection === 'drafts') return undefined
  const style = String(config.permalink || 'date')
  const usual = collection === 'posts' ? (JEKYLL_STYLES[style] ?? style) : '/:collection/:path.html'
  const title = (slug ?? readFileName(post.file).name).replaceAll(' ', '-')
  const pattern = permalink ?? dataAt(config.collections, collection).permalink ?? usual
  return filledIn(String(pattern), {
    ...dateParts(post),
    categories: [...parts.slice(0, Math.max(folder, 0)), ...categories].join('/').toLowerCase(),
    collection,
    path: parts.slice(folder + 1).join('/'),
    title,
    name: slugify(title),
    slug: slugify(title),
    output_ext: '.html',
  })
}

/** A URL holds the day as it was typed, whatever day that is in UTC. */
function dateParts({ fields, date }: Post): Record<string, string | undefined> {
  const DAY = /^(\d{4})-(\d\d?)-(\d\d?)/
  const [, year, month, day] = DAY.exec(fields.date ?? '') ?? DAY.exec(date ?? '') ?? []
  if (!year || !month || !day) return {}
  return {
    year,
    short_year: year.slice(2),
    month: month.padStart(2, '0'),
    i_month: String(Number(month)),
    day: day.padStart(2, '0'),
    i_day: String(Number(day)),
  }
}

/** Undefined if the pattern has a part that is not known. */
function filledIn(pattern: string, values: Record<string, string | undefined>): string | undefined {
  const PART = /:([a-z]+(?:_[a-z]+)?)/g
  const isKnown = [...pattern.matchAll(PART)].every(([, name = '']) => values[name] !== undefined)
  return isKnown ? pattern.replace(PART, (_, name) => values[name] ?? '') : undefined
}

/** Unlike our paths, Hugo's and Astro's keep dots and underscores. */
export function urlized(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}\s._+~/-]/gu, '')
    .trim()
    .replace(/\s+/g, '-')
}
