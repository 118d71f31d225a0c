// Reads one Markdown file. Whatever needs the dataset or other files is in articles.ts.
import { basename, dirname, resolve } from 'node:path'
import { decodePath } from '@/model/routes'
import { slugify } from '@/model/slugify'
import { InputError } from '../archive/input-errors'
import { readText } from '../archive/text-file'
import { MARKDOWN_ENDING } from './find-files'
import { splitFrontMatter } from './front-matter'
import { plainText, readInline } from './inline'
import { parser } from './parser'

/** The front matter keys that site generators use for each field. The first one found wins. */
const SPELLINGS = {
  title: ['title'],
  path: ['path', 'slug', 'permalink'],
  date: ['date', 'pubdate', 'publishdate'],
  updated: ['updated', 'lastmod', 'lastmodifiedat', 'updateddate'],
  author: ['author', 'authors'],
  snippet: ['snippet', 'description', 'summary', 'excerpt'],
  cover: ['cover', 'coverimage', 'heroimage', 'image'],
  coverAlt: ['coveralt', 'imagealt'],
  series: ['series'],
  seriesNumber: ['seriesnumber'],
}

export interface Value {
  text: string
  place: string
}

export interface ArticleFile {
  file: string
  title: string
  path: Value
  values: Partial<Record<keyof typeof SPELLINGS, Value>>
  /** The keys that an article has no field for. */
  unusedKeys: string[]
  body: string
}

export function readArticleFile(file: string): ArticleFile {
  const { fields, body } = splitFrontMatter(readText(file), file)
  const unused = new Set(fields)
  const values: ArticleFile['values'] = {}
  for (const [name, spellings] of Object.entries(SPELLINGS)) {
    const [field, duplicate] =
      spellings
        .map((spelling) => fields.filter(({ key }) => simplified(key) === spelling))
        .find((found) => found.length > 0) ?? []
    if (!field) continue
    const { key, text, place } = field
    if (duplicate) throw new InputError(duplicate.place, 'This key is given twice.')
    if (!text) throw new InputError(place, `"${key}" takes one piece of text, not a list.`)
    values[name as keyof typeof SPELLINGS] = { text, place }
    unused.delete(field)
  }

  const start = `${file}:1`
  const heading = openingHeading(body)
  const title = values.title?.text ?? heading?.text
  if (!title) throw new InputError(start, 'There is no title. Add "title: …" to the front matter.')

  // Jekyll puts the date in a file's name, and Hugo gives each article a folder.
  const stem = basename(file).replace(MARKDOWN_ENDING, '')
  const name = /^_?index$/i.test(stem) ? basename(dirname(resolve(file))) : stem
  const [, date, named = ''] = /^(?:(\d{4}-\d\d-\d\d)-)?(.*)$/s.exec(name) ?? []
  if (date) values.date ??= { text: date, place: start }
  const { text, place } = values.path ?? { text: named, place: start }
  const path = slugify(decodePath(text.replace(/(\.html?|\/+)$/, '').replace(/.*\//, '')))
  if (!path) throw new InputError(place, `"${text}" makes no path. Add "path: some-words".`)

  return {
    file,
    title,
    path: { text: path, place },
    values,
    unusedKeys: [...unused].map(({ key }) => key),
    // The page shows the title already.
    body: heading && simplified(heading.text) === simplified(title) ? heading.rest : body,
  }
}

/** For comparing names without regard to case, spaces and punctuation. */
export function simplified(text: string): string {
  return text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s\p{P}]/gu, '')
}

function openingHeading(body: string): { text: string; rest: string } | undefined {
  const [opening, inline] = parser.parse(body, {})
  if (opening?.tag !== 'h1' || !opening.map) return undefined
  const lines = body.split('\n').fill('', ...opening.map)
  return { text: plainText(readInline(inline?.children ?? [], 0)).trim(), rest: lines.join('\n') }
}
