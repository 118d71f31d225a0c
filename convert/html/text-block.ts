// One paragraph, heading or list item, with its marks, links and footnotes.
import { withNumbering } from '@/model/rich-text/list-numbers'
import { spelledOut, STRUCK } from '@/model/rich-text/plain-text'
import type { Block } from '../types'
import { attribute } from './dom'
import { PLAIN } from './format'
import { groups, hasWords, leadOf, type Run } from './paragraphs'
import {
  isText,
  referenceTo,
  type LinkMark,
  type Reading,
  type Span,
  type TextBlock,
} from './context'

/** Google Docs and code editors mark code only by its font. */
export const looksLikeCode = (run: Run): boolean => !!run.monospace && run.keeps === 'all'

/** The block, and after it the pictures of its footnotes. */
export function textBlock(runs: Run[], item: Run['item'], reading: Reading): Block[] {
  const { style, heading } = leadOf(runs)
  const links = linksIn(runs, reading)
  const pictures: Block[] = []
  const marked = runs.map((run) => ({ run, marks: marksOf(run, run.link && links.get(run.link)) }))
  const children = groups(
    marked,
    (a, b) => !a.run.footnote && !b.run.footnote && String(a.marks) === String(b.marks),
  ).map((same): Span => {
    const [{ run, marks }] = same
    if (run.footnote) return footnote(run.footnote, pictures, reading)
    // Rich text has one level of superscript, so a nested exponent is written with characters.
    const texts = same.map(({ run }) => spelledOut(run.text, run.scripts?.[1]))
    return reading.keyed('span', { text: texts.join(''), marks })
  })
  const isHeading = style.startsWith('h')
  const place =
    item && !isHeading
      ? { style: 'normal', listItem: item.listItem, level: item.level, number: item.number }
      : { style }
  const markDefs = [...new Set(links.values())]
  const block = reading.keyed('block', { ...place, children: padded(children, reading), markDefs })
  if (isHeading && heading) reading.headings.set(block._key, heading)
  return [block, ...pictures]
}

function linksIn(runs: Run[], reading: Reading): Map<Element, LinkMark> {
  const links = new Map<Element, LinkMark>()
  // Google Docs splits a link wherever its look changes.
  const byTarget = new Map<string, LinkMark>()
  for (const { link, footnote } of runs.filter(hasWords)) {
    const target = link && !footnote && reading.targetOf(addressOf(link), link)
    if (!target) continue
    const key = JSON.stringify(target)
    const mark =
      byTarget.get(key) ??
      ('href' in target
        ? reading.keyed('link', { href: target.href })
        : reading.keyed('articleLink', {
            article: referenceTo(target.id),
            section: target.section,
          }))
    byTarget.set(key, mark)
    links.set(link, mark)
  }
  return links
}

/** A frame or a player that cannot be shown becomes a link to its `src`. */
export const addressOf = (element: Element): string =>
  ['href', 'data-embed', 'data-src', 'src', 'data']
    .map((name) => attribute(element, name))
    .find(Boolean) ??
  attribute(element.querySelector('source, embed'), 'src') ??
  ''

function marksOf(run: Run, link: LinkMark | undefined): string[] {
  const marks = [
    run.strong && 'strong',
    run.em && 'em',
    (run.code || looksLikeCode(run)) && 'code',
    run.struck && STRUCK,
    run.scripts?.[0],
    link?._key,
  ]
  return marks.filter((mark) => typeof mark === 'string')
}

function footnote(note: Element, pictures: Block[], reading: Reading): Span {
  const blocks = reading.read(note, PLAIN, true)
  const others = blocks.filter((block) => !isText(block))
  if (others.length > 0) reading.note('movedPicture', note)
  pictures.push(...others)
  return reading.keyed('footnote', { content: innerText(blocks.filter(isText), reading) })
}

/** The editor wants text on both sides of a footnote, and would add it as an edit of its own. */
function padded(children: Span[], reading: Reading): Span[] {
  const gap = (): Span => reading.keyed('span', { text: '', marks: [] })
  return children.flatMap((child, at) =>
    child.content
      ? [...(at === 0 ? [gap()] : []), child, ...(children[at + 1]?.marks ? [] : [gap()])]
      : [child],
  )
}

/** For a callout, a footnote or an answer, which have no headings and count their own lists. */
export function innerText(blocks: TextBlock[], reading: Reading): Block[] {
  const paragraphs = blocks.map((block) => ({
    ...(block.style.startsWith('h') ? inBold(block) : block),
    style: 'normal',
  }))
  return withNumbering(paragraphs, reading.newKey)
}

export function inBold(block: TextBlock): TextBlock {
  const children = block.children.map((span) =>
    span.marks ? { ...span, marks: [...new Set(['strong', ...span.marks])] } : span,
  )
  return { ...block, children }
}
