// Turns what Word, Google Docs or a web page put on the clipboard into an article's blocks.
// Sanity's own converter is not used, because it drops spaces and joins the lines of <div>s.
import type { PortableTextSpan, PortableTextTextBlock } from 'sanity'
import { withNumbering } from '@/model/list-numbers'
import { hasOwnLabel, wordMarkerOf } from './item-number'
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
import { spelledOut, type Change } from './spell-out'
import { readStyles } from './styles'
import { readTable, type Table } from './tables'

type Part = Paragraph | Table
type TextBlock = PortableTextTextBlock & { number?: number }
type Block = TextBlock | Table | { _type: 'code'; code: string }

const HEADINGS = ['h2', 'h3', 'h4']
const DECORATORS = ['strong', 'em', 'code'] as const

export interface Pasted {
  blocks: { _type: string }[]
  /** How many were left out. */
  pictures: number
  changes: Change[]
}

/**
 * `text` is the same clipboard as plain text. With `textOnly`, as a callout needs, headings, tables
 * and code become paragraphs.
 */
export function blocksFromHtml(html: string, text: string, textOnly = false): Pasted {
  const page = new DOMParser().parseFromString(html, 'text/html')
  const styleOf = readStyles(page)
  const changes = new Set<Change>()
  let pictures = 0
  const note = (element: Element): undefined => {
    if (element.localName === 'img') pictures++
    if (element.localName === 'math') changes.add('formula')
  }
  const parts = readParagraphs(page.body, {
    styleOf,
    replace: (element) =>
      element.localName === 'table' && !textOnly
        ? readTable(element as HTMLTableElement, { styleOf, replace: note }, changes)
        : note(element),
  }).map((part) => (Array.isArray(part) ? spelledOut(part, changes) : part))
  if (parts.some((part) => Array.isArray(part) && losesLabel(leadOf(part)))) changes.add('labels')
  const blocks = withNumbering(toBlocks(parts, text, textOnly), newKey)
  return { blocks, pictures, changes: [...changes] }
}

const isHeading = ({ style }: Run): boolean => /^h\d/.test(style)

const losesLabel = (lead: Run): boolean =>
  lead.item?.listItem === 'number' && !isHeading(lead) && hasOwnLabel(lead.item.element)

/** Word numbers headings as it does lists. The text may refer to the number, so it stays. */
function withHeadingNumber(runs: Run[]): Run[] {
  const lead = leadOf(runs)
  const marker =
    isHeading(lead) && lead.item?.listItem === 'number' && wordMarkerOf(lead.item.element)
  return marker ? [{ style: lead.style, text: `${marker} ` }, ...runs] : runs
}

function toBlocks(parts: Part[], text: string, textOnly: boolean): Block[] {
  const joined = groups(parts, continues)
    .map((group) => (Array.isArray(group[0]) ? joinLines(group as Paragraph[]) : group[0]))
    .filter((part) => !Array.isArray(part) || part.some(hasWords))
  // The article's title is the page's only first-level heading, so the others step down with it.
  const topLevel = joined.some((part) => Array.isArray(part) && leadOf(part).style === 'h1') ? 1 : 2
  const listed = new Set<Element>()
  return joined.map((part) => {
    if (!Array.isArray(part)) return part
    const code = textOf(part)
      .replace(/^\s*\n/, '')
      .trimEnd()
    // A few words of code that are pasted by themselves belong in the sentence at the caret.
    const isAlone = joined.length === 1
    const isInline = isAlone && !leadOf(part).pre && !code.includes('\n')
    if (listingOf(part) && !isInline && !textOnly) return { _type: 'code', code }
    const runs = isAlone ? withOuterSpaces(trimmed(part), text) : trimmed(part)
    // The text that follows an item's code, table or inner list gets no number or bullet of its own.
    const { item } = leadOf(runs)
    const block = textBlock(
      withHeadingNumber(runs),
      topLevel,
      item && !listed.has(item.element) ? item : undefined,
    )
    if (item) listed.add(item.element)
    return textOnly ? { ...block, style: 'normal' } : block
  })
}

/** Google Docs and code editors mark code only by its font. */
const looksLikeCode = (run: Run): boolean => !!run.monospace && run.keeps === 'all'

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

function textBlock(runs: Run[], topLevel: number, item: Run['item']): TextBlock {
  const { style } = leadOf(runs)
  const level = Number(/^h(\d+)$/.exec(style)?.[1])
  const addresses = [...new Set(runs.filter(hasWords).flatMap((run) => run.href ?? []))]
  const markDefs = addresses.map((href) => ({ _type: 'link', _key: newKey(), href }))
  const marked = runs.map((run) => {
    const has = { ...run, code: run.code || looksLikeCode(run) }
    const links = markDefs.filter(({ href }) => href === run.href).map(({ _key }) => _key)
    return { text: run.text, marks: [...DECORATORS.filter((name) => has[name]), ...links] }
  })
  const children = groups(marked, (a, b) => String(a.marks) === String(b.marks)).map(
    (same): PortableTextSpan => ({
      _type: 'span',
      _key: newKey(),
      text: same.map(({ text }) => text).join(''),
      marks: same[0].marks,
    }),
  )
  const block = { _type: 'block', _key: newKey(), children, markDefs }
  if (level) return { ...block, style: HEADINGS[level - topLevel] ?? HEADINGS.at(-1) }
  if (!item) return { ...block, style }
  const { listItem, number } = item
  return { ...block, style: 'normal', listItem, level: item.level, number }
}

const newKey = (): string => Math.random().toString(36).slice(2)
