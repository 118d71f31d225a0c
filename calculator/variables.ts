import type { Translate } from '@/wording/translate'
import type { Factors } from './factors'
import { formatAmount, formatCount, type Notation } from './format'

type Format = (value: number, notation: Notation, t: Translate) => string

export type ValueOrigin = 'answer' | 'derived' | 'assumption' | 'link'

interface Variable {
  /** Its value with its unit. */
  format: Format
  /** Its value as a term of an equation. */
  term: Format
  /**
   * Where the value comes from if the answers decide it. A rate counts as our assumption, even if
   * an answer chose it.
   */
  origin: ValueOrigin
}

const count: Format = (value, { language }) => formatCount(value, language)
const inUnit =
  (unit: 'businessHours' | 'hours' | 'employees' | 'endpoints' | 'itStaff'): Format =>
  (value, _, t) =>
    t(`report.unit.${unit}`, { count: value })
const percent: Format = (points) => `${points}%`
const hours = { format: inUnit('businessHours'), term: inUnit('hours') }
const money = { format: formatAmount, term: formatAmount }

/** How each factor is written, in the order of the report. */
export const VARIABLES: Record<keyof Factors, Variable> = {
  downtimeHours: { ...hours, origin: 'derived' },
  payRate: { ...money, origin: 'derived' },
  affectedPercent: { format: percent, term: percent, origin: 'derived' },
  employees: { format: count, term: inUnit('employees'), origin: 'answer' },
  revenueRate: { ...money, origin: 'derived' },
  endpoints: { format: count, term: inUnit('endpoints'), origin: 'answer' },
  ransomPerEndpoint: { ...money, origin: 'assumption' },
  itStaff: { format: count, term: inUnit('itStaff'), origin: 'assumption' },
  itRate: { ...money, origin: 'assumption' },
  responseHours: { ...hours, origin: 'assumption' },
  securityRate: { ...money, origin: 'assumption' },
}
