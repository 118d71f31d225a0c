// Reads a Word or Markdown file in the browser. Its readers are large, and load only when needed.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { MARKDOWN_ENDING } from '@/convert/markdown/file-name'
import type { Fields } from '@/convert/types'
import { slugify } from '@/model/urls/slugify'
import { UserError } from '@/platform/errors'

export interface ReadFile {
  fields: Fields & { title: string }
  cover?: { address: string; alt?: string }
  html: string
  /** The pictures inside the file, by their URL in the HTML. */
  pictures: Map<string, Blob>
  notes: string[]
}

const MAX_MARKDOWN_BYTES = 5_000_000

export const isPicture = ({ type }: File): boolean => type.startsWith('image/')

export function readFile(file: File): Promise<ReadFile> {
  if (/\.docx?$/i.test(file.name)) return fromWord(file)
  if (MARKDOWN_ENDING.test(file.name)) return fromMarkdown(file)
  throw new UserError('Choose a Word (.docx) or Markdown (.md) file.')
}

const pathField = (current: string): Fields => (current ? { path: { _type: 'slug', current } } : {})

async function fromWord(file: File): Promise<ReadFile> {
  const { MAX_FILE_BYTES, readWord, TOO_LARGE } = await import('@/convert/word')
  const { drawPicture } = await import('./draw-picture')
  if (file.size > MAX_FILE_BYTES) throw new UserError(TOO_LARGE)
  const bytes = new Uint8Array(await file.arrayBuffer())
  const { title, html, pictures, notes } = await readWord(bytes, file.name, drawPicture).catch(
    (error) => {
      throw new UserError(error.message)
    },
  )
  return {
    fields: { title, ...pathField(slugify(title)) },
    html,
    pictures: new Map([...pictures].map(([name, bytes]) => [name, new File([bytes], name)])),
    notes,
  }
}

async function fromMarkdown(file: File): Promise<ReadFile> {
  if (file.size > MAX_MARKDOWN_BYTES) {
    throw new UserError('The file is larger than 5 MB. Split it into shorter articles.')
  }
  // As `decodeText` does for the commands, which needs Node.
  const text = legacyHookDecode(new Uint8Array(await file.arrayBuffer()))
  if (/[\0\uFFFD]/.test(text)) {
    throw new UserError('The file is not UTF-8 text. Save it as UTF-8, and choose it again.')
  }
  const { readMarkdown } = await import('@/convert/markdown')
  const { fields, html, ...read } = readMarkdown(text, { fileName: file.name })
  const notes = read.notes.map(({ line, message }) => (line ? `Line ${line}: ${message}` : message))
  const dateOf = (typed: string | undefined): string | undefined => {
    const date = typed && isoDate(typed)
    if (typed && !date) notes.push(`The date “${typed}” was not taken over. Choose it in the form.`)
    return date
  }
  const { title, path, snippet, cover, authors, series, categories, tags, seo } = fields
  const named = {
    author: authors,
    series: series ? [series] : [],
    topics: [...categories, ...tags],
  }
  for (const [field, names] of Object.entries(named)) {
    if (names.length > 0) notes.push(`Choose the ${field} in the form: ${names.join(', ')}.`)
  }
  if (fields.unusedKeys.length > 0) {
    notes.push(`An article has no field for: ${fields.unusedKeys.join(', ')}.`)
  }
  return {
    fields: {
      title,
      // Hugo names a post by its folder, which a browser does not tell.
      ...pathField(path === 'index' ? slugify(title) : path),
      snippet,
      date: dateOf(fields.date),
      updated: dateOf(fields.updated),
      seo: Object.values(seo).some(Boolean) ? { _type: 'seo', ...seo } : undefined,
    },
    cover,
    html,
    pictures: new Map(),
    notes,
  }
}

/** Only a date that starts with its year can mean no other. A day is read on the writer's clock. */
function isoDate(typed: string): string | undefined {
  if (!/^\d{4}-\d\d-\d\d/.test(typed)) return undefined
  const date = new Date(typed.length === 10 ? `${typed}T12:00` : typed)
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString()
}
