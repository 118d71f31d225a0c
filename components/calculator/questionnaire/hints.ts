import { ANSWER_LABELS, LIMITS } from '@/calculator/answers'
import { isPhoneNumber } from '@/calculator/phone'
import { isNumberStep, type ContactStep, type NumberStep } from '@/calculator/steps'
import { readWholeNumber } from '@/calculator/values'
import { fieldHint, problemWith, contactFields } from '@/model/contact-form'

const EXAMPLES: Record<NumberStep, string> = {
  employees: '25',
  computers: '30',
  revenue: '1,200,000',
  salary: '65,000',
}

/** What is wrong with the text, if anything. The server applies the same rules. */
export function hintFor(step: NumberStep | ContactStep, text: string): string | undefined {
  if (isNumberStep(step)) {
    const { problem } = readWholeNumber(text, LIMITS[step])
    const example = problem?.includes('digits') ? `, such as ${EXAMPLES[step]}` : ''
    return problem && `${ANSWER_LABELS[step]} ${problem}${example}.`
  }
  if (step === 'phone' && !isPhoneNumber(text)) return 'Enter ten digits, such as (202) 555-0142.'
  const problem = problemWith(contactFields[step], text)
  return problem && fieldHint(step, problem)
}
