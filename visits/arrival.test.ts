import { expect, test } from 'vitest'
import { cleanArrival } from './arrival'

test('an arrival keeps a path, a host name and short tags, and drops the rest', () => {
  const utm = { Source: ' News\nletter ', _type: 'x', 'a b': 'x', medium: 5, term: 'x'.repeat(999) }
  expect(
    cleanArrival({ firstPage: '/blog/a?email=jane', referrer: 'WWW.Example.com', utm }),
  ).toEqual({
    firstPage: '/blog/a',
    referrer: 'www.example.com',
    utm: { source: 'News letter', term: 'x'.repeat(200) },
  })
  expect(
    cleanArrival({
      firstPage: '//example.com',
      referrer: 'https://example.com/secret',
      utm: 'text',
    }),
  ).toEqual({})
})

test('a visitor cannot invent the name of a tag', () => {
  expect(cleanArrival({ utm: { invented: 'x', id: '7' } }).utm).toEqual({ id: '7' })
})
