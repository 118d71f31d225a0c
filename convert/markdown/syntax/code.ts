// Rules that keep code unchanged. No other rule sees the text that these consume.
import { withCodeEscaped } from '../../raw-code'
import { codeHtml } from '../html'
import type { Cursor, Rule, Scan } from '../preprocess'

/** A line that begins another block, which a span of code cannot reach into. */
const NEW_BLOCK = /\n[ \t>]*(?:\n|[-*+] |\d+[.)] |#+ |\||```)/

const FORMULA_NOTE = 'The site does not typeset formulas, so this one is shown as code.'
/** Tells a formula from the words between two prices, or in escaped brackets. */
const TEX = /\\[a-z{]|[\w)}][\^_][\w{\\(-]|[=<>+]\s*\w+$|^[a-z]\(.+\)$/i
/** A comment, a template tag, HTML, a link or a cell's edge, which other rules must see. */
const OTHER_SYNTAX = /%%|<!--|\{[{%]|\{\/\*|<\/|\]\(| \| /

export const codeRules: Rule[] = [
  { pattern: /\\[\\`%<[{$=]/g, read: ([escape]) => escape },
  {
    pattern: /(?<!`)`{3,80}(?=[^`\n]*$)|(?<!~)~{3,80}(?=[^~\n]*$)/gm,
    read([fence], at) {
      if (at.margin === undefined) return undefined
      const closing = `\\n[ \\t>]{0,${at.indent.length + 3}}${fence}${fence[0]}*[ \\t]*$`
      return at.takeUntil(closing) === undefined ? undefined : asShown(at.source, at)
    },
  },
  {
    pattern: /(?<!`)(`+)(?!`)([^]{1,2000}?)(?<!`)\1(?!`)/g,
    read: ([span], at) => (NEW_BLOCK.test(span) ? undefined : asShown(span, at)),
  },
  {
    pattern: /<(pre|script|style|svg)(?=[\s>])/gi,
    read([, name = ''], at) {
      // Inside a sentence, the writer is naming the tag and not using it.
      const followsTag = /> *$/.test(at.scan.text.slice(Math.max(0, at.start - 9), at.start))
      if (at.margin === undefined && !followsTag) return undefined
      return at.takeUntil(`</${name}\\s*>`) && at.block(withInsideEscaped(asShown(at.source, at)))
    },
  },
  {
    pattern: /<code[\s>]/g,
    read(_, at) {
      const inner = at.takeUntil('</code>')
      if (inner === undefined || NEW_BLOCK.test(inner)) return undefined
      return withInsideEscaped(asShown(at.source, at))
    },
  },
  {
    pattern: /\$\$((?:(?!\n\s*\n|%%)[^$]){1,5000})\$\$(?=[ \t]*$)/gm,
    read([, formula = ''], at) {
      if (at.margin === undefined) return undefined
      at.note(FORMULA_NOTE)
      return at.block(codeHtml(at.unindented(formula).trim(), 'latex'))
    },
  },
  {
    // Within a sentence: $x$, $$x$$ or \(x\).
    pattern:
      /(?<![\w$/?&=])(\$\$?)(?![\s$])([^$`\n]{1,500})(?<![\s\\])\1(?![\w$])|\\\(([^`\n]{1,500}?)\\\)/g,
    read([, , inDollars, inBrackets = ''], at) {
      const formula = (inDollars ?? inBrackets).trim()
      const isFormula = TEX.test(formula) || /^[a-z]$/i.test(inDollars ?? '')
      if (!isFormula || OTHER_SYNTAX.test(formula)) return undefined
      at.note(FORMULA_NOTE)
      return `\`${formula}\``
    },
  },
]

/** Whether an indented line is code depends on the lists around it, so the parser is asked. */
export function indentedCodeRule(findCode: (text: string) => [number, number][]): Rule {
  const found = new WeakMap<Scan, Map<number, number>>()
  return {
    pattern: /^[> ]{0,80}(?: {4}|\t)/gm,
    read(_, at) {
      const ends = found.get(at.scan) ?? new Map(findCode(at.scan.text))
      found.set(at.scan, ends)
      const end = ends.get(at.start)
      if (end === undefined) return undefined
      at.end = end
      return asShown(at.source, at)
    },
  }
}

/** To show a tag in code, Hugo's and Jekyll's writers escape it. Readers never saw the escapes. */
export function asShown(code: string, at: Cursor): string {
  const reads = (language: Rule['template']): boolean =>
    at.scan.rules.some(({ template }) => template === language)
  const shown = reads('hugo')
    ? code.replace(/(\{\{[<%])\/\*([^]*?)\*\/([>%]\}\})/g, '$1$2$3')
    : code
  if (!reads('liquid')) return shown
  return shown
    .replace(
      /(?:^[ \t]*\{%-? *raw *-?%\}\n|\{%-? *raw *-?%\})([^]*?)(?:\n[ \t]*\{%-? *endraw *-?%\}$|\{%-? *endraw *-?%\})/gm,
      (whole, inner: string) =>
        at.context.dialect === 'jekyll' || /\{[{%]/.test(inner) ? inner : whole,
    )
    .replace(/\{\{ ?(["'])(\{[{%][^"'\n]*)\1 ?\}\}/g, '$2')
}

/** The HTML of a <pre> or <code>, in which a writer has typed `<stdio.h>` unescaped. */
const withInsideEscaped = (element: string): string =>
  element.replace(
    /^(<(?:pre|code)\b[^<>]*>)([^]*)(<\/\w+\s*>)$/i,
    (_, opening, inner, closing) => opening + withCodeEscaped(inner) + closing,
  )
