// Elements that hold other text: figures, quotations, callouts and folded sections.
import type { Block } from '../types'
import { attribute, childrenOf, classesOf, findAll, kinds, wordsIn } from './dom'
import { PLAIN, type Format } from './format'
import { isLeftOut } from './skipped-elements'
import { captionOf } from './one-line'
import { groups } from './paragraphs'
import { isText, type Reading, type TextBlock } from './context'
import { inBold, innerText } from './text-block'

/** Returns two lists of blocks: the element's without `part`, and those of `part`. */
function readApart(
  whole: Element,
  part: Element,
  format: Format,
  reading: Reading,
): [Block[], Block[]] {
  reading.skipped.add(part)
  const rest = reading.read(whole, format, reading.textOnly)
  reading.skipped.delete(part)
  const shows = !isLeftOut(part, reading.styleOf(part), reading)
  return [rest, shows ? reading.read(part, PLAIN, true) : []]
}

export const isFigure = kinds('figure, .wp-caption')
const isCaption = kinds('figcaption, .wp-caption-text')

/** A caption that belongs to no single picture or table, such as a gallery's, becomes a paragraph. */
export function readFigure(figure: Element, format: Format, reading: Reading): Block[] | undefined {
  const part = childrenOf(figure).find(isCaption)
  if (!part) return undefined
  const [blocks, caption] = readApart(figure, part, format, reading)
  const [first, ...rest] = blocks
  if (!first || caption.length === 0 || !caption.every(isText)) return [...blocks, ...caption]
  if (blocks.every((block) => block.style === 'blockquote')) {
    return quotation(blocks, caption, figure, reading)
  }
  const takesCaption =
    (first._type === 'image' && rest.length === 0) || (first._type === 'table' && !first.caption)
  return takesCaption
    ? [{ ...first, caption: captionOf(caption, part, reading) }, ...rest]
    : [...blocks, ...caption]
}

export function readQuotation(
  quote: Element,
  format: Format,
  reading: Reading,
): Block[] | undefined {
  const part = findAll(quote, 'footer, cite').find((each) => closes(quote, each))
  if (!part) return undefined
  return quotation(...readApart(quote, part, format, reading), quote, reading)
}

/**
 * Whether this element names the quotation's source after its words, and is not a title inside a
 * sentence.
 */
function closes(quote: Element, part: Element): boolean {
  const [words, parent] = [wordsIn(part), part.parentElement!]
  const standsApart =
    parent === quote ||
    (parent.parentElement === quote &&
      (wordsIn(parent) === words || part.previousElementSibling?.localName === 'br'))
  return !!words && standsApart && wordsIn(quote).endsWith(words) && wordsIn(quote) !== words
}

const isUnmarked = (block: Block): block is TextBlock =>
  isText(block) && !block.listItem && block.children.every(({ marks }) => marks?.length === 0)
const textIn = ({ children }: TextBlock): string => children.map(({ text }) => text).join('')
const DASH = /^\s*[—–―-]+\s*/

/** A `quotation` holds plain text and one URL. Any other stays as paragraphs, and loses nothing. */
function quotation(words: Block[], source: Block[], element: Element, reading: Reading): Block[] {
  const [line, ...more] = source
  if (!line || !isText(line)) return [...words, ...source]
  const [link, ...otherLinks] = line.markDefs
  const fits =
    !reading.textOnly &&
    more.length + otherLinks.length === 0 &&
    (!link || link.href?.startsWith('http')) &&
    line.children.every(({ content }) => !content)
  if (fits && words.every(isUnmarked)) {
    const cited = attribute(element, 'cite')
    return [
      reading.keyed('quotation', {
        text: words.map(textIn).join('\n\n'),
        source: captionOf([{ ...line, markDefs: [] }], element, reading).replace(DASH, ''),
        url: link?.href ?? (/^https?:\/\//.test(cited ?? '') ? cited : undefined),
      }),
    ]
  }
  const dash = DASH.test(textIn(line)) ? [] : [reading.keyed('span', { text: '— ', marks: [] })]
  return [
    ...words,
    { ...line, style: 'blockquote', children: [...dash, ...line.children] },
    ...more,
  ]
}

export const isCallout = (element: Element): boolean =>
  element.localName === 'aside' ||
  element.hasAttribute('data-callout') ||
  attribute(element, 'role') === 'note'

function toneOf(element: Element): string {
  const names = [attribute(element, 'data-callout'), attribute(element, 'data-tone')]
  const said = [...names, ...classesOf(element)].join(' ')
  if (/\b(warning|caution|danger)\b/i.test(said)) return 'warning'
  return /\b(tip|hint)\b/i.test(said) ? 'tip' : 'note'
}

/** A callout holds only text, so any other block stands between its parts. */
export function readCallout(element: Element, reading: Reading): Block[] {
  const parts = groups(reading.read(element, PLAIN, false), (a, b) => isText(a) && isText(b))
  if (parts.length > 1) reading.note('splitCallout', element, wordsIn(element).slice(0, 60))
  const tone = toneOf(element)
  return parts.flatMap((blocks) =>
    blocks.every(isText)
      ? reading.keyed('callout', { tone, content: innerText(blocks, reading) })
      : blocks,
  )
}

export function readDetails(details: Element, reading: Reading): Block[] | undefined {
  const summary = childrenOf(details).find(({ localName }) => localName === 'summary')
  if (!summary || !wordsIn(summary)) return undefined
  const [answer, title] = readApart(details, summary, PLAIN, reading)
  if (!reading.textOnly && answer.length > 0 && answer.every(isText) && title.every(isText)) {
    const item = reading.keyed('question', {
      question: captionOf(title, summary, reading),
      answer: innerText(answer, reading),
    })
    return [reading.keyed('questions', { items: [item] })]
  }
  reading.note('unfolded', details, wordsIn(summary))
  return [...title.map((block) => (isText(block) ? inBold(block) : block)), ...answer]
}
