import type { Sharp } from 'sharp'
import { limits } from '../limits'
import { geometryOf, type Region, type Size } from './geometry'
import type { ImageOptions, OutputFormat } from './image-options'
import { openImage } from './sharp'

export async function renderImage(
  file: string,
  options: ImageOptions,
  format: OutputFormat,
): Promise<Buffer> {
  const header = await openImage(file).metadata()
  const turned = Boolean(options.or || options.flip)
  const still = options.frame || turned || options.crop === 'entropy'
  // `delay` tells an animation's frames from the pages of a TIFF.
  const frames =
    ['gif', 'webp'].includes(format) && header.delay && !still ? (header.pages ?? 1) : 1
  const animated = frames > 1
  const { region, picture, canvas } = geometryOf(header.autoOrient, options, frames)
  // An SVG is rasterized at the size wanted, not enlarged afterwards.
  const zoom = header.format === 'svg' ? vectorZoom(header.autoOrient, region, picture) : 1
  const background = backgroundOf(options.bg)
  const [spareX, spareY] = [canvas.width - picture.width, canvas.height - picture.height]

  let image = openImage(file, { animated, density: 72 * zoom })
  if (region.width < header.autoOrient.width || region.height < header.autoOrient.height) {
    image.extract(zoomed(region, zoom))
  }
  image.resize(
    options.crop === 'entropy' && options.fit !== 'scale'
      ? { ...picture, fit: 'cover', position: 'entropy' }
      : { ...picture, fit: 'fill' },
  )
  if (spareX > 0 || spareY > 0) {
    const [left, top] = [Math.floor(spareX / 2), Math.floor(spareY / 2)]
    image.extend({ left, top, right: spareX - left, bottom: spareY - top, background })
  }
  // sharp rotates before it crops, whatever the order of calls, but Sanity rotates last.
  if (turned) image = openImage(await image.png({ compressionLevel: 0 }).toBuffer())
  applyEffects(image, options)
  if (format === 'jpg' || (options.bg && background.alpha === 1)) image.flatten({ background })

  const quality = options.q ?? 75
  if (format === 'jpg')
    return image.jpeg({ quality, progressive: options.fm === 'pjpg' }).toBuffer()
  // At the usual effort, a long animation would run into the time limit.
  if (format === 'webp') return image.webp({ quality, ...(animated && { effort: 0 }) }).toBuffer()
  return image.toFormat(format, animated ? { effort: 1 } : {}).toBuffer()
}

function applyEffects(image: Sharp, options: ImageOptions): void {
  if (options.or) image.rotate(options.or)
  if (options.flip) image.flop(options.flip.includes('h')).flip(options.flip.includes('v'))
  if (options.blur) image.blur(Math.min(50, Math.max(0.3, options.blur / 4)))
  if (options.sharp) image.sharpen({ sigma: 0.5 + options.sharp / 40 })
  if (options.sat) image.modulate({ saturation: 1 + options.sat / 100 })
  if (options.invert) image.negate({ alpha: false })
}

function vectorZoom(original: Size, region: Size, picture: Size): number {
  const most = Math.sqrt(limits.imagePixels / 4 / (original.width * original.height))
  return Math.max(1, Math.min(Math.ceil(picture.width / region.width), Math.floor(most), 1000))
}

function zoomed({ left, top, width, height }: Region, zoom: number): Region {
  // An SVG's size may be fractional, so its far edges may round down when it is enlarged.
  const length = (side: number): number => Math.max(1, side * zoom - Math.floor(zoom / 2))
  return { left: left * zoom, top: top * zoom, width: length(width), height: length(height) }
}

/** Sanity's colors are RGB, ARGB, RRGGBB or AARRGGBB. */
function backgroundOf(hex = '0fff'): { r: number; g: number; b: number; alpha: number } {
  const long = hex.length <= 4 ? hex.replace(/./g, '$&$&') : hex
  const [alpha = 0, r = 0, g = 0, b = 0] = Buffer.from(long.padStart(8, 'f'), 'hex')
  return { r, g, b, alpha: alpha / 255 }
}
