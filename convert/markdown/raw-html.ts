// HTML within Markdown. Writers also put `<username>` or `<script>` in a sentence and mean just
// those characters, which a browser would hide together with the text that follows.
import htmlTags from 'html-tags'
import voidTags from 'html-tags/void'
import type StateCore from 'markdown-it/lib/rules_core/state_core.mjs'
import type Token from 'markdown-it/lib/token.mjs'
import { unknownSetting } from '../holds'
import { quoted } from './notes'
import type { Environment } from './parser'
import { withLine } from './preprocess'

const ELEMENTS = new Set<string>([...htmlTags, 'big', 'center', 'font', 'strike', 'tt'])
const NEED_NO_CLOSING = new Set<string>([...voidTags, 'p', 'li', 'dt', 'dd', 'tr', 'td', 'th'])
/** A browser shows nothing of what these hold. */
const HIDING = /^(script|style|textarea|title|template|head|html|body|meta|link|base)$/
/** In these, an asterisk or a backslash is no Markdown. */
const LITERAL = /<(pre|code|table|tr|td|script|style|textarea)[\s>]/i

export function readRawHtml(state: StateCore): void {
  const { tokens, md, env } = state
  const { lineOf, notes } = env as Environment
  for (const token of tokens) {
    if (token.type !== 'html_block' || token.content.trim() === '<!---->') continue
    token.content = withLine(token.content, lineOf(token))
    if (LITERAL.test(token.content)) continue
    token.children = []
    md.inline.parse(token.content, md, env, token.children)
  }

  const html = tokens.flatMap((token) => token.children ?? token).filter(isHtml)
  const closings = html.flatMap(({ content }) => content.match(/(?<=<\/)[\w-]+/g) ?? [])
  const closed = new Set(closings.map((name) => name.toLowerCase()))

  let line = 1
  for (const block of tokens) {
    if (block.map) line = lineOf(block)
    const startsBlock = block.type === 'html_block'
    for (const tag of block.children?.filter(isHtml) ?? []) {
      const [, slash, typed] = /^<(\/?)([a-z][\w-]*)/i.exec(tag.content) ?? []
      const name = typed?.toLowerCase()
      if (!name) continue
      if (!slash && !ELEMENTS.has(name) && closed.has(name))
        notes.hold(line, unknownSetting('HTML tag', name))
      const isKnown = ELEMENTS.has(name) || (name.includes('-') && closed.has(name))
      const isWhole = startsBlock || closed.has(name) || NEED_NO_CLOSING.has(name)
      if (isKnown && isWhole && (startsBlock || !HIDING.test(name))) continue
      tag.type = 'text'
      tag.content = tag.content.replace(/ data-line="\d+"/, '')
      if (
        !slash &&
        (closed.has(name) || tag.content.includes(' ') || /^<[A-Z].*\/>/.test(tag.content))
      ) {
        notes.add(
          line,
          `${quoted(tag.content)} stays as text. Delete it if readers should not see it.`,
        )
      }
    }
    if (startsBlock && block.children) asInline(block, state)
  }
}

function isHtml({ type }: Token): boolean {
  return type.startsWith('html_')
}

/**
 * Renders an HTML block from its parsed pieces, as a paragraph if it turned out to be plain text.
 */
function asInline(block: Token, { Token }: StateCore): void {
  const html = (content: string): Token =>
    Object.assign(new Token('html_inline', '', 0), { content })
  // The line ends of HTML are never line breaks.
  const pieces = (block.children ?? []).map((each) =>
    each.type === 'softbreak' ? html('\n') : each,
  )
  block.type = 'inline'
  block.children = pieces[0]?.type === 'text' ? [html('<p>'), ...pieces, html('</p>')] : pieces
}
