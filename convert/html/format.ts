// What an element of Word, Google Docs or a web page says about the text inside it.
import type { Script } from '@/model/rich-text/plain-text'
import { attribute, kinds, nearest } from './dom'
import { htmlNumber, isList, wordMarkerOf, wordNumber } from './item-number'
import type { Style } from './styles'

export interface Format {
  /** `normal`, `blockquote`, or `h1` to `h6`. */
  style: string
  heading?: Element
  item?: { element: Element; listItem: 'bullet' | 'number'; level: number; number?: number }
  /** How many lists are around the text. */
  depth?: number
  /** The `<pre>` around the text. */
  pre?: Element
  strong?: boolean
  em?: boolean
  code?: boolean
  struck?: boolean
  /** From the outermost element inwards. */
  scripts?: Script[]
  monospace?: boolean
  /** The first font that the source names, in lower case. */
  font?: string
  /** The `<a>` around the text. */
  link?: Element
  /** Which of the source's whitespace shows. The rest collapses. */
  keeps?: 'all' | 'lines'
}

export const PLAIN: Format = { style: 'normal' }

const isBlockByDefault = kinds(`address, article, aside, blockquote, caption, center, dd, details,
  div, dl, dt, fieldset, figcaption, figure, footer, form, h1, h2, h3, h4, h5, h6, header, hgroup,
  hr, legend, li, main, menu, nav, ol, p, pre, section, summary, table, td, th, tr, ul`)
const isBold = kinds('b, strong, dt')
const isItalic = kinds('i, em, .MsoSubtleEmphasis, .MsoIntenseEmphasis')
const isCode = kinds('code, kbd, samp, tt')
const isStruck = kinds('s, strike, del')
/** WordPress keeps a poem's lines in a `<pre>`. */
const isVerse = kinds('.wp-block-verse')

const BLOCK_STYLES = Object.entries({
  h1: kinds('.MsoTitle'),
  h2: kinds('.MsoToaHeading'),
  h3: kinds('.MsoTocHeading'),
  blockquote: kinds('blockquote, .MsoQuote, .MsoIntenseQuote'),
})

export const isMonospace = (font: string): boolean =>
  /mono\b|monospace|courier|consolas|menlo|monaco/i.test(font)

export function isBlock(element: Element, css: Style): boolean {
  const display = css('display')
  return display ? /^(block|flex|grid|flow|list|table)/.test(display) : isBlockByDefault(element)
}

export function formatOf(element: Element, css: Style, outer: Format): Format {
  const style = blockStyle(element)
  // Bold or italics on a whole heading or quotation is styling, which the site decides, so it is
  // dropped.
  const weight = style ? '' : css('font-weight')
  const slant = style ? '' : css('font-style')
  const font = css('font-family')
  const lines = css('text-decoration') + css('text-decoration-line')
  const script = scriptOf(element, css)
  return {
    style: style ?? outer.style,
    heading: style?.startsWith('h') ? element : outer.heading,
    item: listItem(element, css, outer) ?? outer.item,
    depth: (outer.depth ?? 0) + Number(isList(element)),
    pre: element.localName === 'pre' && !isVerse(element) ? element : outer.pre,
    strong: /^(normal|bold|\d)/.test(weight)
      ? weight.startsWith('bold') || Number(weight) >= 600
      : outer.strong || isBold(element),
    em: /^(normal|italic|oblique)/.test(slant) ? slant !== 'normal' : outer.em || isItalic(element),
    code: outer.code || isCode(element),
    struck: outer.struck || isStruck(element) || lines.includes('line-through'),
    scripts: script ? [...(outer.scripts ?? []), script] : outer.scripts,
    monospace: font ? isMonospace(font) : outer.monospace,
    font: font ? font.split(',')[0]!.replace(/["']/g, '').trim() : outer.font,
    link: element.localName === 'a' && attribute(element, 'href') ? element : outer.link,
    keeps: keptWhitespace(element, css, outer),
  }
}

export function blockStyle(element: Element): string | undefined {
  if (/^h[1-6]$/.test(element.localName)) return element.localName
  if (attribute(element, 'role') === 'heading') return `h${attribute(element, 'aria-level') ?? 2}`
  // Word in a browser names the paragraph's style on each run of its text.
  const named = attribute(element, 'data-ccp-parastyle') ?? ''
  if (/^heading [1-6]$/.test(named)) return `h${named.at(-1)}`
  if (named.endsWith('Quote')) return 'blockquote'
  return BLOCK_STYLES.find(([, test]) => test(element))?.[0]
}

function listItem(element: Element, css: Style, { depth }: Format): Format['item'] {
  const wordLevel = Number(/level(\d+)/.exec(css('mso-list'))?.[1])
  if (element.localName === 'li') {
    const list = nearest(element, isList)
    const level = wordLevel || Number(attribute(element, 'data-aria-level')) || depth || 1
    if (list?.localName !== 'ol') return { element, level, listItem: 'bullet' }
    return { element, level, listItem: 'number', number: htmlNumber(element, list) }
  }
  if (!wordLevel) return undefined
  // A single letter is a bullet in a symbol font, such as "o". A letter that numbers an item has a
  // dot or a bracket.
  const counts = /\p{N}|\p{L}./u.test(wordMarkerOf(element))
  if (!counts) return { element, level: wordLevel, listItem: 'bullet' }
  return { element, level: wordLevel, listItem: 'number', number: wordNumber(element) }
}

function scriptOf(element: Element, css: Style): Script | undefined {
  const { localName, parentElement: parent } = element
  if (localName === 'sup' || localName === 'sub') return localName
  const inFormula = /^m(su[pb])$/.exec(parent?.localName ?? '')?.[1] as Script | undefined
  if (inFormula) return element.previousElementSibling ? inFormula : undefined
  // Some editors mark raised text twice, by a tag and by a style inside it.
  if (isBlock(element, css) || /^su[pb]$/.test(parent?.localName ?? '')) return undefined
  const align = css('vertical-align')
  // Word's "Position: raised". Smaller shifts only line text up.
  const points = parseFloat(css('mso-text-raise'))
  if (align === 'super' || points >= 3) return 'sup'
  return align === 'sub' || points <= -3 ? 'sub' : undefined
}

function keptWhitespace(element: Element, css: Style, outer: Format): Format['keeps'] {
  const value = css('white-space-collapse') || css('white-space')
  if (/^(normal|nowrap|collapse)/.test(value)) return undefined
  if (/^(pre-line|preserve-breaks)/.test(value)) return 'lines'
  return /^(pre|break-spaces)/.test(value) || element.localName === 'pre' ? 'all' : outer.keeps
}
