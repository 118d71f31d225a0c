// The calculator's part of a stored lead, in the words that mail, the inbox and its CSV all show.
import type { Lead } from '@/model/leads/lead'
import type { Column } from '@/model/leads/csv'
import { knownCurrency } from '@/model/locale/region'
import { ANSWER_LABELS, describeAnswers, type Fact } from './answers'
import { readAnswers } from './codec'
import { formatMoney } from './format'

export function totalOf(
  { total, currency }: Pick<Lead, 'total' | 'currency'>,
  language?: string,
): string | undefined {
  if (typeof total !== 'number') return undefined
  return formatMoney(BigInt(Math.round(total * 100)), {
    language,
    currency: knownCurrency(currency),
  })
}

export function answersOf(
  { answers, currency }: Pick<Lead, 'answers' | 'currency'>,
  language?: string,
): Fact[] {
  if (!answers) return []
  try {
    return describeAnswers(readAnswers(answers), { language, currency })
  } catch {
    // A script may have stored other answers. They are shown as stored, so that nothing is hidden.
    return Object.entries(answers).map(([label, value]) => ({ label, value: String(value) }))
  }
}

export function answerColumns(lead: Lead): Column[] {
  const answers = answersOf(lead)
  return Object.values(ANSWER_LABELS).map((heading) => [
    heading,
    answers.find(({ label }) => label === heading)?.value,
  ])
}
