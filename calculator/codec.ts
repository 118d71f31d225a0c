// Converts to and from the abbreviated field names of report URLs and POST /api/report.
import { HOURS_RANGE, RATE_RANGE, type Rates } from '@/model/calculator-settings'
import { withoutInvisible } from '@/model/leads/contact-form'
import { limitsOf, type Answers } from './answers'
import type { Factors } from './factors'
import { MEASURES, type MeasureId } from './measures'
import {
  readCurrency,
  readDate,
  readPercentage,
  readWholeNumber,
  readYesNo,
  type Problem,
  type Reading,
} from './values'
import { scaleOf } from './scale'

const NUMBER_KEYS = {
  employees: 'employee_count',
  computers: 'endpoint_count',
  revenue: 'annual_revenue',
  salary: 'median_salary',
} as const

const MEASURE_KEYS = {
  backups: 'auto_backups',
  training: 'sec_training',
  patching: 'automated_sftwr_ptchng',
  detection: 'nids',
  response: 'inc_resp_capable',
} as const satisfies Record<MeasureId, string>

/** The factors that a query string may set directly, besides `affected_percentage`. */
const FACTOR_KEYS = {
  downtimeHours: 'downtime',
  payRate: 'avg_employee_hrly',
  revenueRate: 'avg_employee_rev_gen',
  ransomPerEndpoint: 'rnsm_amt',
  itStaff: 'it_staff_count',
  itRate: 'it_hrly_rate',
  responseHours: 'sec_resolve_time',
  securityRate: 'sec_hrly_rate',
} as const satisfies Partial<Record<keyof Factors, string>>

const RATE_KEYS = {
  ransomPerEndpoint: 'rate_ransom',
  outsourcedItHourly: 'rate_outsourced_it',
  securityHourly: 'rate_security',
  itSalary: 'rate_it_salary',
  responseHours: 'rate_response_hours',
} as const satisfies Record<keyof Rates, string>

const LARGEST_FACTOR = 1e7

type ValueOf<Table> = Table[keyof Table]

export type AnswerFields = Record<ValueOf<typeof NUMBER_KEYS>, number> &
  Record<'it_outsourced' | 'it_sec_outsourced' | ValueOf<typeof MEASURE_KEYS>, boolean>

/** A value that cannot be used. */
export class FieldError extends Error {
  constructor(
    readonly key: string,
    readonly problem: Problem,
  ) {
    super(`${key}: ${problem.reason}`)
  }
}

/**
 * The currency and rates that the firm chose in the Studio. A missing one is standard, and is left
 * out of the report's URL.
 */
export interface Pricing {
  currency?: string
  rates?: Partial<Rates>
}

/** What a report URL says. */
export interface ReportInput extends Pricing {
  answers: Partial<Answers>
  /** Factors that the query string sets directly. The calculator's own links set none. */
  stated?: Partial<Factors>
  /** `YYYY-MM-DD` */
  date?: string
}

export function writeAnswers(answers: Answers): AnswerFields {
  return Object.fromEntries(answerEntries(answers)) as AnswerFields
}

/**
 * The answers in a request's body, or in a stored lead. Other keys are ignored, and a measure that
 * is left out is not in place.
 * @throws {FieldError}
 */
export function readAnswers(body: object, scale = 1): Answers {
  const fields = new Map(Object.entries(body))
  const answers = readKnownAnswers((key) => {
    const value: unknown = fields.get(key)
    if (value === undefined || value === null) return []
    return [typeof value === 'object' ? JSON.stringify(value) : String(value)]
  }, scale)
  const required = <Value>(value: Value | undefined, key: string): Value => {
    if (value === undefined) throw new FieldError(key, { reason: 'required' })
    return value
  }
  return {
    employees: required(answers.employees, NUMBER_KEYS.employees),
    computers: required(answers.computers, NUMBER_KEYS.computers),
    revenue: required(answers.revenue, NUMBER_KEYS.revenue),
    salary: required(answers.salary, NUMBER_KEYS.salary),
    itOutsourced: required(answers.itOutsourced, 'it_outsourced'),
    securityExpertise: required(answers.securityExpertise, 'it_sec_outsourced'),
    measures: answers.measures ?? [],
  }
}

/** Writes only the keys that matter, in a fixed order, so that each report has one URL. */
export function writeQuery(input: ReportInput): string {
  const { answers, stated = {}, currency, rates = {}, date } = input
  const entries: Entry[] = [
    ...answerEntries(answers),
    ...entriesOf(FACTOR_KEYS).map(([factor, key]): Entry => [key, stated[factor]]),
    ['affected_percentage', stated.affectedPercent],
    ['date', date],
    ['currency', currency],
    ...entriesOf(RATE_KEYS).map(([rate, key]): Entry => [key, rates[rate]]),
  ]
  return entries
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${value}`)
    .join('&')
}

/**
 * Keys that no formula uses are accepted and change nothing.
 * @throws {FieldError}
 */
export function readQuery(query: Iterable<[key: string, value: string]>): ReportInput {
  // A URL copied out of HTML can arrive with `&amp;` between its pairs.
  const spelled = (key: string): string =>
    withoutInvisible(key).trim().toLowerCase().replace(/^amp;/, '')
  const pairs = [...query].map(([key, value]) => ({ key: spelled(key), value }))
  const textsOf: Texts = (key) => pairs.filter((pair) => pair.key === key).map(({ value }) => value)

  const rates: Partial<Rates> = {}
  for (const [rate, key] of entriesOf(RATE_KEYS)) {
    const range = rate === 'responseHours' ? HOURS_RANGE : RATE_RANGE
    const value = read(textsOf, key, (text) => readWholeNumber(text, range))
    if (value !== undefined) rates[rate] = value
  }
  const currency = read(textsOf, 'currency', readCurrency)
  const scale = scaleOf({ currency, rates })

  const stated: Partial<Factors> = {}
  for (const [factor, key] of entriesOf(FACTOR_KEYS)) {
    const range = { least: 0, most: LARGEST_FACTOR * scale }
    stated[factor] = read(textsOf, key, (text) => readWholeNumber(text, range))
  }
  stated.affectedPercent = read(textsOf, 'affected_percentage', readPercentage)

  return {
    answers: readKnownAnswers(textsOf, scale),
    stated: withoutGaps(stated),
    currency,
    rates: Object.keys(rates).length > 0 ? rates : undefined,
    date: read(textsOf, 'date', readDate),
  }
}

type Entry = [key: string, value: string | number | boolean | undefined]
/** Returns every value that was given for a key. */
type Texts = (key: string) => string[]

function answerEntries(answers: Partial<Answers>): Entry[] {
  const { itOutsourced, securityExpertise, measures } = answers
  return [
    ...entriesOf(NUMBER_KEYS).map(([answer, key]): Entry => [key, answers[answer]]),
    ['it_outsourced', itOutsourced],
    ['it_sec_outsourced', itOutsourced || opposite(securityExpertise)],
    ...MEASURES.map(({ id }): Entry => [MEASURE_KEYS[id], measures?.includes(id)]),
  ]
}

function readKnownAnswers(textsOf: Texts, scale: number): Partial<Answers> {
  const answers: Partial<Answers> = {}
  for (const [answer, key] of entriesOf(NUMBER_KEYS)) {
    answers[answer] = read(textsOf, key, (text) => readWholeNumber(text, limitsOf(answer, scale)))
  }
  answers.itOutsourced = read(textsOf, 'it_outsourced', readYesNo)
  const securityOutsourced = read(textsOf, 'it_sec_outsourced', readYesNo)
  answers.securityExpertise = opposite(answers.itOutsourced || securityOutsourced)

  const given = MEASURES.map(({ id }) => ({ id, is: read(textsOf, MEASURE_KEYS[id], readYesNo) }))
  if (given.some(({ is }) => is !== undefined)) {
    answers.measures = given.filter(({ is }) => is).map(({ id }) => id)
  }
  return withoutGaps(answers)
}

function read<Value>(
  textsOf: Texts,
  key: string,
  reader: (text: string) => Reading<Value>,
): Value | undefined {
  const values = textsOf(key).map((text) => {
    const { value, problem } = reader(withoutInvisible(text))
    if (problem) throw new FieldError(key, problem)
    return value
  })
  if (new Set(values).size > 1) throw new FieldError(key, { reason: 'twice' })
  return values[0]
}

function opposite(answer: boolean | undefined): boolean | undefined {
  return answer === undefined ? undefined : !answer
}

function entriesOf<Table extends object>(table: Table): [keyof Table, ValueOf<Table>][] {
  return Object.entries(table) as [keyof Table, ValueOf<Table>][]
}

function withoutGaps<Values extends object>(values: Values): Values {
  return Object.fromEntries(entriesOf(values).filter(([, value]) => value !== undefined)) as Values
}
