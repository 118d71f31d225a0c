import { limitsOf } from '@/calculator/answers'
import { formatCount, type Notation } from '@/calculator/format'
import { isNumberStep, type ContactStep, type NumberStep } from '@/calculator/steps'
import { readWholeNumber } from '@/calculator/values'
import { problemWith, contactFields } from '@/model/leads/contact-form'
import { STANDARD_CURRENCY } from '@/model/locale/region'
import { fieldHint } from '@/wording/field-hint'
import type { Translate } from '@/wording/translate'

const EXAMPLES: Record<NumberStep, number> = {
  employees: 25,
  computers: 30,
  revenue: 1_200_000,
  salary: 65_000,
}

/** What is wrong with the text, if anything. The server applies the same rules. */
export function hintFor(
  t: Translate,
  step: NumberStep | ContactStep,
  text: string,
  notation: Notation = {},
): string | undefined {
  if (!isNumberStep(step)) {
    const problem = problemWith(contactFields[step], text)
    return problem && fieldHint(t, step, problem)
  }
  const { scale = 1, language, currency = STANDARD_CURRENCY } = notation
  const limits = limitsOf(step, scale)
  const { problem } = readWholeNumber(text, limits, notation)
  if (!problem) return undefined
  const label = t(`report.answer.${step}`)
  const { reason, limit = 0 } = problem
  if (reason === 'least' || reason === 'most')
    return t(`calculator.hint.${reason}`, { label, limit })
  // A currency sign is the problem if the number is fine without it.
  const isForeign = !readWholeNumber(text.replace(/\p{Sc}/u, ''), limits, notation).problem
  const isMoney = step === 'revenue' || step === 'salary'
  const example = formatCount(EXAMPLES[step] * (isMoney ? scale : 1), language)
  return t(isForeign ? 'calculator.hint.currency' : 'calculator.hint.digits', {
    label,
    currency,
    example,
  })
}
