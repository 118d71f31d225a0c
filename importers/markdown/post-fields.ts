import { describeError } from '@/platform/errors'
import type { MarkdownArticle } from '@/convert/markdown'
import { readDate } from '@/convert/dates'
import { otherAuthorsNote } from '../common/authors-and-topics'
import type { Entry, Named } from '../common/entry'
import { onSite, urlized } from './old-urls'
import { dataAt, type Site } from './old-site'

type PostFields = Omit<Entry, 'type' | 'place' | 'html' | 'findFile' | 'isPublic'> & {
  /** What could not be read. */
  problems: string[]
  notes: string[]
}

/** An entry's fields, from its front matter. */
export function postFields(
  fields: MarkdownArticle['fields'],
  site: Site,
  timeZone?: string,
): PostFields {
  const { title, path, snippet, cover, seo, series, categories, tags, lines } = fields
  const problems: string[] = []
  const read = <T>(
    name: 'date' | 'updated' | 'seriesNumber',
    convert: (text: string) => T,
  ): T | undefined => {
    try {
      return fields[name] === undefined ? undefined : convert(String(fields[name]))
    } catch (error) {
      problems.push(`${lines[name] ?? 1}: ${describeError(error)} The draft is without it.`)
      return undefined
    }
  }
  // A Jekyll site may list its authors, and a post then names one by a key.
  const [author, ...others] = fields.authors.map((key) =>
    String(dataAt(site.config.authors, key).name ?? key),
  )
  const hasLists = site.generator !== undefined && site.generator !== 'obsidian'
  const topic = (list: string, name: string): Named => ({
    name,
    oldAddresses: hasLists ? [onSite(`${list}/${urlized(name)}`, site)] : [],
  })

  return {
    title,
    path,
    date: read('date', (text) => readDate(text, timeZone)),
    updated: read('updated', (text) => readDate(text, timeZone)),
    excerpt: snippet,
    cover,
    seo,
    author: author ? { name: author } : undefined,
    series: series ? { name: series } : undefined,
    seriesNumber: read('seriesNumber', readSeriesNumber),
    topics: [
      ...categories.map((name) => topic('categories', name)),
      ...tags.map((name) => topic('tags', name)),
    ].filter(({ name }) => name),
    problems,
    notes: others.length > 0 ? [otherAuthorsNote(others)] : [],
  }
}

function readSeriesNumber(text: string): number {
  const digits = /^#?0*([1-9]\d{0,5})(\.0*)?$/.exec(text)?.[1]
  if (!digits) throw new Error(`The number in a series is a whole number from 1, not "${text}".`)
  return Number(digits)
}
