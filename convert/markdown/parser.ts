import MarkdownIt from 'markdown-it'
import definitionLists from 'markdown-it-deflist'
import footnotes from 'markdown-it-footnote'
import type Token from 'markdown-it/lib/token.mjs'
import type { Shortcodes } from '../holds'
import { INLINE_CODE } from '../raw-code'
import { readBlockMarks } from './block-marks'
import type { Data } from './front-matter'
import { nameHeadings, textOf } from './headings'
import { escaped } from './html'
import { embedOrImage, fenceHtml } from './media'
import { quoted, type Notes } from './notes'
import { readRawHtml } from './raw-html'
import { Scan, SLOT, type Context, type Dialect, type Rule } from './preprocess'
import { codeRules, indentedCodeRule } from './syntax/code'
import { commentRules, obsidianComment } from './syntax/comments'
import { extensionRules, kramdownRules } from './syntax/extensions'
import { hugoRules } from './syntax/hugo'
import { liquidRules, withoutTemplates } from './syntax/liquid'
import { mdxRules } from './syntax/mdx'
import { obsidianRules } from './syntax/obsidian'
import { omittedHtmlRule } from './syntax/omitted-html'

/** What the parser's rules are given. */
export interface Environment {
  notes: Notes
  /** The line of the file on which a block starts. */
  lineOf: (token: Token) => number
  /** The footnote plugin's: -1 for each note that nothing refers to. */
  footnotes?: { refs?: Record<string, number> }
}

interface BodyOptions {
  isMdx: boolean
  dialect?: Dialect
  shortcodes?: Shortcodes
  breaks?: boolean
  omitsHtml?: boolean
  data: Data
  notes: Notes
}

export interface Body {
  /** The words of the first-level heading that it opens with. */
  heading?: string
  toHtml: (options: { withoutHeading: boolean }) => string
}

const parser = new MarkdownIt({ html: true, linkify: true }).use(footnotes).use(definitionLists)
// Bare domains are not linked, because an article about phishing names many malicious ones.
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false })
parser.core.ruler.after('block', 'block_marks', readBlockMarks)
parser.core.ruler.after('inline', 'raw_html', readRawHtml)
parser.renderer.rules.fence = fenceHtml
parser.renderer.rules.image = embedOrImage
parser.renderer.rules.code_inline = (tokens, index) =>
  `${INLINE_CODE}${escaped(tokens[index]!.content)}</code>`

/** markdown-it's `maxNesting`, past which it drops the rest of the text. A list takes two levels. */
const MAX_LEVEL = 100

export function parseBody(text: string, options: BodyOptions): Body {
  const { breaks, dialect, shortcodes, data, notes } = options
  const context: Context = {
    rules: rulesFor(options),
    notes,
    dialect,
    shortcodes,
    data,
    variables: new Map(),
    slots: [],
    unclosedCount: 0,
  }
  const { markdown, lines } = new Scan(text, context).run()
  const environment: Environment = { notes, lineOf: ({ map }) => lines[map?.[0] ?? 0] ?? 1 }
  const tokens = parser
    .parse(markdown, environment)
    .filter(({ content }) => content !== '<!---->\n')
  const tooDeep = tokens.find(
    ({ level, nesting, map }) => map && nesting > 0 && level + 1 >= MAX_LEVEL,
  )
  if (tooDeep) {
    throw new Error(
      `Lists or quotations are nested too deeply at line ${environment.lineOf(tooDeep)}. A list may have ${MAX_LEVEL / 2 - 1} levels.`,
    )
  }
  nameHeadings(tokens)
  noteSurplusCells(tokens, markdown, environment)
  noteLostFootnotes(text, environment)

  const [first, words] = tokens
  return {
    heading: (first?.tag === 'h1' && words && textOf(words)) || undefined,
    toHtml: ({ withoutHeading }) =>
      parser.renderer
        .render(tokens.slice(withoutHeading ? 3 : 0), { ...parser.options, breaks }, environment)
        .replace(SLOT, (_, index) => context.slots[index] ?? ''),
  }
}

/**
 * What is a tag or a comment to one program is ordinary text to the others. Notes are written for
 * any generator, so they get all rules, as does a text of unknown origin.
 */
function rulesFor({ isMdx, dialect, omitsHtml, data }: BodyOptions): Rule[] {
  const only = (reader: Dialect, rules: Rule[]): Rule[] =>
    !dialect || dialect === 'obsidian' || dialect === reader ? rules : []
  const shared = [
    ...codeRules,
    ...commentRules,
    ...(omitsHtml ? [omittedHtmlRule] : []),
    ...only('hugo', hugoRules),
    // A paste may come from a vault, whose comments are private.
    ...(dialect === 'plain' ? [obsidianComment] : only('obsidian', obsidianRules)),
    ...only('jekyll', kramdownRules),
    ...extensionRules,
  ]
  if (isMdx) return [...shared, ...mdxRules]
  const rules = [indentedCodeRule(findIndentedCode), ...shared, ...only('jekyll', liquidRules)]
  return data.render_with_liquid === 'false' ? withoutTemplates(rules) : rules
}

/** A table drops the cells that its heading row lacks, as where a `|` in code splits a cell. */
function noteSurplusCells(tokens: Token[], markdown: string, { lineOf, notes }: Environment): void {
  const lines = markdown.split('\n')
  let columns = 0
  for (const token of tokens) {
    if (token.type === 'table_open') columns = 0
    if (token.type === 'th_open') columns++
    if (token.type !== 'tr_open' || !token.map || columns === 0) continue
    const cells = lines[token.map[0]]!.replace(/^[\s>]*\|?/, '').split(/(?<!\\)\|/)
    const lost = cells
      .slice(columns)
      .join('|')
      .replace(/[\s|]+$/, '')
    if (!lost) continue
    notes.add(
      lineOf(token),
      `This row has more cells than its table has columns, so "${quoted(lost)}" was left out. Write a | within a cell as \\|.`,
    )
  }
}

/** Where each block of indented code starts and ends. */
function findIndentedCode(text: string): [number, number][] {
  const tokens: Token[] = []
  parser.block.parse(text, parser, {}, tokens)
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)]
  return tokens.flatMap(({ type, map }) =>
    type === 'code_block' && map ? [[starts[map[0]] ?? 0, starts[map[1]] ?? text.length]] : [],
  )
}

function noteLostFootnotes(text: string, { footnotes, notes }: Environment): void {
  for (const [key, id] of Object.entries(footnotes?.refs ?? {})) {
    const mark = `[^${key.slice(1)}]`
    const line = (position: number): number => text.slice(0, position).split('\n').length
    const first = text.indexOf(`${mark}:`)
    if (id < 0) {
      notes.add(line(first), `The footnote ${mark} was left out, because nothing refers to it.`)
    } else if (text.split(`\n${mark}:`).length > 2) {
      const earlier = line(text.indexOf(`\n${mark}:`) + 1)
      notes.add(earlier, `The footnote ${mark} is given again below, so this one was left out.`)
    }
  }
}
