import { expect, test } from 'vitest'
import { monthOf, snippetOf, telHref } from './text'

test.each([
  'Read on',
  'Read on.',
  'Read on...',
  'Read on…',
  ' Read\non … ',
  'Read on. . .',
  'Read on……',
])('the snippet %j ends in one ellipsis', (typed) =>
  expect(snippetOf(typed, 'Opening')).toBe('Read on…'),
)

test('a blank snippet is taken from the opening, cut between words', () => {
  expect(snippetOf(' ', 'word '.repeat(100))).toBe(`${'word '.repeat(36).trim()}…`)
  expect(snippetOf(undefined, undefined)).toBe('')
})

test('so is one that holds nothing but an ellipsis', () => {
  expect(snippetOf('...', 'The opening.')).toBe('The opening…')
})

test('a month is that of UTC, or of the zone given', () => {
  expect(monthOf('2022-02-01T00:00:00Z')).toBe('February 2022')
  expect(monthOf('2022-01-31T23:00:00-08:00')).toBe('February 2022')
  expect(monthOf('2024-04-01T01:00:00+05:30', 'Asia/Kolkata')).toBe('April 2024')
})

test.each([
  ['(202) 555-0142', 'tel:2025550142'],
  ['+44 (0)20 7946 0000', 'tel:+442079460000'],
  ['202.555.0142 ext. 12', 'tel:2025550142;ext=12'],
])('%s is dialed as %s', (printed, href) => expect(telHref(printed)).toBe(href))
