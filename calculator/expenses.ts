import type { Factors } from './factors'
import { formatCount, type Cents, type Notation } from './format'
import { VARIABLES } from './variables'

interface ExpenseType {
  id: string
  name: string
  description: string
  /** The expense is the product of these. */
  terms: readonly (keyof Factors)[]
  noteOn?: (factors: Factors, language?: string) => string
}

const EXPENSE_TYPES: readonly ExpenseType[] = [
  {
    id: 'emp_down_hrly',
    name: 'Employee downtime pay',
    description: 'Wages paid to people who cannot work while their systems are down.',
    terms: ['downtimeHours', 'payRate', 'employees', 'affectedPercent'],
  },
  {
    id: 'emp_down_rev',
    name: 'Lost revenue',
    description: 'What those people would have earned for the organization in that time.',
    terms: ['downtimeHours', 'revenueRate', 'employees', 'affectedPercent'],
  },
  {
    id: 'rnsm_pymnt',
    name: 'Ransom payment',
    description: 'What the attacker demands to unlock the infected computers.',
    terms: ['ransomPerEndpoint', 'endpoints', 'affectedPercent'],
    noteOn: explainRounding,
  },
  {
    id: 'it_resp',
    name: 'IT response',
    description: 'The time IT staff spend rebuilding computers and restoring data.',
    terms: ['downtimeHours', 'itStaff', 'itRate'],
  },
  {
    id: 'inc_rsp',
    name: 'Incident response',
    description: 'Security specialists who contain the attack and find out how it got in.',
    terms: ['responseHours', 'securityRate'],
  },
]

export interface Expense extends Omit<ExpenseType, 'terms' | 'noteOn'> {
  cost: Cents
  /** `Incident Response Hours × IT Security Hourly Cost` */
  equation: string
  /** `32 hours × $210` */
  filledEquation: string
  /** What a reader who checks the figure needs to know. Usually empty. */
  note: string
}

export function expensesOf(factors: Factors, notation: Notation = {}): Expense[] {
  return EXPENSE_TYPES.map(({ terms, noteOn, ...type }) => ({
    ...type,
    cost: multiply(terms, factors),
    equation: terms.map((term) => VARIABLES[term].name).join(' × '),
    filledEquation: terms.map((term) => VARIABLES[term].term(factors[term], notation)).join(' × '),
    note: noteOn?.(factors, notation.language) ?? '',
  }))
}

function explainRounding({ endpoints, affectedPercent }: Factors, language?: string): string {
  const exact = (endpoints * affectedPercent) / 100
  if (Number.isInteger(exact)) return ''
  return `The ransom is for ${formatCount(exact, language)} endpoints. The number infected is rounded up to ${formatCount(Math.ceil(exact), language)}.`
}

function multiply(terms: ExpenseType['terms'], factors: Factors): Cents {
  const product = terms.reduce((result, term) => result * BigInt(factors[term]), 1n)
  // Whole units multiplied by a percentage already give cents.
  return terms.includes('affectedPercent') ? product : product * 100n
}
