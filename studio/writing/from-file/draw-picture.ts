// Crops a picture in the browser, so that what is cropped off never leaves the writer's computer.
import { turned } from '@/convert/word/drawings'
import { shownPart, type DrawPicture } from '@/convert/word/picture-view'

export const drawPicture: DrawPicture = async (bytes, view, format) => {
  const original = await createImageBitmap(new Blob([bytes]))
  const { left, top, width, height } = shownPart(view, original)
  // Cropping comes first, because rotating blends each pixel with its neighbours.
  const part = await createImageBitmap(original, left, top, width, height)
  original.close()
  const [outerWidth, outerHeight] = turned(width, height, view.angle)
  const canvas = new OffscreenCanvas(Math.round(outerWidth), Math.round(outerHeight))
  const context = canvas.getContext('2d')!
  context.translate(canvas.width / 2, canvas.height / 2)
  context.rotate((view.angle * Math.PI) / 180)
  context.scale(view.flipsAcross ? -1 : 1, view.flipsDown ? -1 : 1)
  context.drawImage(part, -width / 2, -height / 2)
  part.close()
  const blob = await canvas.convertToBlob({ type: `image/${format}`, quality: 0.92 })
  return new Uint8Array(await blob.arrayBuffer())
}
