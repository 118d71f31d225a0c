// The one converter from HTML to rich text. Every importer and the Studio's paste go through it.
// Sanity's own is not used, because it drops spaces and joins the lines of <div>s.
//
// | HTML                                                            | Becomes                      |
// | --------------------------------------------------------------- | ---------------------------- |
// | p, h1 to h6, ul, ol (start, value), blockquote, br              | Text. With an h1, headings step down a level. |
// | b, strong, i, em, code, kbd, s, del, sup, sub, a                | Marks                        |
// | id on a heading, or <a id> before it                            | `#links` to it follow it     |
// | img (alt; title or figcaption), figure, a figure of figures     | Pictures, through `picture`  |
// | table, with caption or figcaption                               | table                        |
// | pre, with class="language-x" on it or its code, or data-language | code                        |
// | aside, or any element with data-callout="note|tip|warning"      | callout                      |
// | details with summary                                            | questions; neighbours join   |
// | blockquote with a closing cite or footer, or in a captioned figure | quotation                 |
// | iframe (src, title), or a tweet's blockquote                    | video or socialPost, else a link and a change |
// | <div data-embed="ADDRESS" title data-author>text of a post</div> | The same, from a bare URL |
// | <a data-button href>, a.wp-block-button__link                   | button                       |
// | A link alone in its paragraph; audio, video, object             | file, if `file` takes it     |
// | hr                                                              | divider                      |
// | dl                                                              | Bold terms, and paragraphs   |
// | input type="checkbox"                                           | ☐ or ☑                       |
// | <sup><a href="#x"> with <li id="x">, as Markdown, Word and WordPress write them | footnote     |
// | <span data-footnote>the note</span>                             | footnote                     |
// | script, form, svg, canvas, hidden text                          | Left out, with a change      |
// | Text that cannot be told from its background                    | A bar or nothing, with a change |
// | style, comments                                                 | Left out                     |
import { withNumbering } from '@/model/rich-text/list-numbers'
import type { Change } from './changes'
import { readBlocks } from './html/blocks'
import { findConcealed } from './html/concealed'
import { checkDepth } from './html/dom'
import { findFootnotes } from './html/footnotes'
import { formatOf, PLAIN } from './html/format'
import { linkFinder } from './html/links'
import { groups } from './html/paragraphs'
import { isText, type Reading } from './html/context'
import { findAnchors, followSections, sectionsOf } from './html/sections'
import { readStyles } from './html/styles'
import { innerText } from './html/text-block'
import type { Block, Fields, SourceHooks } from './types'

export interface Converted {
  blocks: Block[]
  changes: Change[]
  /** For each id in the HTML, the id that its section has on the site. */
  sections: Map<string, string>
}

export interface Paste {
  /** The same clipboard as plain text. */
  text: string
  /** As a callout needs: headings, tables and code become paragraphs. */
  textOnly: boolean
}

const HEADINGS = ['h2', 'h3', 'h4']

/** Leaves `page` as it is, so it can be read again. Throws if it is nested too deeply to be read. */
export function richTextFromHtml(
  page: Document,
  source: SourceHooks = {},
  paste?: Paste,
): Converted {
  const { body } = page
  checkDepth(body)
  const changes: Change[] = []
  const noted = new Map<Element, Set<string>>()
  const note: Reading['note'] = (kind, element, detail, near) => {
    // Not reported for a paste, since the writer sees at once that the cells are plain.
    if (paste && kind === 'cellMarks') return
    const kinds = noted.get(element) ?? new Set()
    if (!kinds.has(kind)) changes.push({ kind, element, detail, near })
    noted.set(element, kinds.add(kind))
  }
  let count = 0
  const newKey = source.newKey ?? ((): string => `k${count++}`)
  const anchors = findAnchors(body)
  const skipped = new Set<Element>()
  const styleOf = readStyles(page)
  const concealed = findConcealed(body, !!paste, { styleOf, note })
  const targetOf = linkFinder(source, anchors, note)
  const reading: Reading = {
    source,
    styleOf,
    isPaste: !!paste,
    concealed,
    footnotes: findFootnotes(body, skipped),
    skipped,
    headings: new Map(),
    textOnly: paste?.textOnly ?? false,
    read: (root, format, textOnly) => readBlocks(root, format, { ...reading, textOnly }),
    targetOf: (address, link) => (concealed.links.has(link) ? undefined : targetOf(address, link)),
    newKey,
    keyed: (_type, fields) => ({ _type, _key: newKey(), ...defined(fields) }),
    note,
  }

  const start = formatOf(body, reading.styleOf(body), PLAIN)
  const read = readBlocks(body, start, reading, paste?.text)
  const blocks = reading.textOnly
    ? innerText(read.filter(isText), reading)
    : withNumbering(withHeadingLevels(joined(read)), newKey)
  const sections = sectionsOf(blocks, anchors, reading.headings)
  followSections(blocks, sections)
  return { blocks, changes, sections }
}

const defined = <T extends Fields>(fields: T): T =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T

/** Neighbouring questions make one list. A divider needs something on both sides to divide. */
function joined(blocks: Block[]): Block[] {
  return groups(blocks, (a, b) => a._type === b._type && /^(questions|divider)$/.test(a._type))
    .map((same) =>
      same[0].items ? { ...same[0], items: same.flatMap(({ items }) => items) } : same[0],
    )
    .filter(({ _type }, at, all) => _type !== 'divider' || (at > 0 && at < all.length - 1))
}

/** The article's title is the page's only first-level heading, so the others step down with it. */
function withHeadingLevels(blocks: Block[]): Block[] {
  const top = blocks.some(({ style }) => style === 'h1') ? 1 : 2
  return blocks.map((block) => {
    const level = isText(block) && /^h(.*)/.exec(block.style)?.[1]
    return level ? { ...block, style: HEADINGS[Number(level) - top] ?? HEADINGS.at(-1) } : block
  })
}
