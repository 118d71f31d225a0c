import type { Factors } from './factors'
import { formatCount, formatDollars } from './format'
import { counted } from '@/model/counted'

interface Variable {
  name: string
  /** Its value with its unit. */
  format: (value: number, language?: string) => string
  /** Its value as a term of an equation. */
  term: (value: number, language?: string) => string
}

const businessHours = (hours: number, language?: string): string =>
  counted(hours, 'business hour', language)
const hours = (count: number, language?: string): string => counted(count, 'hour', language)
const percent = (points: number): string => `${points}%`
const rate = (name: string): Variable => ({ name, format: formatDollars, term: formatDollars })

/** How each factor is called and written, in the order of the report. */
export const VARIABLES: Record<keyof Factors, Variable> = {
  downtimeHours: { name: 'Downtime', format: businessHours, term: hours },
  payRate: rate('Average Hourly Rate'),
  affectedPercent: { name: 'Affected Percentage', format: percent, term: percent },
  employees: {
    name: 'Number of Employees',
    format: formatCount,
    term: (count, language) => counted(count, 'employee', language),
  },
  revenueRate: rate('Average Hourly Revenue Generation Rate'),
  endpoints: {
    name: 'Number of Endpoints',
    format: formatCount,
    term: (count, language) => counted(count, 'endpoint', language),
  },
  ransomPerEndpoint: rate('Ransom Amount Per Endpoint'),
  itStaff: {
    name: 'IT Staff Count',
    format: formatCount,
    term: (count, language) => `${formatCount(count, language)} IT staff`,
  },
  itRate: rate('IT Staff Hourly Cost'),
  responseHours: { name: 'Incident Response Hours', format: businessHours, term: hours },
  securityRate: rate('IT Security Hourly Cost'),
}
