import type { ReactNode } from 'react'
import { piecesOf, type CellLink } from '@/content/rich-text/cell-links'
import { listOf } from '@/content/content'
import { linkResolver, type ResolveLink } from '@/content/links/links'
import { pageContent, pageWords } from '@/content/page-content'
import type { Table } from '@/content/sanity.types'
import { filled, plain } from '@/content/text'
import styles from './table.module.css'
import { TextLink } from './text-link'

export async function TableBlock({ value }: { value: Table }): Promise<ReactNode> {
  const t = await pageWords()
  const rows = listOf(value.rows)
    .map(({ cells, links }) => ({ cells: Array.isArray(cells) ? cells.map(filled) : [], links }))
    .filter(({ cells }) => cells.some(Boolean))
  const [head, ...body] = rows.map(({ cells }) => cells)
  if (!head) return null
  const columns = [...Array(Math.max(head.length, ...body.map((cells) => cells.length))).keys()]
  const resolve = await linkResolver(await pageContent())
  const shown = (row: number, at: number): ReactNode => {
    const { cells, links } = rows[row]!
    const own = listOf(links).filter(({ column }) => column === at)
    return cells[at] && own.length > 0 ? linked(cells[at], own, resolve) : cells[at]
  }
  return (
    <figure>
      {/* Focusable, so that a keyboard can scroll it. */}
      <div
        role="group"
        tabIndex={0}
        aria-label={plain(value.caption) || t('text.table')}
        className={styles.table}
      >
        <table data-wide={columns.length > 2 || undefined}>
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

/** In one element, because on a phone a cell lays its children out beside its heading. */
function linked(cell: string, links: CellLink[], resolve: ResolveLink): ReactNode {
  return (
    <span>
      {piecesOf(cell, links).map(({ text, link }, at) => (
        <TextLink key={at} typed={resolve(link)?.href}>
          {text}
        </TextLink>
      ))}
    </span>
  )
}
