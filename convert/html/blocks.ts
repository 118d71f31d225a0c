// Turns the paragraphs of an element into blocks: code, files, list items and plain text.
import { levelOf } from '@/model/rich-text/list-numbers'
import type { Block } from '../types'
import { attribute, nearest } from './dom'
import { replacementFor } from './elements'
import type { Format } from './format'
import { hasOwnLabel, wordMarkerOf } from './item-number'
import { readFile } from './media'
import {
  groups,
  hasWords,
  leadOf,
  readParagraphs,
  textOf,
  trimmed,
  type Paragraph,
  type Run,
} from './paragraphs'
import type { Reading } from './context'
import { addressOf, looksLikeCode, textBlock } from './text-block'

type Part = Paragraph | Block

/** `clipboardText` is given for a paste, whose few words may go into the middle of a sentence. */
export function readBlocks(
  root: Element,
  start: Format,
  reading: Reading,
  clipboardText?: string,
): Block[] {
  const read = readParagraphs<Block>(
    root,
    {
      styleOf: reading.styleOf,
      textOf: (node) => reading.concealed.texts.get(node) ?? node.textContent ?? '',
      keepsSpacesInCode: !reading.isPaste,
      replace: (element, format, css) => replacementFor(element, format, css, reading),
    },
    start,
  )
  const parts = groups(read, continues)
    .map((group) => (Array.isArray(group[0]) ? joinLines(group as Paragraph[]) : group[0]))
    .filter((part) => !Array.isArray(part) || part.some(hasWords))
  const isAlone = clipboardText !== undefined && parts.length === 1
  const listed = new Set<Element>()
  let isTooDeep = false
  return parts.flatMap((part) => {
    if (!Array.isArray(part)) return part
    const block = !reading.textOnly && (code(part, isAlone, reading) ?? file(part, reading))
    if (block) return block
    const runs = isAlone ? withOuterSpaces(trimmed(part), clipboardText) : trimmed(part)
    // The text that follows an item's code, table or inner list gets no number or bullet of its own.
    const lead = leadOf(runs)
    const item = lead.item && !listed.has(lead.item.element) ? lead.item : undefined
    if (item) listed.add(item.element)
    if (item?.listItem === 'number' && !lead.heading && hasOwnLabel(item.element)) {
      reading.note('labels', item.element.parentElement!, textOf(runs).slice(0, 60))
    }
    if (item && item.level > levelOf(item) && !isTooDeep) {
      reading.note('deepList', item.element, textOf(runs).slice(0, 60))
    }
    if (item) isTooDeep = item.level > levelOf(item)
    return textBlock(withHeadingNumber(runs), item, reading)
  })
}

function code(runs: Run[], isAlone: boolean, reading: Reading): Block | undefined {
  if (!listingOf(runs) || runs.some((run) => run.footnote || run.struck)) return undefined
  const { pre } = leadOf(runs)
  const code = textOf(runs)
    .replace(/^\s*\n/, '')
    .trimEnd()
  // A few words of code that are pasted by themselves belong in the sentence at the caret.
  if (isAlone && !pre && !code.includes('\n')) return undefined
  for (const { link } of runs) {
    const address = link ? addressOf(link) : '#'
    // Highlighters link each line's number to itself.
    if (link && !address.startsWith('#')) reading.note('captionLink', link, address)
  }
  return reading.keyed('code', { code, language: pre && languageOf(pre) })
}

/** Highlighters name it on the `<pre>`, on its `<code>`, or on a box around it. */
function languageOf(pre: Element): string | undefined {
  const named = (element: Element): string | undefined =>
    attribute(element, 'data-language') ??
    attribute(element, 'data-lang') ??
    /(?:^|\s)(?:lang(?:uage)?[-:]|brush:\s*)([^\s;]+)/.exec(attribute(element, 'class') ?? '')?.[1]
  const holder = nearest(pre.querySelector('code') ?? pre, named)
  return holder && holder.localName !== 'body' ? named(holder) : undefined
}

/** A link that is a paragraph by itself. WordPress follows it with a "Download" to the same file. */
function file(runs: Run[], reading: Reading): Block | undefined {
  const { link, style, item } = leadOf(runs)
  if (!link || style !== 'normal' || item || reading.concealed.links.has(link)) return undefined
  const address = addressOf(link)
  const isAlone = runs
    .filter(hasWords)
    .every((run) => run.link && !run.footnote && !run.struck && addressOf(run.link) === address)
  if (!isAlone || address.startsWith('#')) return undefined
  return readFile(address, textOf(runs.filter((run) => run.link === link)).trim(), link, reading)
}

/** Word numbers headings as it does lists. The text may refer to the number, so it stays. */
function withHeadingNumber(runs: Run[]): Run[] {
  const { style, heading, item } = leadOf(runs)
  const marker = heading && item?.listItem === 'number' && wordMarkerOf(item.element)
  return marker ? [{ style, heading, text: `${marker} ` }, ...runs] : runs
}

/** The same value for all the lines of one piece of code, and nothing for other text. */
function listingOf(runs: Run[]): Element | boolean {
  const lead = leadOf(runs)
  if (lead.pre) return lead.pre
  const isPlain = lead.style === 'normal' && !lead.item
  return isPlain && [lead, ...runs.filter(hasWords)].every(looksLikeCode)
}

/** The lines of a piece of code make one block, and so do the paragraphs of a list's item. */
function continues(before: Part, part: Part): boolean {
  if (!Array.isArray(before) || !Array.isArray(part)) return false
  const [first, second] = [before, part].map(
    (runs) => listingOf(runs) || (leadOf(runs).style === 'normal' && leadOf(runs).item?.element),
  )
  return !!first && first === second
}

function joinLines(lines: Paragraph[]): Run[] {
  return lines.flatMap((runs) => {
    const last = runs.at(-1)!
    return last.text === '\n' ? runs : [...runs, { ...last, text: '\n' }]
  })
}

/** Restores a space that was copied before or after the words, which the HTML loses. */
function withOuterSpaces(runs: Run[], text: string): Run[] {
  const space = (edge: RegExp): Run[] => (edge.test(text) ? [{ style: 'normal', text: ' ' }] : [])
  return [...space(/^[ \t\u00a0]/), ...runs, ...space(/[ \t\u00a0]$/)]
}
