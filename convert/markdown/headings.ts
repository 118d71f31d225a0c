import type Token from 'markdown-it/lib/token.mjs'
import { decodePath } from '@/model/urls/routes'
import { markOfTag, plainLine } from '../html/one-line'

/**
 * Gives each heading an id, and points the links within the text at it. Each generator makes ids
 * in its own way, so a link finds its heading by letters and digits alone.
 */
export function nameHeadings(tokens: Token[]): void {
  const ids = new Map<string, string>()
  const counts = new Map<string, number>()
  for (const [index, token] of tokens.entries()) {
    const words = tokens[index + 1]
    if (token.type !== 'heading_open' || !words) continue
    const stem = spansOf(words)
      .map(({ text }) => text)
      .join('')
      .trim()
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}\s_-]/gu, '')
      .replace(/\s/g, '-')
    const count = counts.get(stem) ?? 0
    counts.set(stem, count + 1)
    const automatic = count > 0 ? `${stem}-${count}` : stem
    const id = token.attrGet('id') ?? automatic
    token.attrSet('id', id)
    ids.set(`#${id}`, id)
    // Kramdown leaves out the digits that a heading starts with.
    for (const key of [lettersOf(automatic), lettersOf(automatic).replace(/^\d+/, '')]) {
      if (!ids.has(key)) ids.set(key, id)
    }
  }

  for (const link of tokens.flatMap(({ children }) => children ?? [])) {
    const href = decodePath(link.attrGet('href') ?? '')
    const id = /^#./.test(href) && (ids.get(href) ?? ids.get(lettersOf(href)))
    if (id) link.attrSet('href', `#${id}`)
  }
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')
}

/** A heading or a picture's description as plain text. */
export const textOf = (token: Token): string => plainLine(spansOf(token))

function spansOf({ children }: Token): { text: string; marks: string[] }[] {
  let marks: string[] = []
  return (children ?? []).flatMap(({ type, tag, nesting, content }) => {
    if (type.endsWith('break')) return { text: ' ', marks }
    if (/^(text|code_inline)/.test(type)) return { text: content, marks }
    const [, slash, name = tag] = /^<(\/?)(\w+)/.exec(content) ?? []
    const mark = markOfTag(name.toLowerCase())
    if (mark)
      marks = slash || nesting < 0 ? marks.filter((each) => each !== mark) : [mark, ...marks]
    return []
  })
}
