import type { ReactNode } from 'react'
import styles from './inbox.module.css'
import { Section } from './parts'

interface Props {
  title: string
  columns: string[]
  /** The bar shows a row's first figure. */
  rows: { label: string; figures: number[] }[]
}

/** A table with a bar in each row, so that a screen reader gets the same figures. */
export function Chart({ title, columns, rows }: Props): ReactNode {
  const most = Math.max(1, ...rows.map(({ figures }) => figures[0] ?? 0))
  const bars = columns.includes('Won') ? [0, columns.indexOf('Won')] : [0]
  return (
    <Section title={title}>
      <table className={styles.chart}>
        <thead>
          <tr>
            <td />
            <td />
            {columns.map((column) => (
              <th key={column} scope="col" data-column={column}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, figures }, at) => (
            <tr key={at}>
              <th scope="row">
                <bdi>{label}</bdi>
              </th>
              <td>
                <svg aria-hidden>
                  {bars.map((column) => (
                    <rect
                      key={column}
                      width={`${(100 * (figures[column] ?? 0)) / most}%`}
                      height="100%"
                    />
                  ))}
                </svg>
              </td>
              {figures.map((figure, column) => (
                <td key={column}>{figure.toLocaleString('en-US')}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  )
}
