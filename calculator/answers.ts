import { formatAmount, formatCount, type Notation } from './format'
import { MEASURES, type MeasureId } from './measures'
import type { Translate } from '@/wording/translate'

/** What a visitor tells us about their organization. Numbers are whole; money is in the report's currency. */
export interface Answers {
  employees: number
  computers: number
  revenue: number
  salary: number
  itOutsourced: boolean
  /** Whether the organization's own IT staff have it. Always false when IT is outsourced. */
  securityExpertise: boolean
  /** The security measures that are in place. */
  measures: MeasureId[]
}

export interface Range {
  least: number
  most: number
}

export const LIMITS = {
  employees: { least: 1, most: 1e6 },
  computers: { least: 0, most: 1e6 },
  revenue: { least: 0, most: 1e12 },
  salary: { least: 0, most: 1e7 },
} satisfies Record<string, Range>

/** The largest whole number that stays exact in JSON is about nine times this. */
const LARGEST_AMOUNT = 1e15

/** The limits of an answer, in a currency of this scale. */
export function limitsOf(answer: keyof typeof LIMITS, scale = 1): Range {
  const { least, most } = LIMITS[answer]
  const isMoney = answer === 'revenue' || answer === 'salary'
  return { least, most: isMoney ? Math.min(most * scale, LARGEST_AMOUNT) : most }
}

export interface Fact {
  label: string
  value: string
}

export const ANSWER_NAMES = [
  'employees',
  'computers',
  'revenue',
  'salary',
  'itOutsourced',
  'securityExpertise',
  'measures',
] as const

/** The answers in words, in the order asked. A question that was not asked is left out. */
export function describeAnswers(
  answers: Partial<Answers>,
  notation: Notation,
  t: Translate,
): (Fact & { id: keyof Answers })[] {
  const inWords = (id: keyof Answers, value: Answers[keyof Answers]): string => {
    if (typeof value === 'boolean') return t(value ? 'report.yes' : 'report.no')
    if (id === 'revenue' || id === 'salary') return formatAmount(value as number, notation)
    if (typeof value === 'number') return formatCount(value, notation.language)
    const inPlace = MEASURES.filter((measure) => value.includes(measure.id))
    return (
      inPlace.map((measure) => t(`report.measure.${measure.id}`)).join(', ') || t('report.none')
    )
  }
  return ANSWER_NAMES.flatMap((id) => {
    const value = answers[id]
    if (value === undefined || (id === 'securityExpertise' && answers.itOutsourced)) return []
    return { id, label: t(`report.answer.${id}`), value: inWords(id, value) }
  })
}
