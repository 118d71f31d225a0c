// What an element of Word, Google Docs or a web page says about the text inside it.
import { safeHref } from '@/model/embeds'
import { htmlNumber, wordMarkerOf, wordNumber } from './item-number'
import type { Style } from './styles'

export type Effect = 'raised' | 'lowered' | 'struck'

export interface Format {
  /** `normal`, `blockquote`, or `h1` to `h6`. */
  style: string
  item?: { element: Element; listItem: 'bullet' | 'number'; level: number; number?: number }
  /** The `<pre>` around the text. */
  pre?: Element
  strong?: boolean
  em?: boolean
  code?: boolean
  monospace?: boolean
  /** The first font that the source names, in lower case. */
  font?: string
  href?: string
  /** From the outermost element inwards. */
  effects?: Effect[]
  /** Which of the source's whitespace shows. The rest collapses. */
  keeps?: 'all' | 'lines'
}

/** Word's tracked deletions and comments, and what a browser does not show as text. */
const NOT_THE_TEXT = `.msoDel, del[cite^="mailto:"], .MsoCommentReference,
  [style*="mso-element:comment"], [hidden], script, style, title, xml, noscript, template, iframe,
  video, audio, canvas, svg, select, textarea, annotation`

const BLOCKS = `address, article, aside, blockquote, caption, center, dd, details, div, dl, dt,
  fieldset, figcaption, figure, footer, form, h1, h2, h3, h4, h5, h6, header, hgroup, hr, legend,
  li, main, menu, nav, ol, p, pre, section, summary, table, td, th, tr, ul`

const BLOCK_STYLES = {
  '.MsoTitle': 'h1',
  '.MsoToaHeading': 'h2',
  '.MsoTocHeading': 'h3',
  'blockquote, .MsoQuote, .MsoIntenseQuote': 'blockquote',
}

export function isLeftOut(element: Element, css: Style): boolean {
  return (
    element.matches(NOT_THE_TEXT) ||
    css('mso-list') === 'ignore' ||
    css('display') === 'none' ||
    css('visibility') === 'hidden'
  )
}

export function isBlock(element: Element, css: Style): boolean {
  const display = css('display')
  return display ? /^(block|flex|grid|flow|list|table)/.test(display) : element.matches(BLOCKS)
}

export function formatOf(element: Element, css: Style, outer: Format): Format {
  const style = blockStyle(element)
  // A heading's or a quotation's own weight and slant are its look, which the site decides.
  const weight = style ? '' : css('font-weight')
  const slant = style ? '' : css('font-style')
  const font = css('font-family')
  const href = element.localName === 'a' ? element.getAttribute('href') : null
  return {
    style: style ?? outer.style,
    item: listItem(element, css) ?? outer.item,
    pre: element.localName === 'pre' ? element : outer.pre,
    strong: /^(normal|bold|\d)/.test(weight)
      ? weight.startsWith('bold') || Number(weight) >= 600
      : outer.strong || element.matches('b, strong'),
    em: /^(normal|italic|oblique)/.test(slant)
      ? slant !== 'normal'
      : outer.em || element.matches('i, em, .MsoSubtleEmphasis, .MsoIntenseEmphasis'),
    code: outer.code || element.matches('code, kbd, samp, tt'),
    monospace: font ? /mono\b|monospace|courier|consolas|menlo|monaco/.test(font) : outer.monospace,
    font: font ? font.split(',')[0]!.replace(/["']/g, '').trim() : outer.font,
    href: href ? outsideAddress(href) : outer.href,
    effects: effectsOf(element, css, outer.effects ?? []),
    keeps: keptWhitespace(element, css, outer),
  }
}

function blockStyle(element: Element): string | undefined {
  if (/^h[1-6]$/.test(element.localName)) return element.localName
  if (element.matches('[role="heading"]')) return `h${element.getAttribute('aria-level') ?? 2}`
  // Word in a browser names the paragraph's style on each run of its text.
  const named = element.getAttribute('data-ccp-parastyle') ?? ''
  if (/^heading [1-6]$/.test(named)) return `h${named.at(-1)}`
  if (named.endsWith('Quote')) return 'blockquote'
  return Object.entries(BLOCK_STYLES).find(([selector]) => element.matches(selector))?.[1]
}

function listItem(element: Element, css: Style): Format['item'] {
  const wordLevel = Number(/level(\d+)/.exec(css('mso-list'))?.[1])
  if (element.localName === 'li') {
    const lists: Element[] = []
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      if (outer.matches('ul, ol')) lists.push(outer)
    }
    const level = wordLevel || Number(element.getAttribute('data-aria-level')) || lists.length || 1
    if (lists[0]?.localName !== 'ol') return { element, level, listItem: 'bullet' }
    const number = htmlNumber(element, lists[0] as HTMLOListElement)
    return { element, level, listItem: 'number', number }
  }
  if (!wordLevel) return undefined
  // A lone letter is a bullet in a symbol font, such as "o". A counting one has a dot or a bracket.
  const counts = /\p{N}|\p{L}./u.test(wordMarkerOf(element))
  if (!counts) return { element, level: wordLevel, listItem: 'bullet' }
  return { element, level: wordLevel, listItem: 'number', number: wordNumber(element) }
}

function effectsOf(element: Element, css: Style, outer: Effect[]): Effect[] {
  const effects = [...outer]
  const lines = css('text-decoration') + css('text-decoration-line')
  const isStruck = element.matches('s, strike, del') || lines.includes('line-through')
  if (isStruck && !outer.includes('struck')) effects.push('struck')
  const align = isBlock(element, css) ? '' : css('vertical-align')
  // Word's "Position: raised". Smaller shifts only line text up.
  const points = parseFloat(css('mso-text-raise'))
  if (align === 'super' || points >= 3 || element.matches('sup, msup > :nth-child(2)'))
    effects.push('raised')
  if (align === 'sub' || points <= -3 || element.matches('sub, msub > :nth-child(2)'))
    effects.push('lowered')
  return effects
}

function keptWhitespace(element: Element, css: Style, outer: Format): Format['keeps'] {
  const value = css('white-space-collapse') || css('white-space')
  if (/^(normal|nowrap|collapse)/.test(value)) return undefined
  if (/^(pre-line|preserve-breaks)/.test(value)) return 'lines'
  return /^(pre|break-spaces)/.test(value) || element.localName === 'pre' ? 'all' : outer.keeps
}

/** Bookmarks and files of the writer's computer lead nowhere on the site. */
function outsideAddress(href: string): string | undefined {
  const address = unwrapped(href)
  return address.startsWith('#') ? undefined : safeHref(address)
}

/** Google Docs and Outlook send links through their own servers. Outlook's name the recipient. */
function unwrapped(href: string): string {
  const key = href.startsWith('https://www.google.com/url?')
    ? 'q'
    : /^https:\/\/\w+\.safelinks\.protection\.outlook\.com\//.test(href) && 'url'
  const target = key && new URL(href).searchParams.get(key)
  return target ? unwrapped(target) : href
}
