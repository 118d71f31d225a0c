import sharp, { type Sharp, type SharpOptions } from 'sharp'
import { limits } from '../limits'

// Resized images are cached on disk instead, and one thread leaves a core free for pages.
sharp.cache(false)
sharp.concurrency(1)

/** Opens an image upright, with a limit on its pixels. The output has no EXIF, and so no location. */
export function openImage(input: Buffer | string, options: SharpOptions = {}): Sharp {
  return sharp(input, {
    autoOrient: true,
    limitInputPixels: limits.imagePixels,
    // Many cameras write files that cause a warning but look right.
    failOn: 'error',
    ...options,
  })
}
