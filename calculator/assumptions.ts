import {
  BASE_AFFECTED_PERCENT,
  BASE_DOWNTIME_HOURS,
  HOURS_A_DAY,
  HOURS_A_YEAR,
  REVENUE_PERCENT_FROM_WORK,
  type Factors,
} from './factors'
import { formatAmount, formatCount, type Notation } from './format'
import { rateNames, type Rates } from '@/model/calculator-settings'
import { STANDARD_CURRENCY } from '@/model/locale/region'
import { counted } from '@/model/counted'

/** The year of the rates and the ransom. */
export const MODEL_YEAR = '2019'

export function assumptionsOf(
  factors: Factors,
  notation: Notation,
  rates: Partial<Rates> = {},
): string[] {
  const { language, currency = STANDARD_CURRENCY } = notation
  return [
    `Even with all five measures in place, an attack stops work for ${BASE_DOWNTIME_HOURS} business hours and reaches ${BASE_AFFECTED_PERCENT}% of the organization. Each missing measure adds to that. A business day has ${HOURS_A_DAY} hours.`,
    `A year has ${formatCount(HOURS_A_YEAR, language)} working hours. Hourly pay is the median salary spread over them, and ${REVENUE_PERCENT_FROM_WORK}% of revenue depends on people being able to work. Both rates are rounded down to whole amounts.`,
    `The ransom is paid, at ${formatAmount(factors.ransomPerEndpoint, notation)} for each infected endpoint (computer). Counting it is not advice to pay it.`,
    `Recovery occupies ${formatCount(factors.itStaff, language)} IT staff throughout, at ${formatAmount(factors.itRate, notation)} an hour, and a security specialist for ${counted(factors.responseHours, 'hour', language)}, at ${formatAmount(factors.securityRate, notation)} an hour.`,
    `Amounts are in ${currency}. ${originOfRates(rates, currency)} Real demands are often far higher.`,
  ]
}

function originOfRates(own: Partial<Rates>, currency: string): string {
  const count = rateNames.filter((name) => name in own).length
  if (count === rateNames.length) return 'The rates and the ransom are our own figures.'
  const which = count === 0 ? 'The model’s rates and ransom' : 'Some of the rates'
  const unit = currency === STANDARD_CURRENCY ? '' : ', and were not set for this currency'
  return `${which} date from ${MODEL_YEAR}${unit}.`
}

export const LEFT_OUT = [
  'How likely an attack is. This is the cost of one, not a forecast.',
  'Data that is stolen, published or never recovered.',
  'Legal fees, fines and notifying the people affected.',
  'Lost customers and harm to reputation.',
  'What insurance would repay.',
  'What the measures cost to buy and run.',
]
