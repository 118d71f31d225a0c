// What several kinds of Markdown add to the standard, and slips that their editors forgive.
import { attributeHolds } from '../attributes'
import { destination, opening, toneOf } from '../html'
import type { Rule } from '../preprocess'
import { kramdownComment } from './comments'
import { calloutAround, expandTag } from './tags'

const CALLOUT_KIND = /^(note|tip|info|important|warning|caution|danger)$/

export const kramdownRules: Rule[] = [
  kramdownComment,
  { pattern: /\{::(?:options|nomarkdown)[^}\n]*\}|\{:\/\w*\}/g, read: () => '' },
]

export const extensionRules: Rule[] = [
  {
    // `:::tip[Title]`, as in Astro's Starlight.
    pattern: /(?<!:):{3,} ?([a-z][\w-]*)(.*)/gi,
    read([source, name = '', rest = ''], at) {
      if (at.margin === undefined) return undefined
      const inner = at.takeUntil('^[ \\t>]*:{3,}[ \\t]*$', '^[ \\t>]*:{3,} ?[a-zA-Z]')
      if (inner === undefined) return undefined
      const title = rest
        .replace(/\{.*\}/, '')
        .trim()
        .replace(/^\[(.*)\]$/, '$1')
      if (CALLOUT_KIND.test(name)) return calloutAround(inner, at, toneOf(name), title)
      return expandTag({ name, source, values: [], named: new Map([['title', title]]), inner }, at)
    },
  },
  {
    // Notion's callout, which opens with an icon.
    pattern:
      /<aside>\s*(<img [^>]*width="40px" ?\/>|\p{Extended_Pictographic}[\p{Extended_Pictographic}\uFE0F\u200D]*)?/gu,
    read([, icon = ''], at) {
      const inner = at.margin === undefined ? undefined : at.takeUntil('</aside>', '<aside[\\s>]')
      return inner && calloutAround(inner, at, /[⚠🚨⛔❗]/u.test(icon) ? 'warning' : 'note')
    },
  },
  {
    // Notion saves a picture's caption twice: as its description, and as a paragraph.
    pattern: /^(!\[(.{1,1000})\]\(\S+\))\n\n\2$/gm,
    read: ([, picture, caption], at) =>
      at.wrap('<figure>', `${picture}\n<figcaption>${caption}</figcaption>`, '</figure>'),
  },
  {
    // Kramdown reads Markdown inside HTML that asks for it.
    pattern: /<(\w+)\s[^<>]{0,200}markdown=["']?(?:1|block)[^<>]*>/g,
    read([tag, name], at) {
      const inner =
        at.margin === undefined ? undefined : at.takeUntil(`</${name}>`, `<${name}[\\s>]`)
      return inner && at.wrap(tag, inner, `</${name}>`)
    },
  },
  // The site makes a table of contents for each article.
  {
    pattern: /^(?:[-*]|1\.) .*\n[ \t]*\{: ?toc ?\}|^\[toc\]$|^#+ table of contents(?=\n+#+ )/gim,
    read: () => '',
  },
  {
    // Attributes, such as `{: .notice}`, `{:target="_blank"}` or Hugo's `{.wide}`.
    pattern:
      /\{: ?(?:[.#]|[\w-]+ ?(?:=(?!>)|\}))[^}\n]{0,300}\}?|(?<=^|\))\{ ?(?:\.[a-z]|(?:class|style|hidden|width|height|target)=)[^}\n]{0,300}\}/gm,
    read([attributes], at) {
      const { dialect } = at.context
      // Outside Kramdown, `{:ok}` is ordinary text.
      if (attributes.startsWith('{:') && dialect && !/jekyll|obsidian/.test(dialect))
        return undefined
      for (const hold of attributeHolds(attributes)) at.hold(hold)
      const id = /(?:[\s:]#|id=")([\w:.-]+)/.exec(attributes)?.[1]
      const kind = /\.(?:prompt|notice|alert|callout|note|tip|warning)\b[\w-]*/.exec(
        attributes,
      )?.[0]
      // The parser gives these to the block before them.
      if (kind && at.margin !== undefined) return `<!--callout ${toneOf(kind)}-->`
      return id ? `${opening('a', { id })}</a>` : ''
    },
  },
  // The meaning of an abbreviation, which the site cannot show on hovering.
  { pattern: /^\*\[([^\]\n]+)\]:/gm, read: ([, short]) => `\n${short}:` },
  {
    // A file's name with spaces in it.
    pattern: /\]\(([^\s()<>{"'][^()<>{"'\n]{0,300}\.\w{2,4})\)/g,
    read: ([, address = '']) => (address.includes(' ') ? `](${destination(address)})` : undefined),
  },
  // A Mac types a no-break space if Option is still down from the #.
  { pattern: /(?<=^ {0,12}(?:#{1,6}|[-*+>]|\d{1,3}\.))\u00A0/gm, read: () => ' ' },
]
