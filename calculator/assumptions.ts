import {
  BASE_AFFECTED_PERCENT,
  BASE_DOWNTIME_HOURS,
  HOURS_A_DAY,
  HOURS_A_YEAR,
  REVENUE_PERCENT_FROM_WORK,
  type Factors,
} from './factors'
import { formatCount, formatDollars } from './format'
import { counted } from '@/model/counted'

/** The year of the rates and the ransom. */
export const MODEL_YEAR = '2019'

export function assumptionsOf(factors: Factors, language?: string): string[] {
  return [
    `Even with all five measures in place, an attack stops work for ${BASE_DOWNTIME_HOURS} business hours and reaches ${BASE_AFFECTED_PERCENT}% of the organization. Each missing measure adds to that. A business day has ${HOURS_A_DAY} hours.`,
    `A year has ${formatCount(HOURS_A_YEAR, language)} working hours. Hourly pay is the median salary spread over them, and ${REVENUE_PERCENT_FROM_WORK}% of revenue depends on people being able to work. Both rates are rounded down to whole dollars.`,
    `The ransom is paid, at ${formatDollars(factors.ransomPerEndpoint, language)} for each infected endpoint (computer). Counting it is not advice to pay it.`,
    `Recovery occupies ${formatCount(factors.itStaff, language)} IT staff throughout, at ${formatDollars(factors.itRate, language)} an hour, and a security specialist for ${counted(factors.responseHours, 'hour', language)}, at ${formatDollars(factors.securityRate, language)} an hour.`,
    `The model’s rates and ransom date from ${MODEL_YEAR}. Real demands are often far higher.`,
  ]
}

export const LEFT_OUT = [
  'How likely an attack is. This is the cost of one, not a forecast.',
  'Data that is stolen, published or never recovered.',
  'Legal fees, fines and notifying the people affected.',
  'Lost customers and harm to reputation.',
  'What insurance would repay.',
  'What the measures cost to buy and run.',
]
