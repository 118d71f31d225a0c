import type { ReactNode } from 'react'
import type { Estimate } from '@/calculator/estimate'
import { formatCount } from '@/calculator/format'
import { HEADINGS } from '@/calculator/report'
import { Figure, Total } from './figure'
import styles from './key-figures.module.css'

interface KeyFiguresProps {
  estimate: Estimate
  /** How many of the three figures are revealed. The hidden ones keep their space. */
  shown?: number
}

export function KeyFigures({ estimate, shown = 3 }: KeyFiguresProps): ReactNode {
  const { language } = estimate.notation
  const figures = [
    {
      label: HEADINGS.infected,
      value: <Figure text={formatCount(estimate.infectedEndpoints, language)} />,
    },
    { label: HEADINGS.days, value: <Figure text={formatCount(estimate.recoveryDays, language)} /> },
    {
      label: HEADINGS.total,
      value: <Total amount={estimate.total} notation={estimate.notation} />,
    },
  ]
  return (
    <div className={styles.room}>
      <dl className={styles.figures}>
        {figures.map(({ label, value }, at) => (
          <div key={label} className={at < shown ? undefined : styles.awaited}>
            <dt className="small-text">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  )
}
