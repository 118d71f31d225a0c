import MarkdownIt from 'markdown-it'
import definitionLists from 'markdown-it-deflist'
import footnotes from 'markdown-it-footnote'
import type Token from 'markdown-it/lib/token.mjs'
import { readBlockMarks } from './block-marks'
import type { Data } from './front-matter'
import { nameHeadings, textOf } from './headings'
import { embedOrImage, fenceHtml } from './media'
import type { Notes } from './notes'
import { readRawHtml } from './raw-html'
import { Scan, SLOT, type Context, type Rule } from './scanner'
import { codeRules, indentedCodeRule } from './syntax/code'
import { commentRules } from './syntax/comments'
import { extensionRules } from './syntax/extensions'
import { hugoRules } from './syntax/hugo'
import { liquidRules, withoutTemplates } from './syntax/liquid'
import { mdxRules } from './syntax/mdx'
import { obsidianRules } from './syntax/obsidian'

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
  breaks?: boolean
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

const sharedRules = [
  ...codeRules,
  ...commentRules,
  ...hugoRules,
  ...obsidianRules,
  ...extensionRules,
]
const markdownRules = [indentedCodeRule(findIndentedCode), ...sharedRules, ...liquidRules]

export function parseBody(text: string, { isMdx, breaks, data, notes }: BodyOptions): Body {
  const rules = rulesFor(isMdx, data)
  const context: Context = { rules, notes, data, variables: new Map(), slots: [], unclosedCount: 0 }
  const { markdown, lines } = new Scan(text, context).run()
  const environment: Environment = { notes, lineOf: ({ map }) => lines[map?.[0] ?? 0] ?? 1 }
  const tokens = parser
    .parse(markdown, environment)
    .filter(({ content }) => content !== '<!---->\n')
  nameHeadings(tokens)
  noteUnusedFootnotes(text, environment)

  const [first, words] = tokens
  return {
    heading: (first?.tag === 'h1' && words && textOf(words)) || undefined,
    toHtml: ({ withoutHeading }) =>
      parser.renderer
        .render(tokens.slice(withoutHeading ? 3 : 0), { ...parser.options, breaks }, environment)
        .replace(SLOT, (_, index) => context.slots[index] ?? ''),
  }
}

function rulesFor(isMdx: boolean, data: Data): Rule[] {
  if (isMdx) return [...sharedRules, ...mdxRules]
  return data.render_with_liquid === 'false' ? withoutTemplates(markdownRules) : markdownRules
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

function noteUnusedFootnotes(text: string, { footnotes, notes }: Environment): void {
  for (const [key, id] of Object.entries(footnotes?.refs ?? {})) {
    if (id >= 0) continue
    const mark = `[^${key.slice(1)}]`
    const line = text.slice(0, text.indexOf(`${mark}:`)).split('\n').length
    notes.add(line, `The footnote ${mark} was left out, because nothing refers to it.`)
  }
}
