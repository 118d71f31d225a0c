import type { Translate } from '@/wording/translate'
import type { Factors } from './factors'
import { roundedFor, type Cents, type Notation } from './format'
import { VARIABLES } from './variables'

/** Each expense is the product of its terms. */
const TERMS = {
  emp_down_hrly: ['downtimeHours', 'payRate', 'employees', 'affectedPercent'],
  emp_down_rev: ['downtimeHours', 'revenueRate', 'employees', 'affectedPercent'],
  rnsm_pymnt: ['ransomPerEndpoint', 'endpoints', 'affectedPercent'],
  it_resp: ['downtimeHours', 'itStaff', 'itRate'],
  inc_rsp: ['responseHours', 'securityRate'],
} satisfies Record<string, (keyof Factors)[]>

export interface Cost {
  id: keyof typeof TERMS
  cost: Cents
}

export interface Expense extends Cost {
  name: string
  description: string
  /** `Incident Response Hours × IT Security Hourly Cost` */
  equation: string
  /** `32 hours × $210` */
  filledEquation: string
  /** What a reader who checks the figure needs to know. Usually empty. */
  note: string
}

/** Each is rounded by itself, so that the rows add up to the total in any currency. */
export function costsOf(factors: Factors, currency?: string): Cost[] {
  return (Object.keys(TERMS) as Cost['id'][]).map((id) => ({
    id,
    cost: roundedFor(multiply(TERMS[id], factors), currency),
  }))
}

export function describeCost(
  { id, cost }: Cost,
  factors: Factors,
  notation: Notation,
  t: Translate,
): Expense {
  const exact = (factors.endpoints * factors.affectedPercent) / 100
  const isRounded = id === 'rnsm_pymnt' && !Number.isInteger(exact)
  return {
    id,
    cost,
    name: t(`report.expense.${id}`),
    description: t(`report.about.${id}`),
    equation: TERMS[id].map((term) => t(`report.variable.${term}`)).join(' × '),
    filledEquation: TERMS[id]
      .map((term) => VARIABLES[term].term(factors[term], notation, t))
      .join(' × '),
    note: isRounded ? t('report.rounding', { exact, rounded: Math.ceil(exact) }) : '',
  }
}

function multiply(terms: (keyof Factors)[], factors: Factors): Cents {
  const product = terms.reduce((result, term) => result * BigInt(factors[term]), 1n)
  // Whole units multiplied by a percentage already give cents.
  return terms.includes('affectedPercent') ? product : product * 100n
}
