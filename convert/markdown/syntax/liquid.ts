// Reads Liquid, Jekyll's template language. Only values that the post itself defines are filled in:
// the site's layouts, includes and plugins are not run.
import { Liquid } from 'liquidjs'
import { unknownSetting } from '../../holds'
import { destination } from '../html'
import { quoted } from '../notes'
import type { Context, Cursor, Rule } from '../preprocess'
import { leaveOutComment, leaveOutRest } from './comments'
import { expandTag, readArguments, strayClosing } from './tags'

/** Other names between `{{` and `}}` may be what a post is about, such as a template injection. */
const JEKYLL_VARIABLE = /^(site|page|include|layout|paginator|post|item|forloop)[.[]/
/** A variable that is built from itself again and again would fill the memory. */
const MAX_VALUE_LENGTH = 20_000

export const liquidRules: Rule[] = [
  {
    pattern: /\{%-?\s*(#|\w+)((?:(?!\{%)[^]){0,5000}?)-?%\}/g,
    template: 'liquid',
    read: ([source, name = '', typed = ''], at) => readTag(source, name, typed.trim(), at),
  },
  {
    pattern: /\{\{-?((?:"[^"\n]*"|'[^'\n]*'|[^{}"']){1,500}?)-?\}\}/g,
    template: 'liquid',
    read([source, expression = ''], at) {
      const value = evaluate(expression, at.context)
      if (value !== undefined) return value
      const isJekylls = JEKYLL_VARIABLE.test(expression.trim())
      if (isJekylls) at.hold(unknownSetting('template value', expression.split('|')[0]!.trim()))
      at.note(
        isJekylls
          ? `${quoted(source)} was left out. Type in what it stood for.`
          : `${quoted(source)} stays as text. If it is a template tag, type in what it stood for.`,
      )
      return isJekylls ? '' : source
    },
  },
]

function readTag(source: string, name: string, typed: string, at: Cursor): string {
  const { context } = at
  if (name === '#') return leaveOutComment(at)
  if (name.startsWith('end')) return strayClosing(name.slice(3), at)
  if (name === 'post_url') return destination(`${typed}.md`)
  if (name === 'link') return destination(`/${at.expand(typed).replace(/^\//, '')}`)
  const [, variable, expression = ''] = /^([\w-]+)\s*=(.*)/s.exec(typed) ?? []
  const assigned = name === 'assign' ? evaluate(expression, context) : undefined
  if (variable && assigned !== undefined) return remember(variable, assigned, context)

  const nested = name === 'raw' ? undefined : `\\{%-?\\s*${name}\\b`
  const inner = at.takeUntil(`\\{%-?\\s*end${name}\\s*-?%\\}`, nested)
  if (name === 'comment' && inner === undefined) return leaveOutRest(at)
  if (name === 'raw') return at.expand(inner ?? '', withoutTemplates(at.scan.rules))
  if (name === 'capture') return remember(typed, at.expand(inner ?? ''), context)

  const valueOf = (bare: string): string => evaluate(bare, context) ?? ''
  const { values, named } = readArguments(typed, valueOf)
  for (const [key, value] of named) if (value.includes('{{')) named.set(key, at.expand(value))
  // An include is known by its file: `embed/youtube.html` is a `youtube`.
  const included = name === 'include' && values.shift()?.replace(/.*\/|\.\w+$/g, '')
  return expandTag({ name: included || name, source, values, named, inner }, at)
}

export function withoutTemplates(rules: Rule[]): Rule[] {
  return rules.filter(({ template }) => !template)
}

function remember(name: string, value: string, { variables }: Context): string {
  if (value.length <= MAX_VALUE_LENGTH) variables.set(name, value)
  else variables.delete(name)
  return ''
}

const liquid = new Liquid({ strictVariables: true, strictFilters: true, memoryLimit: 1e6 })
// Without the former site's own URL, a link leads to the same path on this one.
const site = { baseurl: '', url: '', github: { url: '' } }
for (const name of ['relative_url', 'absolute_url'])
  liquid.registerFilter(name, (url: string) => url.replace(/^(?!\/|\w+:)/, '/'))
// The value is read as Markdown afterwards, which does the work of these two.
for (const name of ['markdownify', 'escape']) liquid.registerFilter(name, (text: string) => text)

/** The text that an expression stands for, or undefined if the post alone does not tell. */
function evaluate(expression: string, { data, variables }: Context): string | undefined {
  try {
    const scope = { ...Object.fromEntries(variables), page: data, site }
    const value: unknown = liquid.evalValueSync(expression, scope)
    return typeof value === 'string' ? value : undefined
  } catch {
    return undefined
  }
}
