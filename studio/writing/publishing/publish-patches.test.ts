import { expect, test } from 'vitest'
import { publishPatches } from './publish-patches'

const at = (current: string, formerPaths?: string[]) => ({ path: { current }, formerPaths })
const started = '2026-01-05T10:00:00.000Z'
const later = '2026-02-01T09:00:00.000Z'
const now = Date.parse(later)

test.each([
  ['an unchanged path', at('a'), at('a'), []],
  ['a changed path', at('b'), at('a'), [{ set: { formerPaths: ['a'] } }]],
  ['a return', at('a', ['a']), at('b', ['a']), [{ set: { formerPaths: ['b'] } }]],
  ['a restored old draft', at('a'), at('c', ['a', 'b']), [{ set: { formerPaths: ['b', 'c'] } }]],
  ['publishing again after unpublishing', at('a', ['a']), null, [{ unset: ['formerPaths'] }]],
])('the former paths after %s', (_, draft, published, patches) => {
  expect(publishPatches(draft, published, now)).toEqual(patches)
})

test('the default date becomes the day of first publishing, and a chosen one stays', () => {
  const draft = { ...at('a'), _type: 'article', _createdAt: started, date: started }
  expect(publishPatches(draft, null, now)).toEqual([{ set: { date: later } }])
  expect(publishPatches(draft, at('a'), now)).toEqual([])
  expect(publishPatches({ ...draft, _type: 'event' }, null, now)).toEqual([])
  expect(publishPatches({ ...draft, date: '2020-06-01T12:00:00Z' }, null, now)).toEqual([])
  expect(publishPatches({ ...draft, date: '2030-06-01T12:00:00Z' }, null, now)).toEqual([])
})
