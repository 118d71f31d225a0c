// A table cell is a plain string. Its links are listed on the row, each with the words that it
// covers.
import type { StoredLink } from '../links/links'
import { plain } from '../text'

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
