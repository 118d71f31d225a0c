// Two other ways to look at the total, for a reader who doubts the ransom or the downtime.
import type { Fact } from './answers'
import { estimate } from './estimate'
import type { Factors } from './factors'
import { formatMoney, type Cents, type Notation } from './format'

export interface Alternative extends Fact {
  note: string
}

export function alternativesOf(factors: Factors, notation: Notation): Alternative[] {
  const totalWith = (changes: Partial<Factors>): Cents => estimate({ ...factors, ...changes }).total
  // The cost grows in step with the downtime, so this also holds for half of an odd number of hours.
  const half = (totalWith({}) + totalWith({ downtimeHours: 0 })) / 2n
  const double = totalWith({ downtimeHours: 2 * factors.downtimeHours })
  return [
    {
      label: 'Without paying the ransom',
      value: formatMoney(totalWith({ ransomPerEndpoint: 0 }), notation),
      note: 'If recovery takes no longer.',
    },
    {
      label: 'With half or double the downtime',
      value: `${formatMoney(half, notation)} to ${formatMoney(double, notation)}`,
      note: 'A what-if, not a forecast.',
    },
  ]
}
