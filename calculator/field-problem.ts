import type { Translate } from '@/wording/translate'
import type { FieldError } from './codec'

/** The words that follow the field's name, such as "must be at least 1". */
export function describeProblem(
  { problem: { reason, limit = 0 } }: FieldError,
  t: Translate,
): string {
  return t(`badLink.${reason}`, { limit })
}
