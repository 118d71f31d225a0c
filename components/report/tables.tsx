import type { ReactNode } from 'react'
import type { Fact } from '@/calculator/answers'
import { formatMoney } from '@/calculator/format'
import type { Report, Variable } from '@/calculator/report'
import styles from './tables.module.css'

export function SavingList({ report: { savings, language } }: { report: Report }): ReactNode {
  if (savings.length === 0) return null
  return (
    <ol className={`plain-list ${styles.savings}`}>
      {savings.map(({ measure, amount }) => (
        <li key={measure.id}>
          <div>
            <strong>{measure.name}</strong> <small>{measure.description}</small>
          </div>
          <span className={styles.amount}>{formatMoney(amount, language)}</span>
        </li>
      ))}
    </ol>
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
