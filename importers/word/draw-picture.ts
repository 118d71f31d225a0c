import sharp from 'sharp'
import { shownPart, type DrawPicture } from '@/convert/word/picture-view'
import { limits } from '@/lake'

export const drawPicture: DrawPicture = async (bytes, view, format) => {
  const original = sharp(bytes, { limitInputPixels: limits.imagePixels, failOn: 'error' })
  // Called in this order, sharp crops, then flips, then rotates.
  const drawn = original
    .extract(shownPart(view, await original.metadata()))
    .flop(view.flipsAcross)
    .flip(view.flipsDown)
    .rotate(view.angle, { background: '#0000' })
  return new Uint8Array(
    await (format === 'png' ? drawn.png() : drawn.jpeg({ quality: 92 })).toBuffer(),
  )
}
