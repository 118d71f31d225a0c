import { writeFile } from 'node:fs/promises'
import fc from 'fast-check'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { limits } from '../limits'
import { temporaryDirectory } from '../testing/bundle'
import { limits } from '../limits'
import { geometryOf } from './geometry'
import { renderImage } from './render-image'

const optionsUpTo = (max) => {
  const side = fc.integer({ min: 1, max })
  return fc.record(
    {
      w: side,
      h: side,
      'max-w': side,
      'min-h': side,
      dpr: fc.constantFrom(1, 1.5, 3),
      pad: fc.nat(20),
      fit: fc.constantFrom('clip', 'crop', 'fill', 'fillmax', 'max', 'scale', 'min'),
      crop: fc.constantFrom('center', 'top,left', 'bottom', 'entropy', 'focalpoint'),
      'fp-x': fc.constantFrom(0, 0.3, 1),
      rect: fc.constantFrom('0,0,1,1', '-1,0,9000,9000', '0,0,7,3'),
      flip: fc.constant('hv'),
      bg: fc.constantFrom('f00', '8f00'),
    },
    { requiredKeys: [] },
  )
}

test('no parameters lead outside the original or past the largest size', () => {
  const side = fc.integer({ min: 1, max: 10_000 })
  const property = fc.property(
    side,
    side,
    optionsUpTo(limits.imageSide),
    (width, height, options) => {
      const { region, picture, canvas } = geometryOf({ width, height }, options)
      expect(
        Math.min(
          region.left,
          region.top,
          width - region.left - region.width,
          height - region.top - region.height,
        ),
      ).toBeGreaterThanOrEqual(0)
      expect(
        Math.min(canvas.width - picture.width, canvas.height - picture.height),
      ).toBeGreaterThanOrEqual(0)
      expect(Math.max(canvas.width, canvas.height)).toBeLessThanOrEqual(limits.imageSide)
      // Each side is rounded.
      expect((canvas.width - 1) * (canvas.height - 1)).toBeLessThanOrEqual(limits.renditionPixels)
    },
  )
  fc.assert(property, { seed: 1, numRuns: 3000 })
})

test('any mix of parameters renders, at the size worked out', async () => {
  const directory = temporaryDirectory()
  const drawing =
    '<svg xmlns="http://www.w3.org/2000/svg" width="30.4" height="16.6"><circle r="9"/></svg>'
  await writeFile(`${directory}/a.svg`, drawing)
  await sharp(Buffer.from(drawing)).toFile(`${directory}/a.png`)
  await sharp(Buffer.from(drawing))
    .toColourspace('b-w')
    .withMetadata({ orientation: 8 })
    .toFile(`${directory}/a.jpg`)
  const property = fc.asyncProperty(
    fc.constantFrom('svg', 'png', 'jpg'),
    optionsUpTo(60),
    fc.constantFrom('jpg', 'png', 'webp'),
    async (extension, options, format) => {
      const file = `${directory}/a.${extension}`
      const { canvas } = geometryOf((await sharp(file).metadata()).autoOrient, options)
      expect(await sharp(await renderImage(file, options, format)).metadata()).toMatchObject(canvas)
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 300 })
})

test('an animation with too many pixels in all is made smaller, in the same shape', () => {
  const { width, height } = geometryOf({ width: 800, height: 600 }, { w: 800 }, 200).canvas
  expect((200 * width * height) / limits.animationPixels).toBeCloseTo(1)
  expect(width / height).toBeCloseTo(800 / 600)
})
