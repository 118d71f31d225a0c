import fc from 'fast-check'
import { expect, test } from 'vitest'
import { articleCatalog } from './catalog'

test('a former path leads in one step to a path that is no redirect itself', () => {
  const path = fc.constantFrom('a', 'b', 'c', 'd', 'e')
  const rows = fc.array(fc.record({ _id: fc.uuid(), path, formerPaths: fc.array(path) }))
  fc.assert(
    fc.property(rows, path, (given, asked) => {
      const catalog = articleCatalog(given as never, false)
      const target = catalog.formerlyAt(asked)
      fc.pre(target !== undefined)
      expect(catalog.at(asked)).toBeUndefined()
      expect(catalog.at(target!.path)).toBe(target)
      expect(catalog.formerlyAt(target!.path)).toBeUndefined()
    }),
    { seed: 1 },
  )
})

test('an article with no usable path has no page, but a preview opens it at its id', () => {
  const rows = [{ _id: 'none' }, { _id: 'dots', path: '..' }] as never
  expect(articleCatalog(rows, false).all).toEqual([])
  expect(articleCatalog(rows, true).at('none')).toMatchObject({ href: '/blog/none' })
})

test.each([
  ['2021-06-01', '2021-06-01T00:00:00.000Z'],
  ['2019-06-01', undefined],
  ['soon', undefined],
])('an article of 2020 with the update %s was last changed %s', (typed, updated) => {
  const rows = [{ _id: 'a', path: 'a', date: '2020-01-01', updated: typed }] as never
  expect(articleCatalog(rows, false).at('a')!.updated).toBe(updated)
})

test.each([
  ['2024-04-01T00:00:00Z', 'March 2024'],
  ['2024-04-01', 'April 2024'],
])('in New York, the stored date %s is shown as %s', (stored, month) => {
  const rows = [
    { _id: 'new', path: 'new', date: stored },
    { _id: 'old', path: 'old', date: '2020-01-01T00:00:00Z', updated: stored },
  ]
  const catalog = articleCatalog(rows as never, false, { timeZone: 'America/New_York' })
  expect([catalog.at('new')!.month, catalog.at('old')!.updatedMonth]).toEqual([month, month])
})
