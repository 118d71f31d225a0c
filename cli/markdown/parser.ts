import MarkdownIt from 'markdown-it'
import type Token from 'markdown-it/lib/token.mjs'

export type { Token }

// Articles have no struck-out text, and dropping the ~~ would reverse the meaning.
export const parser = new MarkdownIt({ html: true, linkify: true }).disable('strikethrough')
// Bare domains are not linked, because an article about phishing names many malicious ones.
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false })

export interface Tag {
  name: string
  closes: boolean
  attribute: (name: string) => string | undefined
}

export function readTag(html: string): Tag {
  const [, slash, name = ''] = /^<(\/?)([a-z][\w-]*)/i.exec(html) ?? []
  return {
    name: name.toLowerCase(),
    closes: slash === '/',
    attribute(wanted) {
      const pattern = new RegExp(`\\s${wanted}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s>]+))`, 'i')
      const [, double, single, bare] = pattern.exec(html) ?? []
      return (double ?? single ?? bare)?.replace(/&#?\w+;/g, parser.utils.unescapeAll)
    },
  }
}
