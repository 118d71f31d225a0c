// A table's cells as rows of text, and the links in them.
import { newKey } from '../new-key'

export type Grid = string[][]

export interface TableRow {
  _key: string
  _type?: 'tableRow'
  cells?: string[]
  links?: CellLink[]
}

export interface CellLink {
  _key: string
  _type: 'cellLink'
  column: number
  text?: string
  href?: string
  target?: object
}

export type PlacedLink = CellLink & { row: number }

/** Adds empty cells to make a rectangle of at least the given size. */
export function padded(grid: Grid, height = 0, width = 0): Grid {
  const columns = Math.max(width, ...grid.map((row) => row.length))
  return Array.from({ length: Math.max(height, grid.length) }, (_, row) =>
    Array.from({ length: columns }, (_, column) => grid[row]?.[column] ?? ''),
  )
}

export function fromRows(rows: TableRow[] | undefined): Grid {
  return padded((rows ?? []).map(({ cells }) => cells ?? []))
}

export function toRows(grid: Grid, placed: PlacedLink[] = []): TableRow[] {
  return padded(grid).map((cells, at) => {
    const links = placed.flatMap(({ row, ...link }) => (row === at ? [link] : []))
    return { _type: 'tableRow', _key: newKey(), cells, ...(links.length > 0 && { links }) }
  })
}

export function linksOf(rows: TableRow[] = []): PlacedLink[] {
  return rows.flatMap(({ links }, row) => (links ?? []).map((link) => ({ ...link, row })))
}

/** Keeps links with their cells when a row or column is inserted (1) or deleted (-1) at `at`. */
export function shifted(
  links: PlacedLink[],
  line: 'row' | 'column',
  at: number,
  by: 1 | -1,
): PlacedLink[] {
  return links
    .filter((link) => by > 0 || link[line] !== at)
    .map((link) => (link[line] < at ? link : { ...link, [line]: link[line] + by }))
}

/** Writes `cells` into the grid at the given row and column, and grows the grid to fit. */
export function overlaid(grid: Grid, cells: Grid, top: number, left: number): Grid {
  const width = left + Math.max(...cells.map((row) => row.length))
  return padded(grid, top + cells.length, width).map((texts, row) =>
    texts.map((text, column) => cells[row - top]?.[column - left] ?? text),
  )
}

/** Reads cells copied from a spreadsheet: separated by tabs, and quoted if they hold a line break. */
export function fromClipboard(text: string): Grid {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/(?<=^|[\t\n])"((?:[^"\t]|"")*)"(?=$|[\t\n])/g, (whole, inside: string) =>
      inside.includes('\n') ? inside.replaceAll('""', '"').replaceAll('\n', ' ') : whole,
    )
    .replace(/\n+$/, '')
    .split('\n')
    .map((line) => line.split('\t').map((cell) => cell.trim()))
}
