// A table's cells as rows of text.

export type Grid = string[][]

export interface TableRow {
  _key: string
  _type?: 'tableRow'
  cells?: string[]
}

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

export function toRows(grid: Grid): TableRow[] {
  return padded(grid).map((cells) => ({
    _type: 'tableRow',
    _key: Math.random().toString(36).slice(2),
    cells,
  }))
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
