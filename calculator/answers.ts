import { formatAmount, formatCount, formatYesNo, type Notation } from './format'
import { MEASURES, type MeasureId } from './measures'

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

export interface Fact {
  label: string
  value: string
}

export const ANSWER_LABELS: Record<keyof Answers, string> = {
  employees: 'Employees',
  computers: 'Computers',
  revenue: 'Annual revenue',
  salary: 'Median salary',
  itOutsourced: 'IT outsourced',
  securityExpertise: 'Security expertise in IT',
  measures: 'Measures in place',
}

/** The answers in words, in the order asked. A question that was not asked is left out. */
export function describeAnswers(
  answers: Partial<Answers>,
  notation: Notation = {},
): (Fact & { id: keyof Answers })[] {
  const describe = <Id extends keyof Answers>(
    id: Id,
    format: (value: Answers[Id], notation: Notation) => string,
  ): (Fact & { id: Id })[] => {
    const value = answers[id] as Answers[Id] | undefined
    return value === undefined
      ? []
      : [{ id, label: ANSWER_LABELS[id], value: format(value, notation) }]
  }
  const count = (value: number): string => formatCount(value, notation.language)
  return [
    ...describe('employees', count),
    ...describe('computers', count),
    ...describe('revenue', formatAmount),
    ...describe('salary', formatAmount),
    ...describe('itOutsourced', formatYesNo),
    ...(answers.itOutsourced ? [] : describe('securityExpertise', formatYesNo)),
    ...describe('measures', nameMeasures),
  ]
}

function nameMeasures(inPlace: MeasureId[]): string {
  const names = MEASURES.filter(({ id }) => inPlace.includes(id)).map(({ name }) => name)
  return names.join(', ') || 'None'
}
