import { expect, test } from 'vitest'
import { knownLanguage } from './language'
import { dayIn } from './time-zone'

test.each([
  ['en_gb', 'en-GB'],
  [' EN GB ', 'en-GB'],
  ['en–UK', 'en-GB'],
  ['uk', 'uk'],
  ['zh-hant-tw', 'zh-Hant-TW'],
  ['de-u-nu-arab', 'de'],
  ['english', undefined],
  ['xx', undefined],
  ['und', undefined],
  ['', undefined],
  ['en"><script>', undefined],
  [['en'], undefined],
])('the language %j is %s', (typed, tag) => expect(knownLanguage(typed)).toBe(tag))

test('the day is that of the zone', () => {
  const time = new Date('2024-12-31T20:00:00Z')
  expect(dayIn(undefined, time)).toBe('2024-12-31')
  expect(dayIn('Pacific/Auckland', time)).toBe('2025-01-01')
})
