import { ANSWER_LABELS, LIMITS } from '@/calculator/answers'
import { formatCount, type Notation } from '@/calculator/format'
import { isNumberStep, type ContactStep, type NumberStep } from '@/calculator/steps'
import { readWholeNumber } from '@/calculator/values'
import { fieldHint, problemWith, contactFields } from '@/model/leads/contact-form'
import { STANDARD_CURRENCY } from '@/model/locale/region'

const EXAMPLES: Record<NumberStep, number> = {
  employees: 25,
  computers: 30,
  revenue: 1_200_000,
  salary: 65_000,
}

/** What is wrong with the text, if anything. The server applies the same rules. */
export function hintFor(
  step: NumberStep | ContactStep,
  text: string,
  notation: Notation = {},
): string | undefined {
  if (!isNumberStep(step)) {
    const problem = problemWith(contactFields[step], text)
    return problem && fieldHint(step, problem)
  }
  const { problem } = readWholeNumber(text, LIMITS[step], notation)
  if (!problem?.includes('digits')) return problem && `${ANSWER_LABELS[step]} ${problem}.`
  // A currency sign is the problem if the number is fine without it.
  const isForeign = !readWholeNumber(text.replace(/\p{Sc}/u, ''), LIMITS[step], notation).problem
  const rule = isForeign ? `must be in ${notation.currency ?? STANDARD_CURRENCY}` : problem
  return `${ANSWER_LABELS[step]} ${rule}, such as ${formatCount(EXAMPLES[step], notation.language)}.`
}
