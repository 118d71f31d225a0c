import type { Expense } from './expenses'

/** One bar of the chart of where the money goes. */
export interface Share extends Expense {
  /** `42%`, or `<1%`. */
  percent: string
  /** The bar's share of the total, from 0 to 1. */
  length: number
}

/** Largest first. The percentages are rounded so that they add up to 100. */
export function sharesOf(expenses: Expense[]): Share[] {
  const ranked = expenses.toSorted((a, b) => Number(b.cost - a.cost))
  const total = ranked.reduce((sum, { cost }) => sum + cost, 0n)
  if (total === 0n) return ranked.map((expense) => ({ ...expense, percent: '0%', length: 0 }))

  const pointsOf = ({ cost }: Expense): number => Number((cost * 100n) / total)
  const remainderOf = ({ cost }: Expense): bigint => (cost * 100n) % total
  const spare = ranked.reduce((left, expense) => left - pointsOf(expense), 100)
  const roundedUp = ranked
    .toSorted((a, b) => Number(remainderOf(b) - remainderOf(a)))
    .slice(0, spare)
  return ranked.map((expense) => {
    const points = pointsOf(expense) + (roundedUp.includes(expense) ? 1 : 0)
    return {
      ...expense,
      percent: points === 0 && expense.cost > 0n ? '<1%' : `${points}%`,
      length: Number(expense.cost) / Number(total),
    }
  })
}
