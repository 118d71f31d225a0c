import fc from 'fast-check'
import { LIMITS, type Answers, type Range } from '../answers'
import { writeQuery, type ReportInput } from '../codec'
import { MEASURES } from '../measures'
import type { Entries } from '../steps'
import { wordingFor } from '@/wording/catalogs'
import { buildReport, type ReportContext } from '../report'

export const seeded = { seed: 2019, numRuns: 500 }

/** $140,529.60 */
export const smallFirm: Answers = {
  employees: 12,
  computers: 15,
  revenue: 5_200_000,
  salary: 75_000,
  itOutsourced: true,
  securityExpertise: false,
  measures: [],
}

export const smallFirmEntries: Entries = {
  employees: '12',
  computers: '15',
  revenue: '$5,200,000',
  salary: '75000',
  itOutsourced: true,
  securityExpertise: null,
  measures: [],
  email: 'jane@example.com',
  name: 'Jane Doe',
  phone: '(202) 555-0142',
}

const within = ({ least, most }: Range) =>
  fc.oneof(
    fc.constantFrom(least, most),
    fc.integer({ min: least, max: Math.min(most, 500) }),
    fc.bigInt(BigInt(least), BigInt(most)).map(Number),
  )

export const anyAnswers: fc.Arbitrary<Answers> = fc
  .record({
    employees: within(LIMITS.employees),
    computers: within(LIMITS.computers),
    revenue: within(LIMITS.revenue),
    salary: within(LIMITS.salary),
    itOutsourced: fc.boolean(),
    securityExpertise: fc.boolean(),
    measures: fc.subarray(MEASURES.map(({ id }) => id)),
  })
  .map((answers) => ({
    ...answers,
    securityExpertise: answers.securityExpertise && !answers.itOutsourced,
  }))

const anyFactor = within({ least: 0, most: 1e7 })

export const anyStated = fc.record(
  {
    downtimeHours: anyFactor,
    payRate: anyFactor,
    affectedPercent: within({ least: 0, most: 100 }),
    revenueRate: anyFactor,
    ransomPerEndpoint: anyFactor,
    itStaff: anyFactor,
    itRate: anyFactor,
    responseHours: anyFactor,
    securityRate: anyFactor,
  },
  { requiredKeys: [] },
)

export const smallestInput: ReportInput = {
  answers: {
    employees: 1,
    computers: 0,
    revenue: 0,
    salary: 0,
    itOutsourced: false,
    securityExpertise: true,
    measures: MEASURES.map(({ id }) => id),
  },
  stated: { downtimeHours: 0, responseHours: 0 },
}

/** Just under some of the limits, so that the amounts have cents too. */
export const largestInput: ReportInput = {
  answers: { ...smallFirm, employees: 1e6 - 1, computers: 1e6 - 1, revenue: 1e12, salary: 1e7 },
  stated: {
    downtimeHours: 1e7 - 1,
    payRate: 1e7 - 1,
    affectedPercent: 99,
    revenueRate: 1e7,
    ransomPerEndpoint: 1e7,
    itStaff: 1e7,
    itRate: 1e7,
    responseHours: 1e7,
    securityRate: 1e7,
  },
  date: '9999-09-30',
}

const knownKeys = [...new URLSearchParams(writeQuery(largestInput)).keys()]
// prettier-ignore
const awkwardValues = ['', '0', '1', '-1', '0.45', '1e309', 'NaN', 'Infinity', 'true', '10000000', '9'.repeat(400), '2024-02-30', '<b>', '%']

/** Any query string's pairs, valid or not. */
export const anyQuery = fc.array(
  fc.tuple(
    fc.constantFrom(...knownKeys, 'siem', '__proto__', 'constructor', 'then', ''),
    fc.oneof(
      fc.constantFrom('0', '1'),
      fc.constantFrom(...awkwardValues),
      fc.string({ unit: 'grapheme' }),
    ),
  ),
  { maxLength: 5 },
)

/** A report with the standard wording. */
export const reportOf = (input: ReportInput, context: Partial<ReportContext> = {}) =>
  buildReport(input, { wording: wordingFor(), ...context })
