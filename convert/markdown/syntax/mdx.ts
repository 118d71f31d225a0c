// MDX's components, imports and expressions. None of its JavaScript is run.
import voidTags from 'html-tags/void'
import { closingBracket } from '../brackets'
import { escaped, opening } from '../html'
import { quoted } from '../notes'
import type { Context, Cursor, Rule } from '../scanner'
import { leaveOutComment } from './comments'
import { contentOf, expandTag } from './tags'

export const mdxRules: Rule[] = [
  {
    pattern: /(?<=^\n?|\n[ \t]*\n)(import|export)[ {*]/g,
    read(_, at) {
      const { text } = at.scan
      // The code ends at the first empty line outside braces.
      const stop = /\{|\n[ \t]*\n|$/g
      for (at.end = at.start; ;) {
        stop.lastIndex = at.end
        const { 0: found, index } = stop.exec(text)!
        at.end = found === '{' ? (closingBracket(text, index) ?? index + 1) : index
        if (found !== '{') break
      }
      const definition = /(?:import (\w+) from|const (\w+) =) *(["'])(.*?)\3/g
      for (const [, imported, declared, , value = ''] of at.source.matchAll(definition)) {
        at.context.variables.set(imported ?? declared ?? '', value)
      }
      if (/^export/m.test(at.source) || !/["']/.test(at.source)) {
        at.note(`This code was left out: ${quoted(at.source)}`)
      }
      return ''
    },
  },
  { pattern: /<\/?>/g, read: () => '' },
  { pattern: /<([a-z][\w.-]*)(?=[\s/>])/gi, read: ([, name = ''], at) => readElement(name, at) },
  {
    pattern: /\{(?!#)/g,
    read(_, at) {
      const end = closingBracket(at.scan.text, at.start)
      if (!end) return undefined
      at.end = end
      const code = at.source.slice(1, -1).trim()
      if (/^\/\*[^]*\*\/$|^\/\//.test(code)) return leaveOutComment(at)
      const value = evaluate(code, at.context)
      if (value !== undefined) return escaped(value)
      // Braces around plain words are more likely part of a formula.
      if (!/^[a-z_$][\w$]*[.([]|^[[(]|[<\n]|^new /i.test(code)) {
        at.note(`${quoted(at.source)} stays as text. If it is code, type in what it stood for.`)
        return at.source
      }
      at.note(`${quoted(at.source)} was left out. Type in what it stood for.`)
      return ''
    },
  },
]

function readElement(name: string, at: Cursor): string | undefined {
  const named = readAttributes(at)
  if (!named) return undefined
  const { source } = at
  const spelled = name.replaceAll('.', '\\.')
  const inner = source.endsWith('/>')
    ? undefined
    : at.takeUntil(`</${spelled}\\s*>`, `<${spelled}(?=[\\s>])(?![^<>]*/>)`)
  if (/^[A-Z]|\./.test(name)) return expandTag({ name, source, values: [], named, inner }, at)

  const html = opening(name, Object.fromEntries(named))
  if (inner !== undefined) return contentOf(inner, at, html, `</${name}>`)
  const needsClosing = source.endsWith('/>') && !(voidTags as readonly string[]).includes(name)
  return needsClosing ? `${html}</${name}>` : html
}

/** Reads to the end of an opening tag. A value that only running the code would give is left out. */
function readAttributes(at: Cursor): Map<string, string> | undefined {
  const { text } = at.scan
  const piece = /\s*(?:(\/?>)|(?:([\w:-]+)\s*=\s*)?(?:"([^"]*)"|'([^']*)'|(\{))|([\w:-]+))/y
  const named = new Map<string, string>()
  for (;;) {
    piece.lastIndex = at.end
    const [found, ends, key, double, single, brace, flag] = piece.exec(text) ?? []
    if (!found) return undefined
    at.end += found.length
    if (ends) return named
    let value = flag ? 'true' : (double ?? single)
    if (brace) {
      const end = closingBracket(text, at.end - 1)
      if (!end) return undefined
      value = evaluate(text.slice(at.end, end - 1).trim(), at.context)
      at.end = end
    }
    const attribute = (key ?? flag)?.toLowerCase().replace(/^classname$/, 'class')
    if (attribute && value !== undefined) named.set(attribute, value)
  }
}

/** A string, an imported file or a value of the front matter. */
function evaluate(code: string, { variables, data }: Context): string | undefined {
  const literal = /^(?:require\()?(["'`])((?:\\[^]|(?!\1)[^\\])*)\1(?:\)(?:\.default)?)?$/.exec(
    code,
  )
  if (literal) return literal[2]?.replace(/\\([\\"'`$])/g, '$1')
  const key = /^frontmatter\.(\w+)$/i.exec(code)?.[1]
  const value = key ? data[key] : variables.get(code.replace(/\.src$/, ''))
  return typeof value === 'string' ? value : undefined
}
