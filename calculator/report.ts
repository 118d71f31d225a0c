import type { Claim, MeasureId } from '@/model/calculator-settings'
import { alternativesOf, type Alternative } from './alternatives'
import { describeAnswers, type Fact } from './answers'
import { assumptionsOf, MODEL_YEAR } from './assumptions'
import type { ReportInput } from './codec'
import { compare, type Comparison } from './comparison'
import { estimate, type Estimate } from './estimate'
import { ANSWERED_FACTORS, deriveFactors, knownFactors, type Factors } from './factors'
import { formatDate, formatMoney, type Notation } from './format'
import { counted } from '@/model/counted'
import { missingMeasures } from './measures'
import { rankSavings, totalWith, type Saving } from './savings'
import { sharesOf, type Share } from './shares'
import { VARIABLES, type ValueOrigin } from './variables'

export const REPORT_TITLE = 'Ransomware Cost Report'

/** The results page, the printable page and the PDF use the same words. */
export const HEADINGS = {
  total: 'Estimated cost of one attack',
  infected: 'Endpoints infected',
  days: 'Business days to recover',
  shares: 'Where the money goes',
  comparison: 'Beside published claims',
  savings: 'What each missing measure would save',
  expenses: 'The five expenses',
  variables: 'The variables',
  answers: 'The organization',
  questions: 'Questions for the next meeting',
  assumptions: 'What the estimate assumes',
  leftOut: 'What it leaves out',
  contact: 'Talk it through with us',
}

const SAMPLE_NOTE = 'Sample report. It uses default figures, not those of your organization.'
const GAPS_NOTE = 'This link lacks some answers, so default figures stand in for them.'
export const INVITATION =
  'An estimate starts the conversation. In a consultation we can test it against how your organization really works, and agree on what to do first.'

export interface Variable extends Fact {
  source: ValueOrigin
}

export const SOURCES_NOTE =
  'A derived value comes from your answers, by the assumptions that this report lists.'

/** An article about a measure. */
export interface Guide {
  title: string
  href: string
}

/** What a report takes from the site as it is today. None of it changes the estimate. */
export interface ReportContext extends Omit<Notation, 'currency'> {
  claims?: Claim[]
  guides?: Partial<Record<MeasureId, Guide>>
}

export interface Report extends Estimate {
  isSample: boolean
  /** Set when default figures stand in for answers, as they do in a link that was cut short. */
  warning?: string
  date: string
  factors: Factors
  scenario: string
  alternatives: Alternative[]
  shares: Share[]
  comparison?: Comparison
  savings: (Saving & { guide?: Guide })[]
  /** A sentence that sums up the savings, or says why there are none. */
  savingsSummary: string
  answers: Fact[]
  variables: Variable[]
  assumptions: string[]
}

export function buildReport(
  { answers, stated = {}, currency, rates, date }: ReportInput,
  { language, spellsCurrency, claims = [], guides = {} }: ReportContext = {},
): Report {
  const notation = { language, currency, spellsCurrency }
  const factors = deriveFactors(answers, stated, rates)
  const known = knownFactors(answers, stated)
  const result = estimate(factors, notation)
  const savings = rankSavings(factors, missingMeasures(answers.measures ?? []))
  const sourceOf = (id: keyof Factors): ValueOrigin =>
    id in stated ? 'Set in the link' : id in known ? VARIABLES[id].source : 'Our assumption'
  const isSample = Object.keys({ ...answers, ...stated }).length === 0
  const hasGaps = ANSWERED_FACTORS.some((id) => !(id in known))
  return {
    ...result,
    isSample,
    warning: isSample ? SAMPLE_NOTE : hasGaps ? GAPS_NOTE : undefined,
    date: date ? formatDate(date, language) : MODEL_YEAR,
    factors,
    scenario: tellScenario(factors, language),
    alternatives: alternativesOf(factors, notation),
    shares: sharesOf(result.expenses),
    comparison: compare(result.total, claims, notation),
    savings: savings.map((saving) => ({ ...saving, guide: guides[saving.measure.id] })),
    savingsSummary: summarizeSavings(factors, savings, answers.measures !== undefined, notation),
    answers: describeAnswers(answers, notation),
    variables: (Object.keys(VARIABLES) as (keyof Factors)[]).map((id) => ({
      label: VARIABLES[id].name,
      value: VARIABLES[id].format(factors[id], notation),
      source: sourceOf(id),
    })),
    assumptions: assumptionsOf(factors, notation, rates),
  }
}

function tellScenario(
  { employees, endpoints, affectedPercent, downtimeHours }: Factors,
  language?: string,
): string {
  const size = `${counted(employees, 'employee', language)} and ${counted(endpoints, 'computer', language)}`
  const downtime = counted(downtimeHours, 'business hour', language)
  return `Suppose someone opens an attachment that looks like an invoice. In an organization of ${size}, the ransomware inside reaches ${affectedPercent}% of the business and stops its work for ${downtime}.`
}

function summarizeSavings(
  factors: Factors,
  savings: Saving[],
  areKnown: boolean,
  notation: Notation,
): string {
  if (savings.length === 0) {
    return 'All five measures are in place, so this is the lowest cost that the model gives. Test them regularly to keep it there.'
  }
  const measures = savings.map(({ measure }) => measure)
  const lowest = formatMoney(totalWith(factors, measures), notation)
  if (savings.length === 1)
    return `One measure is missing. With it, the attack would cost ${lowest}.`
  const opening = areKnown
    ? `${['Two', 'Three', 'Four', 'All five'][savings.length - 2]} measures are missing.`
    : 'Which measures are in place is not known, so all are listed.'
  return `${opening} With all of them in place, the attack would cost ${lowest}. Each saving is for that measure alone; they overlap, so they do not add up.`
}
