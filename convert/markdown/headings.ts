import type Token from 'markdown-it/lib/token.mjs'
import { decodePath } from '@/model/routes'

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
    const stem = textOf(words)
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

/** The words of a heading or of a picture's description, without their marks. */
export function textOf({ children }: Token): string {
  const words = (children ?? []).map(({ type, content }) => {
    if (type.endsWith('break')) return ' '
    return /^(text|code_inline)/.test(type) ? content : ''
  })
  return words.join('').trim()
}
