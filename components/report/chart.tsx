import type { ReactNode } from 'react'
import { formatMoney } from '@/calculator/format'
import type { Report } from '@/calculator/report'
import styles from './chart.module.css'

/** A list, for screen readers. The bars are SVG, because browsers do not print backgrounds. */
export function Chart({ report: { shares, language } }: { report: Report }): ReactNode {
  return (
    <ul className={`plain-list ${styles.chart}`}>
      {shares.map(({ id, name, cost, percent, length }) => (
        <li key={id}>
          <span>{name}</span>{' '}
          <svg aria-hidden>
            <rect className={styles.track} width="100%" height="100%" />
            <rect width={`${(length * 100).toFixed(2)}%`} height="100%" />
          </svg>
          <strong>{formatMoney(cost, language)}</strong>{' '}
          <span className={styles.percent}>{percent}</span>
        </li>
      ))}
    </ul>
  )
}
