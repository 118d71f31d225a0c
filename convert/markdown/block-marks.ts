// Marks that say what a block is: a callout, a task or a heading with an id. They are taken off
// before the block's words are parsed.
import type StateCore from 'markdown-it/lib/rules_core/state_core.mjs'
import type Token from 'markdown-it/lib/token.mjs'
import { namesIn, unknownSetting } from '../holds'
import { attributeHolds } from './attributes'
import { toneOf } from './html'
import type { Environment } from './parser'

const CALLOUT = /^\[!([\w-]+)[^\]\n]*\][-+]?[ \t]*(.*)\n?/
/** GitHub's and Obsidian's own. A site's plugin may have hidden any other kind. */
const isCalloutKind = namesIn(`note abstract summary tldr info todo tip hint important success check
  done question help faq warning caution attention failure fail missing danger error bug example quote
  cite`)
const TASK = /^\[([ xX])\]\s/
const HEADING_ID = /\s*\\?\{ ?#([^\s}]+)([^}]*)\}$/

export function readBlockMarks({ tokens, env }: StateCore): void {
  const { lineOf, notes } = env as Environment
  const open: Token[] = []
  /** The tokens that opened and closed the last block. */
  let last: Token[] = []

  for (const [index, token] of tokens.entries()) {
    if (token.map) token.attrSet('data-line', String(lineOf(token)))
    if (token.nesting > 0) open.push(token)
    if (token.nesting < 0) last = [open.pop() ?? token, token]
    if (token.type === 'html_block' && tokens[index - 1]?.nesting === -1) {
      const tone = /^\s*<!--callout (\w+)-->/.exec(token.content)?.[1]
      if (tone && /^(p|blockquote)$/.test(last[0]?.tag ?? '')) last.forEach(asCallout(tone))
    }
    if (token.type === 'blockquote_close' && last[0]?.tag === 'aside') token.tag = 'aside'
    if (token.type !== 'inline') continue

    const [container, block] = [tokens[index - 2], tokens[index - 1]]
    if (block?.type === 'heading_open') {
      const attributes = readHeadingId(block, token)
      for (const hold of attributeHolds(attributes)) notes.hold(lineOf(token), hold)
    } else if (container?.type === 'blockquote_open') {
      const kind = readCallout(container, token)
      if (kind && !isCalloutKind(kind)) notes.hold(lineOf(token), unknownSetting('callout', kind))
    } else if (container?.type === 'list_item_open') {
      token.content = token.content.replace(TASK, (_, mark) => (mark === ' ' ? '☐ ' : '☑ '))
    }
  }
}

function asCallout(tone: string): (token: Token) => void {
  return (token) => {
    token.tag = 'aside'
    if (token.nesting > 0) token.attrSet('data-callout', tone)
  }
}

/** Returns its kind. */
function readCallout(quotation: Token, words: Token): string | undefined {
  const [mark, kind = '', title] = CALLOUT.exec(words.content) ?? []
  if (!mark) return undefined
  if (!/^(quote|cite)$/i.test(kind)) asCallout(toneOf(kind))(quotation)
  const rest = words.content.slice(mark.length)
  const standsAlone = !rest && words.map?.[1] === quotation.map?.[1]
  if (!title || standsAlone) words.content = title || rest
  else words.content = `<strong>${title}</strong>${rest && `<br>${rest}`}`
  return kind
}

/** Returns the heading's other attributes. */
function readHeadingId(heading: Token, words: Token): string {
  const [mark, id, rest = ''] = HEADING_ID.exec(words.content) ?? []
  if (!mark || !id) return ''
  heading.attrSet('id', id)
  words.content = words.content.slice(0, -mark.length)
  return rest
}
