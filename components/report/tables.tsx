import type { ReactNode } from 'react'
import type { Fact } from '@/calculator/answers'
import { formatMoney } from '@/calculator/format'
import type { Report, Variable } from '@/calculator/report'
import styles from './tables.module.css'

export function SavingList({ report: { savings, notation } }: { report: Report }): ReactNode {
  if (savings.length === 0) return null
  return (
    <ol className={`plain-list ${styles.savings}`}>
      {savings.map(({ measure, amount, guide }) => (
        <li key={measure.id}>
          <div>
            <strong>{measure.name}</strong> <FirstStep measure={measure} guide={guide} />
          </div>
          <span className={styles.amount}>{formatMoney(amount, notation)}</span>
        </li>
      ))}
    </ol>
  )
}

export function FirstStep({
  measure,
  guide,
}: Omit<Report['savings'][number], 'amount'>): ReactNode {
  return (
    <small>
      <span>{`First step: ${measure.firstStep}`}</span>{' '}
      {guide && (
        <a href={guide.href}>
          Read the guide<span className="visually-hidden screen-only">{`: ${guide.title}`}</span>
        </a>
      )}
    </small>
  )
}

export function VariableTable({ variables }: { variables: Variable[] }): ReactNode {
  return (
    <table className={`${styles.table} ${styles.variables}`}>
      <thead>
        <tr>
          <th scope="col">Variable</th>
          <th scope="col">Source</th>
          <th scope="col">Value</th>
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
