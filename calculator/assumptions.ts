import {
  BASE_AFFECTED_PERCENT,
  BASE_DOWNTIME_HOURS,
  HOURS_A_DAY,
  HOURS_A_YEAR,
  REVENUE_PERCENT_FROM_WORK,
  type Factors,
} from './factors'
import { formatAmount, type Notation } from './format'
import { rateNames, type Rates } from '@/model/calculator-settings'
import { STANDARD_CURRENCY } from '@/model/locale/region'
import type { Translate } from '@/wording/translate'

/** The year of the rates and the ransom. */
export const MODEL_YEAR = '2019'

export function assumptionsOf(
  factors: Factors,
  notation: Notation,
  rates: Partial<Rates>,
  t: Translate,
): string[] {
  const { currency = STANDARD_CURRENCY } = notation
  const amount = (units: number): string => formatAmount(units, notation)
  return [
    t('report.assume.base', {
      hours: BASE_DOWNTIME_HOURS,
      percent: BASE_AFFECTED_PERCENT,
      dayHours: HOURS_A_DAY,
    }),
    `${t('report.assume.year', { hours: HOURS_A_YEAR, percent: REVENUE_PERCENT_FROM_WORK })} ${t('report.assume.overlap')}`,
    t('report.assume.ransom', { amount: amount(factors.ransomPerEndpoint) }),
    t('report.assume.recovery', {
      staff: factors.itStaff,
      itRate: amount(factors.itRate),
      hours: factors.responseHours,
      securityRate: amount(factors.securityRate),
    }),
    `${t('report.assume.currency', { currency })} ${originOfRates(rates, currency, t)} ${t('report.assume.demands')}`,
  ]
}

function originOfRates(own: Partial<Rates>, currency: string, t: Translate): string {
  const count = rateNames.filter((name) => name in own).length
  if (count === rateNames.length) return t('report.assume.ownRates')
  return t('report.assume.oldRates', {
    which: count === 0 ? 'all' : 'some',
    year: MODEL_YEAR,
    isConverted: currency === STANDARD_CURRENCY ? 'yes' : 'no',
  })
}

export const leftOut = (t: Translate): string[] =>
  ([1, 2, 3, 4, 5, 6] as const).map((number) => t(`report.leftOut${number}`))
