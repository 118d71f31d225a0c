// The calculator's part of a stored lead, in the words that mail, the inbox and its CSV all show.
import type { Lead } from '@/model/leads/lead'
import type { Column } from '@/model/leads/csv'
import { knownCurrency } from '@/model/locale/region'
import { ANSWER_NAMES, describeAnswers, type Fact } from './answers'
import { readAnswers } from './codec'
import { formatMoney } from './format'
import { LARGEST_SCALE } from './scale'
import { english } from '@/wording/catalogs'

export function totalOf(
  { total, currency }: Pick<Lead, 'total' | 'currency'>,
  language?: string,
): string | undefined {
  if (typeof total !== 'number' || !(Math.abs(total) < 1e21)) return undefined
  return formatMoney(BigInt(total.toFixed(2).replace('.', '')), {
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
    return describeAnswers(
      readAnswers(answers, LARGEST_SCALE),
      { language, currency },
      english(language),
    )
  } catch {
    // A script may have stored other answers. They are shown as stored, so that nothing is hidden.
    return Object.entries(answers).map(([label, value]) => ({ label, value: String(value) }))
  }
}

const HEADINGS = ANSWER_NAMES.map((name) => english()(`report.answer.${name}`))

export function answerColumns(lead: Lead): Column[] {
  const answers = answersOf(lead)
  return HEADINGS.map((heading) => [heading, answers.find(({ label }) => label === heading)?.value])
}
