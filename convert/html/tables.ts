// Reads an HTML table as the rows of text, links and marks that an article's table holds.
import type { Block } from '../types'
import { childrenOf, findAll, integer, kinds, nearest, wordsIn } from './dom'
import { formatOf, PLAIN, type Format } from './format'
import { isLeftOut } from './skipped-elements'
import { captionOf, oneLine, type Line } from './one-line'
import { isText, type Reading, type TextBlock } from './context'

/** A cell may claim any width, and every row would grow to it. */
const WIDEST_CELL = 50
type Cell = Line & { marks: { mark: string; text?: string; start?: number }[] }

const EMPTY: Cell = { text: '', links: [], marks: [] }
const isCell = kinds('td, th')
const isTable = kinds('table')

/**
 * Gives the table, and after it what its cells cannot hold. Gives nothing for a table that is there
 * for layout, with one row or column and no headings, or for one with inner tables.
 */
export function readTable(table: Element, outer: Format, reading: Reading): Block[] | undefined {
  const shows = (element: Element): boolean =>
    !isLeftOut(element, reading.styleOf(element), reading)
  const takesRoom = (cell: Element): boolean =>
    shows(cell) || reading.styleOf(cell)('visibility') === 'hidden'
  const rows = findAll(table, 'tr')
    .filter((row) => nearest(row, isTable) === table)
    // A footer may come before the body in the source.
    .sort((a, b) => Number(isInFooter(a)) - Number(isInFooter(b)))
    .filter((row) => shows(row.parentElement!) && shows(row))
    .map((row) => childrenOf(row).filter(isCell).filter(takesRoom))
  const hasHeadings = rows[0]?.some((cell) => cell.localName === 'th')
  const nameOf = (cells: Element[]): string => cells.map(wordsIn).join(' | ').slice(0, 60)
  if (!hasHeadings && (rows.length < 2 || rows.every((cells) => cells.length < 2))) {
    const filled = rows.flat().filter(wordsIn)
    if (filled.length > 1) reading.note('layoutTable', table, nameOf(filled))
    return undefined
  }
  const name = nameOf(rows[0]!)
  if (table.querySelector('table')) return void reading.note('nestedTable', table, name)

  const pictures: Block[] = []
  const notes: TextBlock[][] = []
  const linesOf = (cell: Element): TextBlock[] => {
    // A cell inherits its row's formatting, but is not an item of a list that contains the table.
    const format = [cell.parentElement!, cell].reduce(
      (around, element) => formatOf(element, reading.styleOf(element), around),
      { ...PLAIN, struck: outer.struck, font: outer.font } as Format,
    )
    const blocks = shows(cell) ? reading.read(cell, format, true) : []
    pictures.push(...blocks.filter((block) => !isText(block)))
    return blocks.filter(isText)
  }
  const footnote = (content: TextBlock[]): string => ` ${noteMark(notes.push(content) - 1)}`
  const changes = new Set<'mergedCells' | 'cellList' | 'cellMarks' | 'cellNote' | 'movedPicture'>()

  // A merged cell becomes its text and empty cells, so that the other cells stay in their columns.
  const grid = rows.map((): Cell[] => [])
  for (const [top, cells] of rows.entries()) {
    let left = 0
    for (const cell of cells) {
      const width = Math.min(WIDEST_CELL, Math.max(1, integer(cell, 'colspan') ?? 1))
      const height = Math.max(1, integer(cell, 'rowspan') ?? 1)
      if (width > 1 || height > 1) changes.add('mergedCells')
      while (grid[top]![left]) left++
      for (const covered of grid.slice(top, top + height)) {
        for (let column = left; column < left + width; column++) covered[column] = EMPTY
      }
      const lines = linesOf(cell)
      if (lines.some(({ listItem }) => listItem)) changes.add('cellList')
      if (hasItalics(lines)) changes.add('cellMarks')
      const line = oneLine(lines, { element: cell, footnote }, reading)
      // The first row is shown in bold anyway.
      const kept = top === 0 ? ['code'] : ['strong', 'code']
      grid[top]![left] = { ...line, marks: kept.flatMap((mark) => marked(lines, line.text, mark)) }
    }
  }
  const title = childrenOf(table).find(({ localName }) => localName === 'caption')
  const caption = title && captionOf(linesOf(title), title, reading)
  if (notes.length > 0) changes.add('cellNote')
  if (pictures.length > 0) changes.add('movedPicture')
  for (const kind of changes) reading.note(kind, table, name)

  const width = grid.reduce((most, cells) => Math.max(most, cells.length), 0)
  const stored = grid.map((cells) => storedRow(cells, width, reading))
  return [
    reading.keyed('table', { rows: stored, caption: caption || undefined }),
    ...notes.flatMap((content, at) => underTable(content, at, reading)),
    ...pictures,
  ]
}

const hasItalics = (lines: TextBlock[]): boolean =>
  lines.some(({ children }) => children.some(({ marks }) => marks?.includes('em')))

/** Finds the words that have a mark in the cell's line of text. */
function marked(lines: TextBlock[], line: string, mark: string): Cell['marks'] {
  let from = 0
  return lines
    .flatMap(({ children }) => children)
    .flatMap(({ text: spanText = '', marks }) => {
      const text = spanText.replaceAll('\n', ' ').trim()
      const start = text ? line.indexOf(text, from) : -1
      if (start < 0) return []
      from = start + text.length
      return !marks?.includes(mark) ? [] : text === line ? { mark } : { mark, text, start }
    })
}

const isInFooter = (row: Element): boolean => row.parentElement?.localName === 'tfoot'

/** Letters, so that they are not taken for the text's own footnotes. */
const noteMark = (at: number): string =>
  `[${String.fromCharCode(97 + (at % 26)).repeat(Math.floor(at / 26) + 1)}]`

function underTable([first, ...rest]: TextBlock[], at: number, reading: Reading): Block[] {
  const mark = reading.keyed('span', { text: `${noteMark(at)} `, marks: [] })
  return first ? [{ ...first, children: [mark, ...first.children] }, ...rest] : []
}

function storedRow(lines: Cell[], width: number, reading: Reading): Block {
  const cells = Array.from({ length: width }, (_, column) => lines[column] ?? EMPTY)
  const links = cells.flatMap(({ links }, column) =>
    links.map(({ text, mark: { href, article, section } }) =>
      reading.keyed('cellLink', { column, text, href, target: article, section }),
    ),
  )
  const marks = cells.flatMap(({ marks }, column) =>
    marks.map((mark) => reading.keyed('cellMark', { column, ...mark })),
  )
  return reading.keyed('tableRow', {
    cells: cells.map(({ text }) => text),
    links: links.length > 0 ? links : undefined,
    marks: marks.length > 0 ? marks : undefined,
  })
}
