import { parse as parseToml, TomlError } from 'smol-toml'
import { isCollection, parseDocument, visit } from 'yaml'
import { closingBracket } from './brackets'
import { countLineEnds, type Notes } from './notes'

export type Data = Record<string, unknown>

export interface FrontMatter {
  data: Data
  /** The lines of the file up to the body, for finding the line of a key. */
  head: string
  /** Empty lines replace the front matter, so that the text keeps its line numbers. */
  body: string
  /** Some of it could not be read. */
  isDamaged?: boolean
}

interface Parsed {
  data: Data
  /** `line` counts from 0. */
  problem?: { line: number; message: string }
}

const FORMATS = [
  {
    opening: /^\s*-{3,}(?:ya?ml|json)?[ \t]*\n/,
    closing: /^(-{3,}|\.{3})[ \t]*$/m,
    read: readYaml,
  },
  { opening: /^\s*\+{3,}[ \t]*\n/, closing: /^[ \t]*\+{3,}[ \t]*$/m, read: readToml },
]
const STARTS_WITH_KEY = /^\s*(?:#.*\n\s*)*["']?[\p{L}_][\p{L}\d .-]*\w*["']?[ \t]*[:=]/u

export function splitFrontMatter(text: string, notes: Notes): FrontMatter {
  const upTo = (end: number, start: number, { data, problem }: Parsed): FrontMatter => {
    const head = text.slice(0, end)
    if (problem) {
      notes.add(
        countLineEnds(text.slice(0, start)) + problem.line + 1,
        `The front matter cannot be read in full (${problem.message}). Check the draft’s fields.`,
      )
    }
    const body = '\n'.repeat(countLineEnds(head)) + text.slice(end)
    return { data, head, body, isDamaged: Boolean(problem) }
  }

  // Hugo's JSON has no fence around it. JSON is also YAML.
  const jsonEnd = /^\s*\{\s*"/.test(text) && closingBracket(text, text.indexOf('{'))
  if (jsonEnd) return upTo(jsonEnd, 0, readYaml(text.slice(0, jsonEnd)))

  for (const { opening, closing, read } of FORMATS) {
    const start = opening.exec(text)?.[0].length
    if (!start) continue
    const rest = text.slice(start)
    const fence = closing.exec(rest) ?? /^[ \t]+-{3,}[ \t]*$/m.exec(rest)
    const typed = fence ? rest.slice(0, fence.index) : (rest.split(/\n[ \t]*\n/, 1)[0] ?? '')
    const parsed = read(typed)
    const isEmpty = fence && !typed.replace(/^[ \t]*#.*/gm, '').trim()
    // A text may also open with a horizontal rule.
    if (!isEmpty && !STARTS_WITH_KEY.test(typed) && Object.keys(parsed.data).length === 0) break
    if (!fence) parsed.problem = { line: -1, message: 'it has no closing line' }
    return upTo(start + typed.length + (fence?.[0].length ?? 0), start, parsed)
  }
  return { data: {}, head: '', body: text }
}

export function isData(value: unknown): value is Data {
  return typeof value === 'object' && !!value && !Array.isArray(value) && !(value instanceof Date)
}

/** Lines of `key: value`. What is well formed is read even if the rest is not. */
export function readYaml(typed: string): Parsed {
  const yaml = withPlainTextQuoted(typed.replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length)))
  // The failsafe schema reads every value as text, so that a date or a title of digits stays as typed.
  const document = parseDocument(yaml, {
    schema: 'failsafe',
    prettyErrors: false,
    logLevel: 'error',
  })
  const [error] = document.errors
  const problem = error && {
    line: countLineEnds(yaml.slice(0, error.pos[0])),
    message: error.code === 'DUPLICATE_KEY' ? 'a key is given twice' : error.message,
  }
  try {
    // A key that is itself a map names no field, and spelling out nested ones takes very long.
    visit(document, { Pair: (_, { key }) => (isCollection(key) ? visit.REMOVE : undefined) })
    const data: unknown = document.toJS()
    return { data: isData(data) ? data : {}, problem }
  } catch (thrown) {
    return { data: {}, problem: problem ?? { line: 0, message: (thrown as Error).message } }
  }
}

/** People type `title: Rule #1: patch` and `title: [Talk] Locks`, which YAML would cut or refuse. */
function withPlainTextQuoted(yaml: string): string {
  const oneLineField =
    /^(\w[\w -]*?)[ \t]*:[^\S\n]*((?:[^\s"'|>[{#]|\{\{).*|\[[^\]\n]*\] +[^\s#\]].*)$(?!\n[ \t]+[^\s#])/gm
  return yaml.replace(oneLineField, (_, key: string, typed: string) => {
    const value = typed.replace(/\s#\s.*/, '').trim()
    return `${key}: ${/^(null|~)$/.test(value) ? '' : JSON.stringify(value)}`
  })
}

export function readToml(typed: string): Parsed {
  try {
    return { data: parseToml(typed) }
  } catch (error) {
    if (!(error instanceof TomlError)) throw error
    const line = error.line - 1
    const message = error.message.replace(/^.*?: |\n.*/gs, '')
    // The parser returns nothing for a text with an error, so the lines before the error are parsed
    // again.
    const before = typed.split('\n', line).join('\n')
    return { data: before === typed ? {} : readToml(before).data, problem: { line, message } }
  }
}
