// The questionnaire's steps: their order, their timing, and when each may be left.
import { contactFields, problemWith } from '@/model/leads/contact-form'
import { LIMITS, limitsOf, type Answers } from './answers'
import type { Notation } from './format'
import type { MeasureId } from './measures'
import { isUsNumber } from './phone'
import { readWholeNumber } from './values'
import type { Pricing } from './codec'

/** The steps in order, each with the percentage that the progress bar shows. */
export const PROGRESS = {
  employees: 12,
  computers: 23,
  revenue: 34,
  salary: 45,
  itOutsourced: 55,
  securityExpertise: 65,
  measures: 75,
  simulation: 85,
  email: 90,
  name: 95,
  phone: 100,
  loading: 100,
}

export type Step = keyof typeof PROGRESS
export type NumberStep = keyof typeof LIMITS
export type ContactStep = 'email' | 'name' | 'phone'
export type ChoiceStep = 'itOutsourced' | 'securityExpertise'

export const STEPS = Object.keys(PROGRESS) as Step[]

/** Milliseconds from the start of a step, or of the results. */
export const TIMES = {
  measures: 500,
  simulation: 3400,
  loading: 8500,
  results: { days: 2400, total: 4800, table: 6000 },
}

/** What has been entered so far. Text is kept as it was typed. */
export type Entries = Record<NumberStep | ContactStep, string> &
  Record<ChoiceStep, boolean | null> & {
    measures: MeasureId[]
    /**
     * The language and currency in which numbers are read. Fixed at the first answer, so that a
     * publish cannot change what was typed.
     */
    notation?: Notation
    /** The currency and rates at that moment. They apply if the firm changes its currency meanwhile. */
    pricing?: Pricing
    company?: string
    /** The last text that world-phone.ts accepted. */
    checkedPhone?: string
  }

export const NO_ENTRIES: Entries = {
  employees: '',
  computers: '',
  revenue: '',
  salary: '',
  itOutsourced: null,
  securityExpertise: null,
  measures: [],
  email: '',
  name: '',
  phone: '',
}

export function isNumberStep(step: Step): step is NumberStep {
  return step in LIMITS
}

export function isContactStep(step: Step): step is ContactStep {
  return step === 'email' || step === 'name' || step === 'phone'
}

export function isChoiceStep(step: Step): step is ChoiceStep {
  return step === 'itOutsourced' || step === 'securityExpertise'
}

/** The next or previous step. The question on IT staff is skipped when IT is outsourced. */
export function stepBeside(step: Step, by: 1 | -1, entries: Entries): Step | undefined {
  const beside = STEPS[STEPS.indexOf(step) + by]
  const isSkipped = beside === 'securityExpertise' && entries.itOutsourced
  return isSkipped ? stepBeside(beside, by, entries) : beside
}

export function isAnswered(step: Step, entries: Entries): boolean {
  if (isNumberStep(step)) return numberIn(step, entries) !== undefined
  if (isChoiceStep(step)) return entries[step] !== null
  if (step === 'phone' && !isUsNumber(entries.phone) && entries.phone !== entries.checkedPhone)
    return false
  if (step === 'name' && problemWith(contactFields.company, entries.company ?? '')) return false
  return !isContactStep(step) || !problemWith(contactFields[step], entries[step])
}

/** Undefined until every question about the organization has its answer. */
export function answersIn(entries: Entries): Answers | undefined {
  const answers = {
    employees: numberIn('employees', entries),
    computers: numberIn('computers', entries),
    revenue: numberIn('revenue', entries),
    salary: numberIn('salary', entries),
    itOutsourced: entries.itOutsourced ?? undefined,
    securityExpertise: entries.itOutsourced ? false : (entries.securityExpertise ?? undefined),
    measures: entries.measures,
  }
  return Object.values(answers).includes(undefined) ? undefined : (answers as Answers)
}

/** The published rates, unless they are in another currency than the one that the visitor answered in. */
export function pricingFor({ pricing }: Entries, published: Pricing): Pricing {
  return pricing && pricing.currency !== published.currency ? pricing : published
}

function numberIn(step: NumberStep, entries: Entries): number | undefined {
  return readWholeNumber(entries[step], limitsOf(step, entries.notation?.scale), entries.notation)
    .value
}
