import type { ReactNode } from 'react'
import type { Report } from '@/calculator/report'
import { formatCount } from '@/calculator/format'
import { Figure, Total } from './figure'
import styles from './key-figures.module.css'

interface KeyFiguresProps {
  report: Report
  /** How many of the three figures are revealed. The hidden ones keep their space. */
  shown?: number
}

export function KeyFigures({ report, shown = 3 }: KeyFiguresProps): ReactNode {
  const { t } = report
  const { language } = report.notation
  const figures = [
    {
      label: t('report.infected'),
      value: <Figure text={formatCount(report.infectedEndpoints, language)} />,
    },
    {
      label: t('report.days'),
      value: <Figure text={formatCount(report.recoveryDays, language)} />,
    },
    {
      label: t('report.total'),
      value: <Total amount={report.total} notation={report.notation} />,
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
