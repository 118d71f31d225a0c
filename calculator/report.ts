import { describeAnswers, type Fact } from './answers'
import { assumptionsOf, MODEL_YEAR } from './assumptions'
import type { ReportInput } from './codec'
import { estimate, type Estimate } from './estimate'
import { ANSWERED_FACTORS, deriveFactors, knownFactors, type Factors } from './factors'
import { formatDate, formatMoney } from './format'
import { counted } from '@/model/counted'
import { missingMeasures } from './measures'
import { rankSavings, totalWith, type Saving } from './savings'
import { sharesOf, type Share } from './shares'
import { VARIABLES } from './variables'

export const REPORT_TITLE = 'Ransomware Cost Report'

/** The results page, the printable page and the PDF use the same words. */
export const HEADINGS = {
  total: 'Estimated cost of one attack',
  infected: 'Endpoints infected',
  days: 'Business days to recover',
  shares: 'Where the money goes',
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
  'An estimate starts the conversation. In a free consultation we can test it against how your organization really works, and agree on what to do first.'

export interface Variable extends Fact {
  source: 'From the answers' | 'Set in the link' | 'Assumed'
}

export interface Report extends Estimate {
  isSample: boolean
  /** Set when default figures stand in for answers, as they do in a link that was cut short. */
  warning?: string
  date: string
  factors: Factors
  scenario: string
  shares: Share[]
  savings: Saving[]
  /** A sentence that sums up the savings, or says why there are none. */
  savingsSummary: string
  answers: Fact[]
  variables: Variable[]
  assumptions: string[]
}

export function buildReport(
  { answers, stated = {}, date }: ReportInput,
  language?: string,
): Report {
  const factors = deriveFactors(answers, stated)
  const known = knownFactors(answers, stated)
  const result = estimate(factors, language)
  const savings = rankSavings(factors, missingMeasures(answers.measures ?? []))
  const sourceOf = (id: keyof Factors): Variable['source'] =>
    id in stated ? 'Set in the link' : id in known ? 'From the answers' : 'Assumed'
  const isSample = Object.keys({ ...answers, ...stated }).length === 0
  const hasGaps = ANSWERED_FACTORS.some((id) => !(id in known))
  return {
    ...result,
    isSample,
    warning: isSample ? SAMPLE_NOTE : hasGaps ? GAPS_NOTE : undefined,
    date: date ? formatDate(date, language) : MODEL_YEAR,
    factors,
    scenario: tellScenario(factors, language),
    shares: sharesOf(result.expenses),
    savings,
    savingsSummary: summarizeSavings(factors, savings, answers.measures !== undefined, language),
    answers: describeAnswers(answers, language),
    variables: (Object.keys(VARIABLES) as (keyof Factors)[]).map((id) => ({
      label: VARIABLES[id].name,
      value: VARIABLES[id].format(factors[id], language),
      source: sourceOf(id),
    })),
    assumptions: assumptionsOf(factors, language),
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
  language?: string,
): string {
  if (savings.length === 0) {
    return 'All five measures are in place, so this is the lowest cost that the model gives. Test them regularly to keep it there.'
  }
  const measures = savings.map(({ measure }) => measure)
  const lowest = formatMoney(totalWith(factors, measures), language)
  if (savings.length === 1)
    return `One measure is missing. With it, the attack would cost ${lowest}.`
  const opening = areKnown
    ? `${['Two', 'Three', 'Four', 'All five'][savings.length - 2]} measures are missing.`
    : 'Which measures are in place is not known, so all are listed.'
  return `${opening} With all of them in place, the attack would cost ${lowest}. Each saving is for that measure alone; they overlap, so they do not add up.`
}
