// Finds the text of a page that cannot be read: blacked out, white on white, or too small to see.
import { BAR, BLACK, blend, readColor, Secrets, standInFor, WHITE } from '../concealed'
import type { Colors, Rgb } from '../concealed'
import { isOpaqueVml } from '../opaque-shapes'
import { attribute, childrenOf, findAll, kinds, nearest } from './dom'
import { isBlock } from './format'
import { isHidden, isNotTheText } from './skipped-elements'
import type { Reading } from './context'
import type { Style } from './styles'

export interface Concealed {
  /** What to write in place of each text node that cannot be read. */
  texts: Map<Node, string>
  /** The links whose words, or whose URL, would give that text away. */
  links: Set<Element>
  /** The elements whose text can be read only if the site's style sheets gave it other colors. */
  doubtful: Set<Element>
  /** The words before each hidden element, by which a report can place it. */
  places: Map<Element, string>
}

/** A color is missing where it is not known, and the text is then taken to be readable. */
interface Look extends Partial<Colors> {
  /** The CSS variable, such as a theme's color, that stands where a color is not known. */
  textVariable?: string
  backgroundVariable?: string
  /** Something gave it a color, or a background, even if it is not known which. */
  hasColor?: boolean
  hasBackground?: boolean
  isTiny?: boolean
  isCovered?: boolean
  isHidden?: boolean
}

const isLink = kinds('a')
const isNeverShown = kinds('style, script, svg')
/** WordPress puts a picture or a color behind these, and gives their text a color to suit. */
const hasOwnColors = kinds('.wp-block-cover, .wp-block-cover-image, .wp-block-button__link')
const UNKNOWN_COLORS: Look = {
  text: undefined,
  background: undefined,
  textVariable: undefined,
  backgroundVariable: undefined,
  hasColor: true,
  hasBackground: true,
}
const INHERITED = /^(inherit|currentcolor|unset|)$/
const PLACE_LENGTH = 60

/**
 * The clipboard holds all the colors of what was copied, so `isPaste` means automatic text on a
 * white page. An imported post lacks its site's style sheets, so only colors that it names count.
 */
export function findConcealed(
  body: Element,
  isPaste: boolean,
  { styleOf, note }: Pick<Reading, 'styleOf' | 'note'>,
): Concealed {
  const concealed: Concealed = {
    texts: new Map(),
    links: new Set(),
    doubtful: new Set(),
    places: new Map(),
  }
  const secrets = new Secrets()
  let before = ''

  function readText(node: Node, look: Look, block: Element): void {
    const text = node.textContent ?? ''
    const link = nearest(node.parentElement, isLink)
    // `isLeftOut` drops hidden text. On a web page it is seldom private, but in a pasted document
    // it often is.
    if (look.isHidden) {
      if (!isPaste || !text.trim()) return
      secrets.conceal(text, '')
      note('hidden', block, undefined, lastWords(before))
      if (link) concealed.links.add(link)
      return
    }
    const standIn = text.trim() ? standInOf(look) : undefined
    if (standIn === undefined) {
      if (text.trim()) secrets.endPassage()
      if (text.trim() && isDoubtful(look)) concealed.doubtful.add(block)
      before = (before + text).replace(/\s+/g, ' ').slice(-PLACE_LENGTH)
      return
    }
    concealed.texts.set(node, secrets.conceal(text, standIn))
    note(look.isCovered ? 'coveredText' : 'concealed', block, undefined, lastWords(before))
    if (link) concealed.links.add(link)
  }

  function visit(element: Element, outer: Look, outerBlock: Element): void {
    const css = styleOf(element)
    if (isNeverShown(element) || isNotTheText(element, css)) return
    const block = isBlock(element, css) ? element : outerBlock
    const look = lookOf(element, css, outer, styleOf)
    look.isHidden ||= isHidden(element, css)
    if (look.isHidden) concealed.places.set(element, lastWords(before))
    if (block === element) {
      secrets.endPassage()
      before += ' '
      look.isCovered ||= isPaste && hasBoxOverIt(element)
    }
    for (let child = element.firstChild; child; child = child.nextSibling) {
      if (child.nodeType === child.TEXT_NODE) readText(child, look, block)
      if (child.nodeType === child.ELEMENT_NODE) visit(child as Element, look, block)
    }
  }

  visit(body, isPaste ? { text: 'automatic', background: WHITE } : {}, body)
  for (const link of findAll(body, 'a')) {
    if (concealed.links.has(link) || !secrets.areIn(attribute(link, 'href') ?? '')) continue
    concealed.links.add(link)
    note('concealedInLink', link)
  }
  return concealed
}

const lastWords = (text: string): string =>
  (text.length < PLACE_LENGTH ? text : text.replace(/^\S*\s/, '')).trim()

function standInOf({ text, background, isTiny, isCovered, ...rest }: Look): string | undefined {
  if (isCovered) return BAR
  if (isTiny) return ''
  if (rest.textVariable && rest.textVariable === rest.backgroundVariable) return BAR
  return text && background && standInFor({ text, background, ...rest })
}

/** Whether it could not be read where the page has the usual black text on white. */
function isDoubtful(look: Look): boolean {
  const text = look.hasColor ? look.text : BLACK
  const background = look.hasBackground ? look.background : WHITE
  return !!text && !!background && standInFor({ ...look, text, background }) !== undefined
}

const variableIn = (value: string): string | undefined => /var\(\s*(--[\w-]+)/.exec(value)?.[1]

function lookOf(element: Element, css: Style, around: Look, styleOf: Reading['styleOf']): Look {
  const outer = hasOwnColors(element) ? { ...around, ...UNKNOWN_COLORS } : around
  const look: Look = { ...outer, text: textColor(css, outer) }
  if (!INHERITED.test(css('color'))) {
    look.hasColor = true
    look.textVariable = variableIn(css('color'))
  }
  const size = css('font-size')
  if (size && !/\d(em|%)$/.test(size)) look.isTiny = /^(0|(0?\.\d+|[01](\.0+)?)p[tx])$/.test(size)
  const fill = backgroundOf(css)
  if (!fill) return look
  const behind = outer.highlight ?? outer.background
  look.hasBackground = true
  look.backgroundVariable = variableIn(css('background-color') || css('background'))
  const color = fill === 'unknown' ? undefined : fill.alpha ? behind && blend(fill, behind) : fill
  if (css('mso-highlight')) return { ...look, highlight: color }
  const isDesign = element.localName === 'body' || isShadedFirstRow(element, styleOf)
  return { ...look, background: color, highlight: undefined, isDesign }
}

function textColor(css: Style, outer: Look): Look['text'] {
  // Word marks automatic text color with this property, beside the color that it chose.
  const value = css('mso-color-alt') || css('color')
  if (/^(windowtext|auto|initial)$/.test(value)) return 'automatic'
  return INHERITED.test(value) ? outer.text : readColor(value)
}

/** Undefined where what is behind the element shows through. Only a translucent color has `alpha`. */
function backgroundOf(css: Style): Rgb | 'unknown' | undefined {
  const value = `${css('background-color')} ${css('background')} ${css('background-image')}`
  if (/(url|gradient|var)\(/.test(value)) return 'unknown'
  const color = value
    .replace('windowtext', 'black')
    .match(/#\w+|\b[a-z]+(\([^)]*\))?/g)
    ?.map(readColor)
    .find((each) => each && each.alpha !== 0)
  return color?.alpha === 1 ? { ...color, alpha: undefined } : color
}

/** Also for a paragraph in such a row, on which Word repeats the cell's shading. */
function isShadedFirstRow(element: Element, styleOf: Reading['styleOf']): boolean {
  const row = isBlock(element, styleOf(element)) && nearest(element, kinds('tr, thead'))
  const table = row && nearest(row, kinds('table'))
  if (!table) return false
  const first = table.querySelector('tr')
  const isShaded = (each: Element): unknown => backgroundOf(styleOf(each))
  if (!first || !row.contains(first) || findAll(table, 'tr').length < 2) return false
  return !!isShaded(row) || childrenOf(first).every(isShaded)
}

/** Word puts a shape in a comment, in the paragraph that it was drawn on. */
function hasBoxOverIt(paragraph: Element): boolean {
  const isBox = (shape: string): boolean => {
    const isBehind = /z-index:\s*-/.test(shape)
    const isBeside = /<w:wrap type="(?!none)/.test(shape)
    const hides = !isBehind || /fillcolor="(black|windowText|#0{3,6})\b/.test(shape)
    return /^<v:[^>]*position:\s*absolute/.test(shape) && !isBeside && hides && isOpaqueVml(shape)
  }
  const holdsBox = (node: Node): boolean =>
    node.nodeType === node.COMMENT_NODE
      ? (node.textContent ?? '')
          .split(/(?=<v:(?:shape|rect|roundrect|oval|line|polyline|curve|arc|image|group)\b)/)
          .some(isBox)
      : Array.from(node.childNodes).some(holdsBox)
  return /^(p|h\d|li)$/.test(paragraph.localName) && holdsBox(paragraph)
}
