import { expect, test } from 'vitest'
import { LIMITS } from './answers'
import { readQuery } from './codec'
import { readWholeNumber } from './values'
import { isPhoneNumber } from './world-phone'

test.each([
  '1200000',
  '$1,200,000',
  ' $ 1 200 000 ',
  '1\u202f200\u202f000',
  '1200000$',
  '01200000',
  '\ufe0d$1,200\u034f,000\u3164',
])('%j is read as 1200000', (text) =>
  expect(readWholeNumber(text, LIMITS.revenue)).toEqual({ value: 1_200_000 }),
)

// prettier-ignore
test.each(['', '$', '1.2M', '80k', '-5', '1e6', '1,20', '1,2000', '0,500', '1200.50', '1.200', '0x10', '10²', '1$2', 'Infinity'])(
  '%j is never guessed at',
  (text) => expect(readWholeNumber(text, LIMITS.revenue).problem).toEqual({ reason: 'digits' }),
)

const [UK, GERMANY] = [
  { language: 'en-GB', currency: 'GBP' },
  { language: 'de', currency: 'EUR' },
]

// prettier-ignore
test.each([
  [UK, ['£1,200,000', 'gbp 1200000', '1,200,000.00', '1.200.000'], ['$1,200,000', '€5', '1.200', '1.000', '1,200.50', '1,200,00']],
  [GERMANY, ['1.200.000', '1.200.000 €', '1.200.000,00 EUR', '1.200.000,-', '1,200,000'], ['1,200', '1.20', '1.200,5', '1.200.00', '1,200,000,00', '1.200,000', '$5']],
  [{ language: 'fr', currency: 'EUR' }, ['1\u202f200\u202f000 €', '1 200 000,00'], ['1,200']],
  [{ language: 'de-CH', currency: 'CHF' }, ['CHF 1’200’000', "1'200'000.–"], ['1.200']],
  [{ language: 'en-IN', currency: 'INR' }, ['₹12,00,000'], ['120,00,000', '12,00,00']],
])('in %j, %j are 1200000, and %j get a hint', (notation, clear, unclear) => {
  const read = (text) => readWholeNumber(text, LIMITS.revenue, notation).value
  expect(clear.map(read)).toEqual(clear.map(() => 1_200_000))
  expect(unclear.map(read)).toEqual(unclear.map(() => undefined))
})

// prettier-ignore
test.each([
  [undefined, ['+44 20 7946 0000', '+44 (0)20 7946 0958', '0044 20 7946 0958', '(+49) 30 901820', '202-555-0142 x12'], ['020 7946 0958', '+999 123456', 'call +44 20 7946 0958']],
  ['GB', ['020 7946 0958', '07700 900123', '(202) 555-0142', '+49 30 901820'], ['7946', '020 7946 0958 1234']],
  ['DE', ['030/901820', '0151 / 234 567 89'], ['0']],
  ['AQ', ['+44 20 7946 0958'], ['020 7946 0958']],
])('in the country %s, %j are phone numbers, and %j are not', (country, good, bad) => {
  expect([...good, ...bad].filter((text) => isPhoneNumber(text, country))).toEqual(good)
})

test('a report address is read past invisible characters', () => {
  const query = 'nids=true\ufe0d&affected_percentage=\u200b45&\u200bdate=2024-03-09\u200e'
  expect(readQuery(new URLSearchParams(query))).toEqual({
    answers: { measures: ['detection'] },
    stated: { affectedPercent: 45 },
    date: '2024-03-09',
  })
})

test('a number too long for floating point is past the limit', () => {
  expect(readWholeNumber('9'.repeat(400), LIMITS.revenue).problem).toEqual({
    reason: 'most',
    limit: LIMITS.revenue.most,
  })
})

// prettier-ignore
test.each(['2025550142', '202-555-0142', '(202) 555-0142', '1 202 555 0142', '1(202)555-0142', '+1 202.555.0142', ' 202 - 555 - 0142 ', '\u202d+1\u00a0(202)\u00a0555\u20110142\u202c', '202-555-0142\ufe0d', '\u2800202\u2212555\u22120142', '（２０２）５５５－０１４２'])(
  '%j is a phone number',
  (text) => expect(isPhoneNumber(text)).toBe(true),
)

test.each([
  '',
  '555-0142',
  '(202 555-0142',
  '2 202 555 0142',
  '020 7946 0958',
  '+44 20 79',
  'call me',
])('%j is not a phone number', (text) => expect(isPhoneNumber(text)).toBe(false))
