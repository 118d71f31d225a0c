// Two other ways to look at the total, for a reader who doubts the ransom or the downtime.
import type { Fact } from './answers'
import { estimate } from './estimate'
import type { Factors } from './factors'
import { formatMoney, type Cents, type Notation } from './format'
import type { Translate } from '@/wording/translate'

export interface Alternative extends Fact {
  note: string
}

export function alternativesOf(factors: Factors, notation: Notation, t: Translate): Alternative[] {
  const totalWith = (changes: Partial<Factors>): Cents =>
    estimate({ ...factors, ...changes }, notation.currency).total
  // The cost grows in step with the downtime, so this also holds for half of an odd number of hours.
  const half = (totalWith({}) + totalWith({ downtimeHours: 0 })) / 2n
  const double = totalWith({ downtimeHours: 2 * factors.downtimeHours })
  return [
    {
      label: t('report.withoutRansom'),
      value: formatMoney(totalWith({ ransomPerEndpoint: 0 }), notation),
      note: t('report.withoutRansomNote'),
    },
    {
      label: t('report.range'),
      value: t('report.rangeValue', {
        low: formatMoney(half, notation),
        high: formatMoney(double, notation),
      }),
      note: t('report.rangeNote'),
    },
  ]
}
