import { expect, test } from 'vitest'
import { formatDate, formatMoney } from './format'
import { largestInput, reportOf } from './testing/examples'
import { wordingFor } from '@/wording/catalogs'

test.each([
  [undefined, '$1,140,529.60', 'March 9, 2024'],
  ['en-GB', '$1,140,529.60', '9 March 2024'],
  ['en-IN', '$11,40,529.60', '9 March 2024'],
  ['de', '1.140.529,60\u00a0$', '9. März 2024'],
  ['fr', '1\u00a0140\u00a0529,60\u00a0$', '9 mars 2024'],
])('in %s, an amount is %s and a day is %s', (language, amount, day) => {
  expect(formatMoney(114_052_960n, { language })).toBe(amount)
  expect(formatDate('2024-03-09', language)).toBe(day)
})

test('a currency without a minor unit is shown in whole units', () => {
  expect([150n, 100n].map((cents) => formatMoney(cents, { currency: 'JPY' }))).toEqual(['¥2', '¥1'])
})

test('an amount too large for a number keeps its cents', () => {
  expect(formatMoney(123_456_789_012_345_678_901n)).toBe('$1,234,567,890,123,456,789.01')
})

test('no figure of a German report is left in American notation', () => {
  const words = JSON.stringify(reportOf(largestInput, { wording: wordingFor('de') }), (_, value) =>
    ['bigint', 'number'].includes(typeof value) ? undefined : value,
  )
  expect(words).toContain('999.999 ')
  expect(words.match(/\d,\d{3}|\$\d/g)).toBeNull()
})
