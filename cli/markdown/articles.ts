import { dirname, resolve } from 'node:path'
import { parseDocumentHref } from '@/model/addressed-types'
import { safeHref } from '@/model/embeds'
import { decodePath } from '@/model/routes'
import type { JsonObject, NewDocument } from '@/lake'
import type { Content } from '../archive/content'
import { readDate } from '../archive/dates'
import type { InputErrors } from '../archive/input-errors'
import { simplified, type ArticleFile, type Value } from './article-file'
import { findPicture } from './pictures'
import { richTextFrom, type Source } from './rich-text'

export interface ImportContext {
  /** The folder that is imported, and its files. */
  root: string
  files: ArticleFile[]
  /** The published id of the article at each path, those of `files` included. */
  ids: Map<string, string>
  /** The authors and series that a file may name. */
  named: NewDocument[]
  /** The site's, for a date that names none. */
  timeZone?: string
  /** These three are filled during conversion. A note is a warning that stops nothing. */
  assets: Content['assets']
  errors: InputErrors
  notes: string[]
}

/** The article's fields, without those that the file does not set. */
export function articleFields(
  article: ArticleFile,
  context: ImportContext,
): JsonObject & { _type: string } {
  const { file, title, path, values, body } = article
  const read = <T>(value: Value | undefined, convert: (text: string) => T): T | undefined =>
    value && context.errors.attempt(value.place, () => convert(value.text))
  const { cover, coverAlt } = values
  const fields = {
    title,
    path: { _type: 'slug', current: path.text },
    date: read(values.date, (text) => readDate(text, context.timeZone)),
    updated: read(values.updated, (text) => readDate(text, context.timeZone)),
    snippet: values.snippet?.text,
    cover: cover && {
      ...imageField(cover, coverAlt?.text, file, context),
      _type: 'image',
      alt: coverAlt?.text,
    },
    author: read(values.author, (name) => referenceTo('author', name, context.named)),
    series: read(values.series, (name) => referenceTo('series', name, context.named)),
    seriesNumber: read(values.seriesNumber, readSeriesNumber),
    content: context.errors.attempt(file, () => richTextFrom(body, sourceFor(file, context))),
  }
  const given = Object.entries(fields).filter(([, value]) => value !== undefined)
  return { _type: 'article', ...Object.fromEntries(given) }
}

export function sourceFor(file: string, context: ImportContext): Source {
  return {
    name: file,
    image: ({ address, alt, line }) =>
      imageField({ text: address, place: `${file}:${line}` }, alt, file, context),
    link({ href, line }) {
      const _ref = context.ids.get(pathLinkedTo(href, file, context.files) ?? '')
      if (_ref) return { _type: 'articleLink', article: { _type: 'reference', _ref, _weak: true } }
      if (!safeHref(href)) context.notes.push(`${file}:${line}: The link "${href}" leads nowhere.`)
      return { _type: 'link', href }
    },
  }
}

function imageField(
  { text: address, place }: Value,
  alt: string | undefined,
  file: string,
  { root, assets, errors, notes }: ImportContext,
): JsonObject {
  const picture = errors.attempt(place, () => findPicture(address, file, root))
  if (!picture) return {}
  if (!alt) notes.push(`${place}: The picture needs a description before it can be published.`)
  const _sanityAsset = picture.bytes ? address : picture.file
  if (!assets.has(_sanityAsset)) assets.set(_sanityAsset, { kind: 'image', place, ...picture })
  return { _sanityAsset }
}

/** The path of the article that a link points at, either by its URL or by its file name. */
function pathLinkedTo(href: string, from: string, files: ArticleFile[]): string | undefined {
  const linked = parseDocumentHref(href.replace(/\/$/, ''))
  if (linked?.type === 'article') return linked.path
  if (safeHref(href)) return undefined
  const target = resolve(dirname(from), decodePath(href.replace(/#.*/, '')))
  return files.find(({ file }) => resolve(file).normalize('NFC') === target)?.path.text
}

function referenceTo(type: string, name: string, named: NewDocument[]): JsonObject {
  const nameOf = (document: NewDocument): string => String(document.name ?? document.title)
  const known = named.filter(({ _type }) => _type === type)
  const [found, duplicate] = known.filter((each) => simplified(nameOf(each)) === simplified(name))
  if (duplicate) throw new Error(`More than one ${type} is called "${name}". Choose in the Studio.`)
  if (found) return { _type: 'reference', _ref: found._id }
  const choices = known.map((each) => `"${nameOf(each)}"`).join(', ')
  throw new Error(
    `There is no ${type} "${name}". Publish one in the Studio first${choices && `, or use one of ${choices}`}.`,
  )
}

function readSeriesNumber(text: string): number {
  const digits = /^#?0*([1-9]\d{0,5})(\.0*)?$/.exec(text)?.[1]
  if (!digits) throw new Error(`The number in a series is a whole number from 1, not "${text}".`)
  return Number(digits)
}
