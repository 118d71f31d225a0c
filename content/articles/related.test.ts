import { expect, test } from 'vitest'
import { articleCatalog } from '../catalog'
import { featuredOf, relatedTo, seriesOf } from './related'

const row = (id: string, day: number, more = {}) => ({
  _id: id,
  path: id,
  date: `2020-01-${day}`,
  ...more,
})
const part = (id: string, day: number, seriesNumber: number) =>
  row(id, day, { seriesId: 's', seriesNumber })
const articles = articleCatalog(
  [
    part('ten', 11, 10),
    part('two', 12, 2),
    part('five', 10, 5),
    row('a', 13),
    row('b', 14),
    row('c', 15),
    row('d', 16),
  ] as never,
  false,
)
const ids = (list: { id: string }[]) => list.map(({ id }) => id)

test('a series goes by number, over any gaps, and not by date', () => {
  expect(ids(seriesOf(articles.byId('five')!, articles))).toEqual(['two', 'five', 'ten'])
  expect(seriesOf(articles.byId('a')!, articles)).toEqual([])
})

test('related articles are those linked to, then the nearest in date, outside the series', () => {
  const markDefs = ['d', 'gone', 'ten'].map((_ref) => ({ _type: 'articleLink', article: { _ref } }))
  const content = [{ _type: 'block', markDefs, children: [{ text: 'Links' }] }]
  expect(ids(relatedTo({ ...articles.byId('two'), content } as never, articles))).toEqual([
    'd',
    'a',
    'b',
  ])
})

test('the newest article stands in for a featured one that is not published', () => {
  expect(ids(featuredOf([{ _ref: 'gone' }, { _ref: 'a' }] as never, articles))).toEqual(['a', 'd'])
})
