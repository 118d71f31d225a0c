import type { ReactNode } from 'react'
import type { Estimate } from '@/calculator/estimate'
import { formatMoney } from '@/calculator/format'
import styles from './tables.module.css'

export function ExpenseTable({
  estimate: { expenses, total, notation },
}: {
  estimate: Estimate
}): ReactNode {
  return (
    <table className={`${styles.table} ${styles.expenses}`}>
      <thead>
        <tr>
          <th scope="col">Expense</th>
          <th scope="col">Equation</th>
          <th scope="col">Cost</th>
        </tr>
      </thead>
      <tbody>
        {expenses.map(({ id, name, description, equation, filledEquation, note, cost }) => (
          <tr key={id}>
            <th scope="row">
              {name} <small>{description}</small>
            </th>
            <td className={styles.equation}>
              <small>{equation}</small> <span>{`= ${filledEquation}`}</span>
              {note && <small>{note}</small>}
            </td>
            <td className={styles.amount}>{formatMoney(cost, notation)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          <td colSpan={2} className={styles.amount}>
            {formatMoney(total, notation)}
          </td>
        </tr>
      </tfoot>
    </table>
  )
}
