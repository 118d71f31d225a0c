import type { MeasureId } from '@/model/calculator-settings'

export type { MeasureId }

export interface Measure {
  id: MeasureId
  /** Business hours of downtime added when it is not in place. */
  hours: number
  /** Percentage points of the organization affected, added when it is not in place. */
  points: number
}

export const MEASURES: readonly Measure[] = [
  { id: 'backups', hours: 16, points: 0 },
  { id: 'training', hours: 8, points: 5 },
  { id: 'patching', hours: 16, points: 15 },
  { id: 'detection', hours: 16, points: 10 },
  { id: 'response', hours: 16, points: 15 },
]

export function missingMeasures(inPlace: readonly MeasureId[]): Measure[] {
  return MEASURES.filter(({ id }) => !inPlace.includes(id))
}
