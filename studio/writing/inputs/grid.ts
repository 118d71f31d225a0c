// A table's cells as rows of text, and the links, bold and code in them.
import { newKey } from '../new-key'

export type Grid = string[][]

export interface TableRow {
  _key: string
  _type?: 'tableRow'
  cells?: string[]
  links?: CellLink[]
  marks?: CellMark[]
}

export interface CellLink {
  _key: string
  _type: 'cellLink'
  column: number
  text?: string
  href?: string
  target?: object
}

export interface CellMark {
  _key: string
  _type: 'cellMark'
  column: number
  mark: 'strong' | 'code'
  text?: string
  start?: number
}

/** A link or a mark, with its row. */
export type Annotation = (CellLink | CellMark) & { row: number }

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

export function toRows(grid: Grid, placed: Annotation[] = []): TableRow[] {
  return padded(grid).map((cells, at) => {
    const own = placed.flatMap(({ row, ...annotation }) => (row === at ? [annotation] : []))
    const links = own.filter((each): each is CellLink => each._type !== 'cellMark')
    const marks = own.filter((each) => each._type === 'cellMark')
    return {
      _type: 'tableRow',
      _key: newKey(),
      cells,
      ...(links.length > 0 && { links }),
      ...(marks.length > 0 && { marks }),
    }
  })
}

export function annotationsOf(rows: TableRow[] = []): Annotation[] {
  return rows.flatMap(({ links, marks }, row) =>
    [...(links ?? []), ...(marks ?? [])].map((each) => ({ ...each, row })),
  )
}

/** Keeps links and marks with their cells when a row or column is inserted (1) or deleted (-1) at `at`. */
export function shifted(
  links: Annotation[],
  line: 'row' | 'column',
  at: number,
  by: 1 | -1,
): Annotation[] {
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

/** Marks the selected words of a cell, or all of it. If they have that mark already, it is removed. */
export function toggled(
  annotations: Annotation[],
  wanted: Pick<CellMark, 'column' | 'mark' | 'text' | 'start'> & { row: number },
): Annotation[] {
  const others = annotations.filter(
    (each) =>
      each._type !== 'cellMark' ||
      each.row !== wanted.row ||
      each.column !== wanted.column ||
      each.mark !== wanted.mark ||
      Boolean(each.text && wanted.text && !each.text.includes(wanted.text)),
  )
  return others.length < annotations.length
    ? others
    : [...others, { _type: 'cellMark', _key: newKey(), ...wanted }]
}

/** A mark after its cell's text has changed: it moves with its words, and takes in what is typed among them. */
export function retyped(mark: CellMark, before: string, after: string): CellMark[] {
  const { text, start = 0 } = mark
  if (!text || !before.startsWith(text, start)) return [mark]
  const shortest = Math.min(before.length, after.length)
  let [head, tail] = [0, 0]
  while (head < shortest && before[head] === after[head]) head++
  while (tail < shortest - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  const [changedUntil, growth, end] = [
    before.length - tail,
    after.length - before.length,
    start + text.length,
  ]
  // Typing at either end of the marked words counts as outside them, unless it replaces some.
  if (changedUntil <= start) return [{ ...mark, start: start + growth }]
  if (head >= end) return [mark]
  const from = Math.min(start, head)
  const words = after.slice(from, Math.max(end, changedUntil) + growth)
  return words ? [{ ...mark, start: from, text: words }] : []
}
