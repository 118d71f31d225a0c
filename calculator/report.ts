import type { Claim, MeasureId } from '@/model/calculator-settings'
import { alternativesOf, type Alternative } from './alternatives'
import { describeAnswers, type Fact } from './answers'
import { assumptionsOf, leftOut, MODEL_YEAR } from './assumptions'
import type { ReportInput } from './codec'
import { compare, type Comparison } from './comparison'
import { estimate, type Estimate } from './estimate'
import { ANSWERED_FACTORS, deriveFactors, knownFactors, type Factors } from './factors'
import { formatDate, formatMoney, type Notation } from './format'
import { rankSavings, totalWith, type Saving } from './savings'
import { sharesOf, type Share } from './shares'
import { VARIABLES, type ValueOrigin } from './variables'
import { describeCost, type Expense } from './expenses'
import { MEASURES, missingMeasures } from './measures'
import { translator, type Translate, type Wording } from '@/wording/translate'

export interface Variable extends Fact {
  source: string
}

/** An article about a measure. */
export interface Guide {
  title: string
  href: string
}

/** What a report takes from the site as it is today. None of it changes the estimate. */
export interface ReportContext extends Pick<Notation, 'spellsCurrency'> {
  wording: Wording
  bookingUrl?: string
  claims?: Claim[]
  guides?: Partial<Record<MeasureId, Guide>>
}

export interface Report extends Estimate {
  /** The words that it is written in, for the headings around it. */
  t: Translate
  /** Decides how its numbers are written. */
  notation: Notation
  expenses: Expense[]
  bookingUrl?: string
  isSample: boolean
  /** Set when default figures stand in for answers, as they do in a link that was cut short. */
  warning?: string
  date: string
  factors: Factors
  scenario: string
  alternatives: Alternative[]
  shares: Share[]
  comparison?: Comparison
  savings: (Saving & { name: string; firstStep: string; guide?: Guide })[]
  /** A sentence that sums up the savings, or says why there are none. */
  savingsSummary: string
  answers: Fact[]
  variables: Variable[]
  assumptions: string[]
  leftOut: string[]
  /** What a board might ask about each measure. */
  questions: string[]
}

export function buildReport(
  { answers, stated = {}, currency, rates = {}, date }: ReportInput,
  { wording, bookingUrl, spellsCurrency, claims = [], guides = {} }: ReportContext,
): Report {
  const t = translator(wording)
  const { language } = wording
  const notation = { language, currency, spellsCurrency }
  const factors = deriveFactors(answers, stated, { currency, rates })
  const known = knownFactors(answers, stated)
  const result = estimate(factors, currency)
  const expenses = result.expenses.map((cost) => describeCost(cost, factors, notation, t))
  const savings = rankSavings(factors, missingMeasures(answers.measures ?? []), currency)
  const originOf = (id: keyof Factors): ValueOrigin =>
    id in stated ? 'link' : id in known ? VARIABLES[id].origin : 'assumption'
  const isSample = Object.keys({ ...answers, ...stated }).length === 0
  const hasGaps = ANSWERED_FACTORS.some((id) => !(id in known))
  return {
    ...result,
    t,
    notation,
    expenses,
    bookingUrl,
    isSample,
    warning: isSample ? t('report.sampleNote') : hasGaps ? t('report.gapsNote') : undefined,
    date: date ? formatDate(date, language) : MODEL_YEAR,
    factors,
    scenario: t('report.scenario', {
      employees: factors.employees,
      computers: factors.endpoints,
      percent: factors.affectedPercent,
      hours: factors.downtimeHours,
    }),
    alternatives: alternativesOf(factors, notation, t),
    shares: sharesOf(expenses),
    comparison: compare(result.total, claims, notation, t),
    savings: savings.map(({ measure, amount }) => ({
      measure,
      amount,
      name: t(`report.measure.${measure.id}`),
      firstStep: t('report.firstStep', { step: t(`report.step.${measure.id}`) }),
      guide: guides[measure.id],
    })),
    savingsSummary: summarizeSavings(factors, savings, answers.measures !== undefined, notation, t),
    answers: describeAnswers(answers, notation, t),
    variables: (Object.keys(VARIABLES) as (keyof Factors)[]).map((id) => ({
      label: t(`report.variable.${id}`),
      value: VARIABLES[id].format(factors[id], notation, t),
      source: t(`report.origin.${originOf(id)}`),
    })),
    assumptions: assumptionsOf(factors, notation, rates, t),
    leftOut: leftOut(t),
    questions: MEASURES.map(({ id }) => t(`report.ask.${id}`)),
  }
}

function summarizeSavings(
  factors: Factors,
  savings: Saving[],
  areKnown: boolean,
  notation: Notation,
  t: Translate,
): string {
  if (savings.length === 0) return t('report.allInPlace')
  const measures = savings.map(({ measure }) => measure)
  const amount = formatMoney(totalWith(factors, measures, notation.currency), notation)
  if (savings.length === 1) return t('report.oneMissing', { amount })
  const opening = areKnown
    ? t('report.severalMissing', { count: savings.length })
    : t('report.unknownMissing')
  return `${opening} ${t('report.withAll', { amount })}`
}
