import type { ReactNode } from 'react'
import { listOf } from '@/content/content'
import type { Table } from '@/content/sanity.types'
import { filled, plain } from '@/content/text'
import styles from './table.module.css'

export function TableBlock({ value }: { value: Table }): ReactNode {
  const [head, ...body] = listOf(value.rows)
    .map(({ cells }) => (Array.isArray(cells) ? cells.map(filled) : []))
    .filter((cells) => cells.some(Boolean))
  if (!head) return null
  const columns = [...Array(Math.max(head.length, ...body.map((cells) => cells.length))).keys()]
  return (
    <figure>
      {/* Focusable, so that a keyboard can scroll it. */}
      <div
        role="group"
        tabIndex={0}
        aria-label={plain(value.caption) || 'Table'}
        className={styles.table}
      >
        <table data-wide={columns.length > 2 || undefined}>
          <thead>
            <tr>
              {columns.map((at) =>
                head[at] ? (
                  <th key={at} scope="col">
                    {head[at]}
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
                      {cells[0]}
                    </th>
                  ) : (
                    <td key={at} data-heading={plain(head[at]) || undefined}>
                      {cells[at]}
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
