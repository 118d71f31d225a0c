import { isMap, isScalar, isSeq, parseDocument } from 'yaml'
import { InputError } from '../archive/input-errors'
import { lineAt } from '../archive/text-file'

export interface Field {
  /** The key as the writer spelled it. */
  key: string
  /** Undefined if the value is a map, or a list of several items. */
  text: string | undefined
  place: string
}

export interface MarkdownFile {
  fields: Field[]
  /** Empty lines replace the front matter, so that errors have the right line numbers. */
  body: string
}

export function splitFrontMatter(text: string, name: string): MarkdownFile {
  if (/^\s*\+\+\+[ \t]*\n/.test(text)) {
    throw new InputError(
      `${name}:1`,
      'Write the front matter as "title: …" between two lines of ---.',
    )
  }
  const opening = /^\s*-{3,}[ \t]*\n/.exec(text)?.[0]
  if (!opening) return { fields: [], body: text }
  const rest = text.slice(opening.length)
  const firstLine = lineAt(text, opening.length)
  const closing = /^[ \t]*(-{3,}|\.{3})[ \t]*$/m.exec(rest)
  if (!closing) {
    throw new InputError(`${name}:${firstLine - 1}`, 'The front matter has no closing line of ---.')
  }
  const end = opening.length + closing.index + closing[0].length
  return {
    fields: readFields(rest.slice(0, closing.index), name, firstLine),
    body: '\n'.repeat(lineAt(text, end) - 1) + text.slice(end),
  }
}

/** The `key: value` lines that start at a line of a file. Those with no value are left out. */
export function readFields(typed: string, name: string, firstLine: number): Field[] {
  const yaml = withPlainTextQuoted(typed)
  const placeAt = (position = 0): string => `${name}:${firstLine + lineAt(yaml, position) - 1}`
  // The failsafe schema reads every value as text, so that a date or a title of digits stays as typed.
  const { contents, errors } = parseDocument(yaml, { schema: 'failsafe', prettyErrors: false })
  const [error] = errors
  if (error || (contents && !isMap(contents))) {
    const problem =
      error?.code === 'DUPLICATE_KEY'
        ? 'This key is given twice.'
        : `Write each field as "key: value"${error ? ` (${error.message})` : ''}.`
    throw new InputError(placeAt(error?.pos[0] ?? contents?.range[0]), problem)
  }
  return (isMap(contents) ? contents.items : [])
    .map(({ key, value }) => {
      const only = isSeq(value) && value.items.length < 2 ? (value.items[0] ?? null) : value
      const text = isScalar(only) ? String(only.value).trim() : only ? undefined : ''
      return { key: String(key), text, place: placeAt(isScalar(key) ? key.range?.[0] : 0) }
    })
    .filter(({ text }) => text !== '')
}

/** People type `title: Rule #1: patch`, which YAML would cut short or refuse. */
function withPlainTextQuoted(yaml: string): string {
  const oneLineField = /^(\w[\w -]*?)[ \t]*:[^\S\n]*([^\s"'|>[{#].*)$(?!\n[ \t]+\S)/gm
  return yaml.replace(
    oneLineField,
    (_, key, value) => `${key}: ${JSON.stringify(value.replace(/\s#\s.*/, ''))}`,
  )
}
