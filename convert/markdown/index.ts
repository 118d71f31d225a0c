// Reads Markdown and MDX as site generators and note-taking apps save them. It needs no file
// system, so the Studio runs it too. docs/reference/markdown.md lists what is read.
import type { Hold, Shortcodes } from '../holds'
import { readFields, type Fields } from './fields'
import { readFileName } from './file-name'
import { splitFrontMatter, type Data } from './front-matter'
import { simplified } from './names'
import { Notes, type Note } from './notes'
import { splitProperties } from './notion'
import { parseBody } from './parser'
import type { Dialect } from './preprocess'

export type { Fields, Note }

export interface MarkdownOptions {
  /** With its folder, if that is known. It may give the title, path and date, and tells MDX. */
  fileName: string
  /** The program that it was written for, if that is known. */
  dialect?: Dialect
  /** `tags: one two` are two tags, as Jekyll reads them. */
  spacedLists?: boolean
  shortcodes?: Shortcodes
  /** Every line end is a line break, as Obsidian shows it. */
  breaks?: boolean
  /** The site left raw HTML out of its pages, as Hugo does by default. */
  omitsHtml?: boolean
  /** Front matter that the site gives to a file that lacks it. */
  defaults?: Data
}

export interface MarkdownArticle {
  fields: Fields & { title: string; path: string }
  /** Its own keys, as typed. */
  frontMatter: Data
  /** What was not understood, and may have kept it or a part of it private. */
  holds: Hold[]
  /** For `richTextFromHtml`. Its blocks name their line of the file in `data-line`. */
  html: string
  /** What was left out or changed. */
  notes: Note[]
}

/** What cannot be read becomes a note, so that the rest arrives. It throws only past a limit. */
export function readMarkdown(text: string, options: MarkdownOptions): MarkdownArticle {
  const { fileName, breaks, spacedLists, shortcodes, defaults } = options
  const notes = new Notes()
  const name = readFileName(fileName)
  const lines = text.replace(/\r\n?/g, '\n')
  const matter = (name.isNotion && splitProperties(lines)) || splitFrontMatter(lines, notes)
  const dialect = options.dialect ?? (name.isNotion ? 'notion' : undefined)
  if (matter.isDamaged) notes.hold(1, { cause: 'Its front matter cannot be read in full.' })
  const fields = readFields(matter, notes, { dialect, defaults, spacedLists })
  const { data } = matter
  const body = parseBody(matter.body, {
    isMdx: name.isMdx,
    dialect,
    shortcodes,
    breaks,
    omitsHtml: options.omitsHtml,
    data,
    notes,
  })

  const title = fields.title ?? body.heading ?? name.title
  // The page shows the title already.
  const repeatsTitle = body.heading !== undefined && simplified(body.heading) === simplified(title)
  return {
    fields: { ...fields, title, path: fields.path ?? name.path, date: fields.date ?? name.date },
    frontMatter: matter.data,
    html: body.toHtml({ withoutHeading: repeatsTitle }),
    notes: notes.inOrder(),
    holds: notes.holds,
  }
}

/** Pasted Markdown keeps its first heading, and its template tags, which may be what it is about. */
export function readPastedMarkdown(text: string): Pick<MarkdownArticle, 'html' | 'notes'> {
  const notes = new Notes()
  const { body, data } = splitFrontMatter(text.replace(/\r\n?/g, '\n'), notes)
  if (Object.keys(data).length > 0)
    notes.add(1, 'The front matter was left out. Fill in the title and date in the form.')
  if (/\\[^\w\s]|\\_|__\w/.test(body.replace(/(`+)[^]*?\1/g, '')))
    notes.add(
      1,
      'Markdown drops some backslashes and underscores outside code. Check paths and file names.',
    )
  const html = parseBody(body, { isMdx: false, dialect: 'plain', data, notes }).toHtml({
    withoutHeading: false,
  })
  return { html, notes: notes.inOrder() }
}
