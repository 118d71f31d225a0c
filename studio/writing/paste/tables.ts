// Reads an HTML table as the rows of plain text that an article's table holds.
import { toRows, type TableRow } from '../inputs/grid'
import { isLeftOut } from './format'
import { readParagraphs, textOf, type Reader } from './paragraphs'

export interface Table {
  _type: 'table'
  rows: TableRow[]
  caption?: string
}

/** A table with one row, one column or nested tables is there for layout, and gives nothing. */
export function readTable(table: HTMLTableElement, reader: Reader<never>): Table | undefined {
  const shows = (element: Element): boolean => !isLeftOut(element, reader.styleOf(element))
  const rows = [...table.rows].filter(shows).map((row) => [...row.cells].filter(shows))
  const holdsData = rows.length > 1 && rows.some((cells) => cells.length > 1)
  if (!holdsData || table.querySelector('table')) return undefined

  // A merged cell becomes its text and empty cells, so that the other cells stay in their columns.
  const grid = rows.map((): string[] => [])
  for (const [top, cells] of rows.entries()) {
    let left = 0
    for (const cell of cells) {
      while (grid[top]![left] !== undefined) left++
      for (const covered of grid.slice(top, top + (cell.rowSpan || 1))) {
        for (let column = left; column < left + cell.colSpan; column++) covered[column] = ''
      }
      grid[top]![left] = oneLine(cell, reader)
    }
  }
  const caption = table.caption && oneLine(table.caption, reader)
  return { _type: 'table', rows: toRows(grid), ...(caption && { caption }) }
}

function oneLine(cell: Element, reader: Reader<never>): string {
  return readParagraphs(cell, reader).map(textOf).join(' ').replace(/\s+/g, ' ').trim()
}
