import type { ReactNode } from 'react'
import type { Comparison } from '@/calculator/comparison'
import { formatMoney } from '@/calculator/format'
import { type Report } from '@/calculator/report'
import styles from './chart.module.css'
import { Part } from './part'

/** Where the money goes, beside the published claims. */
export function Charts({ report }: { report: Report }): ReactNode {
  const { t } = report
  return (
    <div className={styles.pair}>
      <Part title={t('report.shares')}>
        <Chart report={report} />
      </Part>
      {report.comparison && (
        <Part title={t('report.comparison')}>
          <Claims {...report.comparison} />
        </Part>
      )}
    </div>
  )
}

/** A list, for screen readers. */
export function Chart({ report: { shares, notation } }: { report: Report }): ReactNode {
  return (
    <ul className={`plain-list ${styles.chart}`}>
      {shares.map(({ id, name, cost, percent, length }) => (
        <li key={id}>
          <span>{name}</span> <Bar length={length} />
          <strong>{formatMoney(cost, notation)}</strong>{' '}
          <span className={styles.percent}>{percent}</span>
        </li>
      ))}
    </ul>
  )
}

function Claims({ bars, note }: Comparison): ReactNode {
  return (
    <div>
      <ul className={`plain-list ${styles.chart} ${styles.claims}`}>
        {bars.map(({ label, amount, source, length }, at) => (
          <li key={at}>
            <span>{label}</span> <strong>{amount}</strong>{' '}
            {length !== undefined && <Bar length={length} />}
            {source && <small>{source}</small>}
          </li>
        ))}
      </ul>
      <small className={styles.note}>{note}</small>
    </div>
  )
}

/** SVG, because browsers do not print backgrounds. */
function Bar({ length }: { length: number }): ReactNode {
  return (
    <svg aria-hidden>
      <rect className={styles.track} width="100%" height="100%" />
      <rect width={`${(length * 100).toFixed(2)}%`} height="100%" />
    </svg>
  )
}
