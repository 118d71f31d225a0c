import { expect, test } from 'vitest'
import { referencedIds, restoredDraft, type Present } from './restored-draft'

const ref = (_ref: string, more = {}) => ({ _type: 'reference', _ref, ...more })
const picture = (id: string) => ({ _type: 'image', _key: id, asset: ref(id), alt: 'A lock' })
const at = (current: string, formerPaths?: string[]) => ({ path: { current }, formerPaths })
const existingIds = new Set(['ada', 'image-kept', 'basics', 'drafts.new'])
const restored = (version: object, present: Partial<Present> = {}) =>
  restoredDraft(
    { ...version },
    { draft: null, published: null, isDeleted: false, existingIds, ...present },
  )

test('a version whose references all hold comes back whole', () => {
  const version = {
    author: ref('ada'),
    series: ref('new', { _weak: true, _strengthenOnPublish: { type: 'series' } }),
    content: [picture('image-kept'), { markDefs: [{ article: ref('gone', { _weak: true }) }] }],
  }
  expect(restored({ ...version, _rev: 'r', _updatedAt: 't' })).toEqual({
    fields: version,
    notes: [],
  })
  expect(referencedIds(version)).toEqual(
    expect.arrayContaining(['ada', 'drafts.new', 'image-kept']),
  )
})

test('a deleted author, series or picture is left out, and the writer is told', () => {
  const { fields, notes } = restored({
    title: 'Kept',
    author: ref('gone', { _weak: true, _strengthenOnPublish: { type: 'author' } }),
    series: ref('gone'),
    seriesNumber: 2,
    cover: picture('image-gone'),
    content: [picture('image-gone'), picture('image-kept')],
  })
  expect(fields).toStrictEqual({ title: 'Kept', content: [picture('image-kept')] })
  expect(notes.join(' ')).toMatch(/author .* left out.*series .* left out.*picture .* left out/)
})

test('a deleted author or series gives way to the present one', () => {
  const published = { author: ref('ada'), series: ref('basics'), seriesNumber: 5 }
  const version = { author: ref('gone'), series: ref('gone'), seriesNumber: 2 }
  expect(restored(version, { published }).fields).toEqual(published)
})

test('an imported link whose target is gone keeps its words and no longer blocks saving', () => {
  const linking = (article: object) => ({ content: [{ markDefs: [{ _key: 'a', article }] }] })
  expect(restored(linking(ref('gone'))).fields).toEqual(linking(ref('gone', { _weak: true })))
})

test.each([
  ['a move', at('a'), { published: at('c', ['a', 'b']) }, at('c', ['a', 'b'])],
  ['a version with no path yet', {}, { published: at('a') }, at('a')],
  ['a move that is only drafted', at('a'), { draft: at('b'), published: at('a') }, at('a')],
  ['an edit after a drafted move', at('b'), { draft: at('b'), published: at('a') }, at('b')],
  ['unpublishing', at('a'), { draft: at('b', ['a', 'b']) }, at('b', ['a', 'b'])],
  ['deleting', at('b', ['a']), { published: at('b', ['a']), isDeleted: true }, at('b', ['a', 'b'])],
  ['no publishing yet', at('a'), { draft: at('b') }, at('a')],
])('the address and former paths after %s', (_, version, present, expected) => {
  expect(restored(version, present).fields).toEqual(expected)
})
