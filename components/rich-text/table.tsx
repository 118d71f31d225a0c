import type { ReactNode } from 'react'
import { markedPiecesOf, type MarkedPiece } from '@/content/rich-text/cell-links'
import { listOf } from '@/content/content'
import { linkResolver, type ResolveLink } from '@/content/links/links'
import { pageContent, pageWords } from '@/content/page-content'
import type { Table } from '@/content/sanity.types'
import { filled, plain } from '@/content/text'
import styles from './table.module.css'
import { TextLink } from './text-link'

/** Such as a hash. It may break anywhere, which ordinary words must not. */
const LONG_WORD = /\S{20}/

export async function TableBlock({ value }: { value: Table }): Promise<ReactNode> {
  const t = await pageWords()
  const rows = listOf(value.rows)
    .map(({ cells, ...row }) => ({ ...row, cells: Array.isArray(cells) ? cells.map(filled) : [] }))
    .filter(({ cells }) => cells.some(Boolean))
  const [head, ...body] = rows.map(({ cells }) => cells)
  if (!head) return null
  const columns = [...Array(Math.max(head.length, ...body.map((cells) => cells.length))).keys()]
  const resolve = await linkResolver(await pageContent())
  const shown = (row: number, at: number): ReactNode => {
    const text = rows[row]!.cells[at]
    if (!text) return null
    const pieces = markedPiecesOf(text, at, rows[row]!)
    // In one element, because on a phone a cell lays its children out beside its heading.
    return (
      <span data-long={LONG_WORD.test(plain(text)) || undefined}>
        {pieces.map((piece, index) => (
          <Piece key={index} {...piece} resolve={resolve} />
        ))}
      </span>
    )
  }
  const isWide =
    columns.length > 4 || rows.some(({ cells }) => cells.some((cell) => /\S{40}/.test(plain(cell))))
  return (
    <figure data-spread={isWide || undefined}>
      {/* Focusable, so that a keyboard can scroll it. */}
      <div
        role="group"
        tabIndex={0}
        aria-label={plain(value.caption) || t('text.table')}
        className={styles.table}
      >
        <table
          data-wide={columns.length > 2 || undefined}
          data-dense={columns.length > 6 || undefined}
        >
          <thead>
            <tr>
              {columns.map((at) =>
                head[at] ? (
                  <th key={at} scope="col">
                    {shown(0, at)}
                  </th>
                ) : (
                  <td key={at} />
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {body.map((cells, row) => (
              <tr key={row}>
                {columns.map((at) =>
                  at === 0 && !head[0] && cells[0] ? (
                    <th key={at} scope="row">
                      {shown(row + 1, 0)}
                    </th>
                  ) : (
                    <td key={at} data-heading={plain(head[at]) || undefined}>
                      {shown(row + 1, at)}
                    </td>
                  ),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {filled(value.caption) && <figcaption>{value.caption}</figcaption>}
    </figure>
  )
}

function Piece({
  text,
  link,
  isBold,
  isCode,
  resolve,
}: MarkedPiece & { resolve: ResolveLink }): ReactNode {
  const inner = isCode ? <code>{text}</code> : text
  return (
    <TextLink typed={resolve(link)?.href} words={text}>
      {isBold ? <strong>{inner}</strong> : inner}
    </TextLink>
  )
}
