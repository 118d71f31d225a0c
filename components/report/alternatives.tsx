import type { ReactNode } from 'react'
import type { Report } from '@/calculator/report'
import styles from './alternatives.module.css'

/**
 * The alternative totals beside the main one. While `isAwaited`, it is invisible but keeps its
 * space.
 */
export function Alternatives({
  report,
  isAwaited,
}: {
  report: Report
  isAwaited?: boolean
}): ReactNode {
  return (
    <dl className={`${styles.alternatives} ${isAwaited ? styles.awaited : ''}`}>
      {report.alternatives.map(({ label, value, note }) => (
        <div key={label}>
          <dt className="small-text">{label}</dt>
          <dd>
            <strong>{value}</strong> <small>{note}</small>
          </dd>
        </div>
      ))}
    </dl>
  )
}
