import fc from 'fast-check'
import { expect, test } from 'vitest'
import { writeAnswers } from '@/calculator/codec'
import { smallFirm } from '@/calculator/testing/examples'
import { answerColumns } from '@/calculator/stored-estimate'
import { leadsAsCsv } from './csv'
import type { Lead } from './lead'

/** The one row of a file, by heading, as RFC 4180 reads it. */
function rowOf(fields: Partial<Lead>) {
  const lead = { _id: 'lead.1', _createdAt: '2022-02-01T09:30:00.123Z', ...fields } as Lead
  const csv = leadsAsCsv([lead], 'https://example.com', answerColumns).slice(1)
  const cells = [...csv.matchAll(/(?:"((?:[^"]|"")*)"|([^",\r\n]*))(?:,|\r\n)/gy)].map(
    ([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? bare,
  )
  const headings = cells.splice(0, cells.indexOf('Id') + 1)
  expect(cells).toHaveLength(headings.length)
  return Object.fromEntries(headings.map((heading, at) => [heading, cells[at]]))
}

test('the file starts with the mark by which Excel knows UTF-8', () => {
  expect([...Buffer.from(leadsAsCsv([], '', answerColumns)).subarray(0, 3)]).toEqual([
    0xef, 0xbb, 0xbf,
  ])
})

test('a report shows its answers in words and its total as a number', () => {
  const lead = {
    kind: 'report',
    status: 'new',
    name: 'Łukasz Čech',
    answers: writeAnswers(smallFirm),
    total: 140_529.6,
    reportUrl: '/loss-calc-result?a=1',
    deliveries: { ownerMail: { state: 'sent' } },
  } as const
  expect(rowOf(lead)).toMatchObject({
    'Received (UTC)': '2022-02-01 09:30:00',
    Kind: 'Calculator report',
    Name: 'Łukasz Čech',
    'Annual revenue': '$5,200,000',
    'Measures in place': 'None',
    'Estimated loss (USD)': '140529.6',
    Report: 'https://example.com/loss-calc-result?a=1',
    'Mail to you': 'Sent',
  })
})

test.each([
  '=1+1',
  '+1 202 555 0100',
  '-2',
  '@SUM(A1)',
  ' =1',
  '\t1',
  '\n=1',
  '＝1',
  '02079460000',
  '4420794600001',
])('%j stays text', (text) => {
  const row = rowOf({ name: text, phone: text, note: text, source: { service: text } })
  for (const heading of ['Name', 'Phone', 'Note', 'Service']) expect(row[heading]).toBe(`'${text}`)
})

test('any text comes back whole, and never as a formula', () => {
  const unit = fc.constantFrom(...'a"\',;=+-@ \n\r\té🙂')
  const property = fc.property(fc.string({ unit }), (message) => {
    const { Message } = rowOf({ message })
    expect([message, `'${message}`]).toContain(Message)
    expect(Message).not.toMatch(/^\s*[=+\-@]/)
  })
  fc.assert(property, { seed: 4, numRuns: 300 })
})
