// A table's style may give its first row, its last column or every other row a look of their own.
import type { Styles } from './styles'
import { around, child, descendants, valueOf } from './xml'

/** Older files give the switches of `tblLook` as the bits of one number. */
const SWITCHES = ['firstRow', 'lastRow', 'firstColumn', 'lastColumn', 'noHBand', 'noVBand']
const FIRST_BIT = 0x20
const USUAL_SWITCHES = '04A0'

export interface CellStyle {
  /** The parts of the table's style that apply to the cell, the strongest first. */
  parts: Element[]
  /** The cells of its row, if that is the first of several. */
  headings?: Element[]
}

/** Rows and cells may be wrapped in content controls, and may hold tables of their own. */
const own = (parent: Element, name: string): Element[] =>
  descendants(parent, name).filter((each) => around(each, parent.localName) === parent)

export function cellStyles(table: Element, styles: Styles): [Element, CellStyle][] {
  const chain = styles.chain(valueOf(child(table, 'tblPr', 'tblStyle')) ?? styles.usual('table'))
  const special = chain.flatMap((style) => descendants(style, 'tblStylePr'))
  const setting = (name: string): Element | undefined =>
    [table, ...chain].map((each) => child(each, 'tblPr', name)).find(Boolean)
  const look = setting('tblLook')
  const bits = parseInt(valueOf(look) ?? USUAL_SWITCHES, 16)
  const [firstRow, lastRow, firstColumn, lastColumn, noRowBands, noColumnBands] = SWITCHES.map(
    (name, at) => /^(1|true|on)$/.test(valueOf(look, name) ?? `${(bits / (FIRST_BIT << at)) & 1}`),
  )
  const [rowBand, columnBand] = ['Row', 'Col'].map(
    (name) => Number(valueOf(setting(`tblStyle${name}BandSize`))) || 1,
  )
  const band = (at: number, size = 1): string => `band${(Math.floor(at / size) % 2) + 1}`

  return own(table, 'tr').flatMap((row, y, rows) =>
    own(row, 'tc').map((cell, x, cells): [Element, CellStyle] => {
      const [top, bottom] = [firstRow && y === 0, lastRow && y === rows.length - 1]
      const [left, right] = [firstColumn && x === 0, lastColumn && x === cells.length - 1]
      const types = [
        (top || bottom) && (left || right) && `${top ? 'n' : 's'}${left ? 'w' : 'e'}Cell`,
        top && 'firstRow',
        bottom && 'lastRow',
        left && 'firstCol',
        right && 'lastCol',
        !noRowBands && !top && !bottom && `${band(y - Number(firstRow), rowBand)}Horz`,
        !noColumnBands && !left && !right && `${band(x - Number(firstColumn), columnBand)}Vert`,
        'wholeTable',
      ]
      const parts = types.flatMap((type) => special.filter((it) => valueOf(it, 'type') === type))
      const headings = y === 0 && rows.length > 1 ? cells : undefined
      return [cell, { parts: [...parts, ...chain], headings }]
    }),
  )
}
