// A table cell is a plain string. Its links, bold and code are listed on the row, each with the
// words that it covers.
import type { StoredLink } from '../links/links'
import { plain } from '../text'
import { stegaClean } from '@sanity/client/stega'
import { listOf } from '../content'

export interface CellLink extends StoredLink {
  column?: number
  text?: string
}

export interface CellPiece {
  text: string
  link?: CellLink
}

/** A cell's only link covers all of it if its words are not given, or are no longer there. */
export function piecesOf(cell: string, links: CellLink[]): CellPiece[] {
  const [only, second] = links
  if (only && !second && !(plain(only.text) && cell.includes(plain(only.text)))) {
    return [{ text: cell, link: only }]
  }
  let pieces: CellPiece[] = [{ text: cell }]
  for (const link of links) {
    const words = plain(link.text)
    const at = words ? pieces.findIndex(({ text, link }) => !link && text.includes(words)) : -1
    if (at < 0) continue
    const { text } = pieces[at]!
    const start = text.indexOf(words)
    const [before, after] = [text.slice(0, start), text.slice(start + words.length)]
    pieces = pieces.toSpliced(at, 1, { text: before }, { text: words, link }, { text: after })
  }
  return pieces.filter(({ text }) => text)
}

export interface CellMark {
  column?: number
  mark?: string
  /** Without it, the mark covers the whole cell. */
  text?: string
  /** Where the words start, which matters if the cell has them twice. */
  start?: number
}

export interface MarkedPiece extends CellPiece {
  isBold: boolean
  isCode: boolean
}

/** The cell, cut wherever a link or a mark starts or ends. A mark whose words are gone is ignored. */
export function markedPiecesOf(
  cell: string,
  column: number,
  row: { links?: CellLink[]; marks?: CellMark[] },
): MarkedPiece[] {
  const isOwn = (each: { column?: number }): boolean => each.column === column
  const [links, marks] = [listOf(row.links).filter(isOwn), listOf(row.marks).filter(isOwn)]
  const ranges = marks.flatMap(({ mark, text, start = 0 }) => {
    const words = (typeof text === 'string' && stegaClean(text)) || cell
    const from = cell.startsWith(words, start) ? start : cell.indexOf(words)
    return from < 0 ? [] : { mark: plain(mark), from, to: from + words.length }
  })
  let end = 0
  return piecesOf(cell, links).flatMap(({ text, link }) => {
    const start = end
    end += text.length
    const inside = ranges
      .flatMap(({ from, to }) => [from, to])
      .filter((at) => at > start && at < end)
    const cuts = [...new Set([start, ...inside, end])].sort((a, b) => a - b)
    return cuts.slice(0, -1).map((at, index) => {
      const has = (name: string): boolean =>
        ranges.some(({ mark, from, to }) => mark === name && from <= at && at < to)
      return {
        text: cell.slice(at, cuts[index + 1]),
        link,
        isBold: has('strong'),
        isCode: has('code'),
      }
    })
  })
}
