// MDX's components, imports and expressions. None of its JavaScript is run.
import { parseExpressionAt, type AnyNode } from 'acorn'
import voidTags from 'html-tags/void'
import { escaped, opening } from '../html'
import { quoted } from '../notes'
import type { Context, Cursor, Rule } from '../preprocess'
import { leaveOutComment } from './comments'
import { contentOf, expandTag } from './tags'

export const mdxRules: Rule[] = [
  {
    pattern:
      /(?<=^\n?|\n[ \t]*\n)(?:import(?= *[{*"']| \w+(?:,| from ["']))|export (?:const|let|var|function|default|async|\{))/g,
    read(_, at) {
      // The code ends at the first empty line outside braces.
      const stop = /\{|\n[ \t]*\n|$/g
      for (let found = '{'; found === '{';) {
        stop.lastIndex = Math.max(at.end - 1, stop.lastIndex)
        const match = stop.exec(at.scan.text)!
        found = match[0]
        if (found !== '{' || at.takeBraces(match.index) === undefined) at.end = match.index
      }
      const definition = /(?:import (\w+) from|const (\w+) =) *(["'])(.*?)\3/g
      for (const [, imported, declared, , value = ''] of at.source.matchAll(definition)) {
        at.context.variables.set(imported ?? declared ?? '', value)
      }
      if (/^export/m.test(at.source)) at.note(`This code was left out: ${quoted(at.source)}`)
      return ''
    },
  },
  { pattern: /<\/?>/g, read: () => '' },
  { pattern: /<([a-z][\w.-]*)(?=[\s/>])/gi, read: ([, name = ''], at) => readElement(name, at) },
  {
    pattern: /\{(?!#)/g,
    read(_, at) {
      const code = at.takeBraces(at.start)
      if (code === undefined) return undefined
      if (/^\/\*[^]*\*\/$|^\/\//.test(code)) return leaveOutComment(at)
      const value = evaluate(code, at.context)
      if (value !== undefined) return escaped(value)
      at.hold({
        cause: 'It has JavaScript in braces, which is not run.',
        advice: 'If that hid nothing from any visitor, add --ignore javascript.',
        name: 'javascript',
      })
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
      const code = at.takeBraces(at.end - 1)
      if (code === undefined) return undefined
      value = evaluate(code, at.context) ?? (key === 'style' ? cssOf(code) : undefined)
    }
    const attribute = (key ?? flag)?.toLowerCase().replace(/^classname$/, 'class')
    if (attribute && value !== undefined) named.set(attribute, value)
  }
}

/** `{ fontSize: '2em', opacity: 0 }` as the value of a `style` attribute. */
const cssOf = (object: string): string =>
  object
    .replace(/[a-z][A-Z](?=\w*\s*:)/g, ([before, capital]) => `${before}-${capital}`)
    .replace(/,(?![^(]*\))/g, ';')
    .replace(/[{}"'`]/g, '')

/** The text that JavaScript stands for, if it is a string, an imported file or front matter. */
function evaluate(code: string, context: Context): string | undefined {
  try {
    const expression = parseExpressionAt(code, 0, { ecmaVersion: 'latest' })
    const value = expression.end === code.length && valueOf(expression, context)
    return typeof value === 'string' ? value : undefined
  } catch {
    return undefined
  }
}

function valueOf(node: AnyNode, context: Context): unknown {
  const nameOf = (part: AnyNode): string => (part.type === 'Identifier' ? part.name : '')
  switch (node.type) {
    case 'Literal':
      return node.value
    case 'TemplateLiteral':
      return node.expressions.length === 0 && node.quasis[0]?.value.cooked
    case 'Identifier':
      return context.variables.get(node.name)
    case 'CallExpression':
      return nameOf(node.callee) === 'require' && valueOf(node.arguments[0]!, context)
    case 'MemberExpression': {
      const key = node.computed ? '' : nameOf(node.property)
      if (/^frontmatter$/i.test(nameOf(node.object))) return context.data[key]
      // Bundlers give the URL of an imported file under these names.
      return /^(src|default)$/.test(key) && valueOf(node.object, context)
    }
  }
}
