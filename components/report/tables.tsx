import type { ReactNode } from 'react'
import type { Fact } from '@/calculator/answers'
import { formatMoney } from '@/calculator/format'
import type { Report } from '@/calculator/report'
import styles from './tables.module.css'

export function SavingList({ report: { savings, notation, t } }: { report: Report }): ReactNode {
  if (savings.length === 0) return null
  return (
    <ol className={`plain-list ${styles.savings}`}>
      {savings.map(({ measure, amount, name, firstStep, guide }) => (
        <li key={measure.id}>
          <div>
            <strong>{name}</strong> <FirstStep t={t} firstStep={firstStep} guide={guide} />
          </div>
          <span className={styles.amount}>{formatMoney(amount, notation)}</span>
        </li>
      ))}
    </ol>
  )
}

export function FirstStep({
  t,
  firstStep,
  guide,
}: Pick<Report['savings'][number] & Report, 't' | 'firstStep' | 'guide'>): ReactNode {
  return (
    <small>
      <span>{firstStep}</span>{' '}
      {guide && (
        <a href={guide.href}>
          {t('report.readGuide')}
          <span className="visually-hidden screen-only">{`: ${guide.title}`}</span>
        </a>
      )}
    </small>
  )
}

export function VariableTable({ report: { variables, t } }: { report: Report }): ReactNode {
  return (
    <table className={`${styles.table} ${styles.variables}`}>
      <thead>
        <tr>
          <th scope="col">{t('report.column.variable')}</th>
          <th scope="col">{t('report.column.source')}</th>
          <th scope="col">{t('report.column.value')}</th>
        </tr>
      </thead>
      <tbody>
        {variables.map(({ label, value, source }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <small>{source}</small>
            </td>
            <td className={styles.amount}>{value}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

export function AnswerList({ answers }: { answers: Fact[] }): ReactNode {
  return (
    <dl className={styles.answers}>
      {answers.map(({ label, value }) => (
        <div key={label}>
          <dt>
            <small>{label}</small>
          </dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}
