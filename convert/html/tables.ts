// Reads an HTML table as the rows of plain text that an article's table holds.
import { toRows, type TableRow } from '@/studio/writing/inputs/grid'
import { isLeftOut } from './format'
import {
  groups,
  hasWords,
  leadOf,
  readParagraphs,
  textOf,
  type Reader,
  type Run,
} from './paragraphs'
import { spelledOut, type Change } from './spell-out'

export interface Table {
  _type: 'table'
  rows: TableRow[]
  caption?: string
}

/** Gives nothing for a table with one row or column, which is there for layout, or with inner tables. */
export function readTable(
  table: HTMLTableElement,
  reader: Reader<never>,
  changes: Set<Change>,
): Table | undefined {
  const shows = (element: Element): boolean => !isLeftOut(element, reader.styleOf(element))
  const rows = [...table.rows].filter(shows).map((row) => [...row.cells].filter(shows))
  const holdsData = rows.length > 1 && rows.some((cells) => cells.length > 1)
  if (!holdsData) return undefined
  if (table.querySelector('table')) return void changes.add('nestedTable')

  // A merged cell becomes its text and empty cells, so that the other cells stay in their columns.
  const grid = rows.map((): string[] => [])
  for (const [top, cells] of rows.entries()) {
    let left = 0
    for (const cell of cells) {
      if (cell.rowSpan !== 1 || cell.colSpan > 1) changes.add('mergedCells')
      while (grid[top]![left] !== undefined) left++
      for (const covered of grid.slice(top, top + (cell.rowSpan || 1))) {
        for (let column = left; column < left + cell.colSpan; column++) covered[column] = ''
      }
      grid[top]![left] = oneLine(cell, reader, changes)
    }
  }
  const caption = table.caption && oneLine(table.caption, reader, changes)
  return { _type: 'table', rows: toRows(grid), ...(caption && { caption }) }
}

function oneLine(cell: Element, reader: Reader<never>, changes: Set<Change>): string {
  const paragraphs = readParagraphs(cell, reader).filter((runs) => runs.some(hasWords))
  const items = groups(paragraphs, (a, b) => leadOf(a).item?.element === leadOf(b).item?.element)
  /** The last number at each level of the list. */
  let numbers: number[] = []
  const texts = items.map((lines) => {
    const text = lines.map((runs) => withAddresses(spelledOut(runs, changes), changes)).join(' ')
    const { item } = leadOf(lines[0])
    numbers = numbers.slice(0, item?.level ?? 0)
    if (!item) return text
    changes.add('cellList')
    if (item.listItem === 'bullet') return `• ${text}`
    numbers[item.level - 1] = item.number ?? (numbers[item.level - 1] ?? 0) + 1
    return `${numbers.at(-1)}. ${text}`
  })
  return texts.join(' ').replace(/\s+/g, ' ').trim()
}

function withAddresses(runs: Run[], changes: Set<Change>): string {
  const bare = (address: string): string => address.replace(/^(https?:\/\/|mailto:|tel:)|\/$/g, '')
  const texts = groups(runs, (a, b) => a.href === b.href).map((link) => {
    const [text, { href }] = [textOf(link), link[0]]
    const words = text.trimEnd()
    if (!href || !words) return text
    changes.add('cellLink')
    const isShown = bare(words.trim()) === bare(href)
    return isShown ? text : `${words} (${href})${text.slice(words.length)}`
  })
  return texts.join('')
}
