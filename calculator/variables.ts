import { counted } from '@/model/counted'
import type { Factors } from './factors'
import { formatAmount, formatCount, type Notation } from './format'

type Format = (value: number, notation: Notation) => string

export type ValueOrigin = 'Your answer' | 'Derived' | 'Our assumption' | 'Set in the link'

interface Variable {
  name: string
  /** Its value with its unit. */
  format: Format
  /** Its value as a term of an equation. */
  term: Format
  /**
   * Where the value comes from if the answers decide it. A rate counts as our assumption, even if
   * an answer chose it.
   */
  source: ValueOrigin
}

const count: Format = (value, { language }) => formatCount(value, language)
const countOf =
  (noun: string): Format =>
  (value, { language }) =>
    counted(value, noun, language)
const percent: Format = (points) => `${points}%`
const hours = { format: countOf('business hour'), term: countOf('hour') }
const money = { format: formatAmount, term: formatAmount }

/** How each factor is called and written, in the order of the report. */
export const VARIABLES: Record<keyof Factors, Variable> = {
  downtimeHours: { name: 'Downtime', ...hours, source: 'Derived' },
  payRate: { name: 'Average Hourly Rate', ...money, source: 'Derived' },
  affectedPercent: {
    name: 'Affected Percentage',
    format: percent,
    term: percent,
    source: 'Derived',
  },
  employees: {
    name: 'Number of Employees',
    format: count,
    term: countOf('employee'),
    source: 'Your answer',
  },
  revenueRate: { name: 'Average Hourly Revenue Generation Rate', ...money, source: 'Derived' },
  endpoints: {
    name: 'Number of Endpoints',
    format: count,
    term: countOf('endpoint'),
    source: 'Your answer',
  },
  ransomPerEndpoint: { name: 'Ransom Amount Per Endpoint', ...money, source: 'Our assumption' },
  itStaff: {
    name: 'IT Staff Count',
    format: count,
    term: (value, notation) => `${count(value, notation)} IT staff`,
    source: 'Our assumption',
  },
  itRate: { name: 'IT Staff Hourly Cost', ...money, source: 'Our assumption' },
  responseHours: { name: 'Incident Response Hours', ...hours, source: 'Our assumption' },
  securityRate: { name: 'IT Security Hourly Cost', ...money, source: 'Our assumption' },
}
