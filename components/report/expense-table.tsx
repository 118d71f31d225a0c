import type { ReactNode } from 'react'
import type { Report } from '@/calculator/report'
import { formatMoney } from '@/calculator/format'
import styles from './tables.module.css'

export function ExpenseTable({
  report: { expenses, total, notation, t },
}: {
  report: Report
}): ReactNode {
  return (
    <table className={`${styles.table} ${styles.expenses}`}>
      <thead>
        <tr>
          <th scope="col">{t('report.column.expense')}</th>
          <th scope="col">{t('report.column.equation')}</th>
          <th scope="col">{t('report.column.cost')}</th>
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
          <th scope="row">{t('report.sum')}</th>
          <td colSpan={2} className={styles.amount}>
            {formatMoney(total, notation)}
          </td>
        </tr>
      </tfoot>
    </table>
  )
}
