import { readFile } from 'node:fs/promises'
import type { JsonObject } from '../document'
import { LakeError } from '../errors'
import { limits } from '../limits'
import { imageTypes } from './names'
import { openImage } from './sharp'

export interface ImageFacts {
  extension: string
  width: number
  height: number
  metadata: JsonObject
}

const extensions: Record<string, string> = { jpeg: 'jpg', tiff: 'tif', heif: 'avif' }

/** Reads the format from the bytes, and never trusts the name or the declared type. */
export async function inspectImage(file: string): Promise<ImageFacts> {
  const bytes = await readFile(file)
  const header = await openImage(bytes, { limitInputPixels: false }).metadata().catch(notAnImage)
  const extension = extensions[header.format] ?? header.format
  if (!imageTypes[extension]) notAnImage()
  if (header.compression === 'hevc') {
    throw new LakeError(422, 'HEIC photos cannot be read. Save the picture as a JPEG first.')
  }
  const { width, height } = header.autoOrient
  const frames = header.pages ?? 1
  if (width * height * frames > limits.imagePixels) {
    const most = Math.floor(limits.imagePixels / (width * height))
    if (header.delay && most > 1) {
      throw new LakeError(
        413,
        `The animation has ${frames} frames, and at its size may have ${most}. Make it shorter or smaller, or add it as a video.`,
      )
    }
    throw new LakeError(413, `An image may have at most ${limits.imagePixels / 1e6} megapixels.`)
  }
  // Making the placeholder decodes the whole picture, which also finds a truncated file.
  const placeholder = await openImage(bytes)
    .resize(20, 20, { fit: 'inside' })
    .webp({ quality: 60 })
    .toBuffer()
    .catch(notAnImage)
  const metadata = {
    _type: 'sanity.imageMetadata',
    dimensions: { _type: 'sanity.imageDimensions', width, height, aspectRatio: width / height },
    hasAlpha: header.hasAlpha,
    isOpaque: !header.hasAlpha || (await openImage(placeholder).stats()).isOpaque,
    lqip: `data:image/webp;base64,${placeholder.toString('base64')}`,
    ...(losesAnimation(bytes, extension) && { losesAnimation: true }),
  }
  return { extension, width, height, metadata }
}

/** sharp reads only the first frame of a PNG or an AVIF, and does not say that there are more. */
function losesAnimation(bytes: Buffer, extension: string): boolean {
  if (extension === 'png') return bytes.subarray(0, bytes.indexOf('IDAT')).includes('acTL')
  return extension === 'avif' && bytes.subarray(0, bytes.readUInt32BE(0)).includes('avis')
}

/** Whether the file may say where, when or by whom it was taken. */
export async function holdsPrivateData(file: string): Promise<boolean> {
  const { exif, xmp, iptc, comments, format } = await openImage(file).metadata()
  return format === 'tiff' || Boolean(exif ?? xmp ?? iptc ?? comments?.length)
}

function notAnImage(): never {
  throw new LakeError(
    422,
    'The file is not an image that can be read. Use a whole JPEG, PNG, WebP, GIF, AVIF, TIFF or SVG file.',
  )
}
