import { createImageUrlBuilder } from '@sanity/image-url'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { covers, regionAfter, uploadsIn, uploadsLinkedIn, withUploadReplaced } from './uploads'

const HASH = 'a'.repeat(40)
const ID = `image-${HASH}-400x300-png`
const cover = (crop) => ({ _id: 'a', _type: 'article', cover: { asset: { _ref: ID }, crop } })

test('every URL that Sanity’s builder writes for a crop lies within that crop', () => {
  const cut = fc.double({ min: 0, max: 0.45, noNaN: true })
  const at = fc.double({ min: 0, max: 1, noNaN: true })
  const side = fc.integer({ min: 100, max: 3000 })
  const crops = fc.record({ left: cut, right: cut, top: cut, bottom: cut })
  const hotspots = fc.record({ x: at, y: at, width: at, height: at })
  const builder = createImageUrlBuilder({ projectId: 'p', dataset: 'd' })
  const property = fc.property(crops, hotspots, side, side, (crop, hotspot, width, height) => {
    const url = builder
      .image({ asset: { _ref: ID }, crop, hotspot })
      .size(width, height)
      .url()
    expect(covers(uploadsIn(cover(crop))[0], uploadsLinkedIn(url)[0].region)).toBe(true)
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})

test.each([{ left: 'wide' }, { left: 0.6, right: 0.6 }, { top: 2 }])(
  'the crop %j, which a script may store, shows nothing',
  (crop) => {
    expect(regionAfter(crop, ID)).toBeUndefined()
    const [use] = uploadsIn(cover(crop))
    expect([covers(use), covers(use, { left: 0, top: 0, width: 1, height: 1 })]).toEqual([
      false,
      false,
    ])
  },
)

test.each([undefined, null, {}, { left: 0, top: 0.0001 }, { left: -1 }])(
  'the crop %j shows the whole picture',
  (crop) => expect(uploadsIn(cover(crop))).toEqual([{ id: ID }]),
)

test('a link that was copied from a cropped picture shows only that crop', () => {
  expect(
    uploadsLinkedIn(`/lake/images/local/production/${HASH}-400x300.png?rect=10,20,30,40&w=5`),
  ).toEqual([{ id: ID, region: { left: 10, top: 20, width: 30, height: 40 } }])
})

test('replacing changes references and links, and nothing else', () => {
  const [old, next] = [`file-${HASH}-pdf`, `file-${'b'.repeat(40)}-docx`]
  const before = { _ref: old, href: `/files/p/d/${HASH}.pdf?dl=`, text: `SHA-1: ${HASH}` }
  expect(withUploadReplaced(before, old, next)).toEqual({
    ...before,
    _ref: next,
    href: `/files/p/d/${'b'.repeat(40)}.docx?dl=`,
  })
})
