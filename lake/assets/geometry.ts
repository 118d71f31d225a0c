import { LakeError } from '../errors'
import { limits } from '../limits'
import type { ImageOptions } from './image-options'

export interface Size {
  width: number
  height: number
}

export interface Region extends Size {
  left: number
  top: number
}

export interface Geometry {
  /** The part of the original that is used. */
  region: Region
  /** What that part is scaled to. */
  picture: Size
  /** The size of the output; larger than `picture` where there is a background around it. */
  canvas: Size
}

const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high)

function scaled({ width, height }: Size, factor: number): Size {
  const side = (length: number): number => Math.max(1, Math.round(length * factor))
  return { width: side(width), height: side(height) }
}

/** How much `size` must be scaled to lie just inside `box`. */
function fitFactor(size: Size, box: Size): number {
  return Math.min(box.width / size.width, box.height / size.height)
}

/** Works out Sanity's `rect`, size and `fit` parameters as plain rectangles. */
export function geometryOf(original: Size, options: ImageOptions, frames = 1): Geometry {
  const { fit = 'clip', pad = 0 } = options
  let region = regionOf(original, options.rect)
  const box = boxOf(region, options)
  const room = scaled({ width: box.width - 2 * pad, height: box.height - 2 * pad }, 1)

  if ((fit === 'crop' || fit === 'min') && options.crop !== 'entropy') {
    region = cropTo(region, scaled(room, fitFactor(room, region)), original, options)
  }
  const enlarges = !['max', 'min', 'fillmax'].includes(fit)
  const exact = fit === 'crop' || fit === 'scale' || fit === 'min'
  // With one side given, the other is rounded, and must not shrink the given one by a pixel.
  const sameShape =
    Math.abs(room.height - (region.height * room.width) / region.width) <= 0.5 ||
    Math.abs(room.width - (region.width * room.height) / region.height) <= 0.5
  const wanted = exact || sameShape ? room : scaled(region, fitFactor(region, room))
  const picture = enlarges ? wanted : scaled(wanted, Math.min(1, fitFactor(wanted, region)))
  const canvas = fit.startsWith('fill')
    ? { width: Math.max(box.width, picture.width), height: Math.max(box.height, picture.height) }
    : { width: picture.width + 2 * pad, height: picture.height + 2 * pad }

  const shrink = Math.min(
    1,
    limits.imageSide / Math.max(canvas.width, canvas.height),
    Math.sqrt(mostPixels(original, frames) / (canvas.width * canvas.height)),
  )
  return { region, picture: scaled(picture, shrink), canvas: scaled(canvas, shrink) }
}

/** For one frame. Anyone may ask for any size, so only a long animation may exceed the usual limit. */
function mostPixels({ width, height }: Size, frames: number): number {
  const inAll = clamp(frames * width * height, limits.renditionPixels, limits.animationPixels)
  return Math.min(limits.renditionPixels, inAll / frames)
}

export function regionOf(original: Size, rect?: string): Region {
  if (!rect) return { left: 0, top: 0, ...original }
  const [x = 0, y = 0, w = 0, h = 0] = rect.split(',').map((part) => Math.round(Number(part)))
  const [left, top] = [Math.max(0, x), Math.max(0, y)]
  // Rounding in @sanity/image-url can overshoot an edge by a pixel.
  const width = Math.min(w, original.width - left)
  const height = Math.min(h, original.height - top)
  if (width >= 1 && height >= 1) return { left, top, width, height }
  throw new LakeError(400, 'Image parameter "rect": it lies outside the image')
}

/** The size asked for; a side that is not given follows the picture's shape. */
function boxOf(region: Size, options: ImageOptions): Size {
  const { w, h, dpr = 1 } = options
  const factor = w ? w / region.width : h ? h / region.height : 1
  const natural = scaled(region, factor)
  const box = {
    width: clamp(w ?? natural.width, options['min-w'] ?? 1, options['max-w'] ?? Infinity),
    height: clamp(h ?? natural.height, options['min-h'] ?? 1, options['max-h'] ?? Infinity),
  }
  return scaled(box, dpr)
}

function cropTo(region: Region, size: Size, original: Size, options: ImageOptions): Region {
  const { crop = 'center', 'fp-x': x, 'fp-y': y } = options
  const place = (start: number, room: number, length: number, center: number): number =>
    clamp(Math.round(center - length / 2), start, start + room - length)
  const toward = (low: string, high: string, middle: number): number =>
    crop.includes(low) ? -Infinity : crop.includes(high) ? Infinity : middle
  const centerX = x === undefined ? region.left + region.width / 2 : x * original.width
  const centerY = y === undefined ? region.top + region.height / 2 : y * original.height
  return {
    ...size,
    left: place(region.left, region.width, size.width, toward('left', 'right', centerX)),
    top: place(region.top, region.height, size.height, toward('top', 'bottom', centerY)),
  }
}
