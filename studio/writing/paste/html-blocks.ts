// Turns what Word, Google Docs or a web page put on the clipboard into an article's blocks.
import { htmlToPortableText, type DeserializerRule } from '@portabletext/html'
import type { PortableTextSpan, PortableTextTextBlock } from 'sanity'
import { safeHref } from '@/model/embeds'
import { toRows } from '../inputs/grid'

/** Word's tracked deletions, comments, hidden text and typed-out bullets. */
const NOT_THE_TEXT = `del, .msoDel, .MsoCommentReference, [style*="mso-element:comment"],
  [style*="display:none"], [style*="display: none"], [style*="mso-list"][style*="Ignore"]`

const HEADINGS = ['h2', 'h3', 'h4']
const DECORATORS = ['strong', 'em', 'code']

/** `text` is the same clipboard as plain text. */
export function blocksFromHtml(
  html: string,
  text: string,
): { blocks: { _type: string }[]; pictures: number } {
  const page = new DOMParser().parseFromString(html, 'text/html')
  tidy(page)
  const pictures = page.querySelectorAll('img').length
  const blocks = htmlToPortableText(html, {
    parseHtml: () => page,
    rules: [tableRule],
    whitespaceMode: 'remove',
  })
  // The article's title is the page's only first-level heading, so the others step down with it.
  const topLevel = blocks.some((block) => 'style' in block && block.style === 'h1') ? 1 : 2
  const fit = (block: PortableTextTextBlock): PortableTextTextBlock =>
    fitToSchema(blocks.length === 1 ? withOuterSpaces(block, text) : block, topLevel)
  return {
    pictures,
    blocks: blocks.map((block) =>
      block._type === 'block' ? fit(block as PortableTextTextBlock) : block,
    ),
  }
}

/** Restores a space that was copied before or after the words, which the HTML loses. */
function withOuterSpaces(block: PortableTextTextBlock, text: string): PortableTextTextBlock {
  const space = (_key: string, isCopied: boolean, edge: unknown): PortableTextSpan[] =>
    isCopied && edge !== ' '
      ? [{ _type: 'span', _key: block._key + _key, text: ' ', marks: [] }]
      : []
  const kept = block.children.map((child) => child.text ?? '').join('')
  const before = space('before', text.startsWith(' '), kept.at(0))
  const after = space('after', text.endsWith(' '), kept.at(-1))
  return { ...block, children: [...before, ...block.children, ...after] }
}

function tidy(page: Document): void {
  for (const element of page.querySelectorAll(NOT_THE_TEXT)) element.remove()
  for (const element of page.querySelectorAll('.MsoSubtitle')) element.className = ''
  for (const element of page.querySelectorAll('p.MsoQuote, p.MsoIntenseQuote')) {
    const quote = page.createElement('blockquote')
    quote.append(...element.childNodes)
    element.replaceWith(quote)
  }
  for (const link of page.querySelectorAll('a[href]')) {
    const href = outsideAddress(link.getAttribute('href') ?? '')
    if (href) link.setAttribute('href', href)
    else link.removeAttribute('href')
  }
}

/** Bookmarks and files of the writer's computer lead nowhere on the site. */
function outsideAddress(href: string): string | undefined {
  const isWrappedByGoogle = href.startsWith('https://www.google.com/url?')
  const address = isWrappedByGoogle ? (new URL(href).searchParams.get('q') ?? href) : href
  return address.startsWith('#') ? undefined : safeHref(address)
}

function fitToSchema(block: PortableTextTextBlock, topLevel: number): PortableTextTextBlock {
  const known = [...DECORATORS, ...(block.markDefs ?? []).map(({ _key }) => _key)]
  const children = block.children
    .filter((child): child is PortableTextSpan => child._type === 'span')
    .map((span) => ({ ...span, marks: span.marks?.filter((mark) => known.includes(mark)) }))
  const level = Number(/^h(\d)$/.exec(block.style ?? '')?.[1])
  if (!level) return { ...block, children }
  // Word numbers headings as it does lists.
  const { listItem, level: indent, ...heading } = block
  return { ...heading, children, style: HEADINGS[level - topLevel] ?? HEADINGS.at(-1) }
}

const tableRule: DeserializerRule = {
  deserialize(node, _, createBlock) {
    if (!(node instanceof HTMLTableElement)) return undefined
    const grid = gridOf(node)
    // A table with one row, one column or nested tables is there for layout, so it becomes text.
    const holdsData = grid.length > 1 && grid.some((row) => row.length > 1)
    if (!holdsData || node.querySelector('table')) return undefined
    return createBlock({ _type: 'table', rows: toRows(grid) })
  },
}

/** A merged cell becomes its text and empty cells, so that the other cells stay in their columns. */
function gridOf(table: HTMLTableElement): string[][] {
  const grid = Array.from(table.rows, (): string[] => [])
  for (const [top, row] of [...table.rows].entries()) {
    let left = 0
    for (const cell of row.cells) {
      while (grid[top]![left] !== undefined) left++
      for (const covered of grid.slice(top, top + (cell.rowSpan || 1))) {
        for (let column = left; column < left + cell.colSpan; column++) covered[column] = ''
      }
      for (const line of cell.querySelectorAll('p, div, li, br')) line.after(' ')
      grid[top]![left] = cell.textContent.replace(/\s+/g, ' ').trim()
    }
  }
  return grid
}
