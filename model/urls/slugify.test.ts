import fc from 'fast-check'
import { expect, test } from 'vitest'
import { slugify } from './slugify'

test.each([
  ['  What’s a SIEM? (Part 2) ', 'whats-a-siem-part-2'],
  ['Cafe\u0301 sécurité', 'café-sécurité'],
  ['Что такое фишинг', 'что-такое-фишинг'],
  ['../a/b?c#d', 'a-b-c-d'],
  ['🔒', ''],
  ['word '.repeat(40), 'word-'.repeat(19).slice(0, -1)],
])('%s', (title, path) => {
  expect(slugify(title)).toBe(path)
})

test('a path that filled itself passes the check that it is tidy', () => {
  const title = fc.string({ unit: 'grapheme', maxLength: 150, size: 'max' })
  fc.assert(
    fc.property(title, (text) => slugify(slugify(text)) === slugify(text)),
    { seed: 1, numRuns: 500 },
  )
})
