import { randomUUID } from 'node:crypto'
import type { SanityClient } from '@sanity/client'
import sharp from 'sharp'

/** Cuts off the left quarter and the top third, which hold the mark. */
export const CROP = { _type: 'sanity.imageCrop', left: 0.25, top: 1 / 3, right: 0, bottom: 0 }

/** Grey, 400 × 300, and green in all that `CROP` cuts off. No two have the same bytes. */
export function markedPicture(format: 'png' | 'jpeg' | 'webp' | 'gif' | 'svg' = 'png') {
  const svg = Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300">
    <!-- ${randomUUID()} --><rect width="400" height="300" fill="grey"/>
    <path d="M0 0H400V${format === 'png' || format === 'svg' ? '100H100' : '80H80'}V300H0Z" fill="lime"/>
    ${[...randomUUID()].map((c, n) => `<rect x="${120 + 7 * n}" y="${150 + c.charCodeAt(0)}" width="4" height="4"/>`).join('')}
  </svg>`)
  return format === 'svg' ? Promise.resolve(svg) : sharp(svg).toFormat(format).toBuffer()
}

/** Whether any pixel is green, or magenta as in a negative. All else in `markedPicture` is grey. */
export async function showsMark(bytes: ArrayBuffer | Buffer) {
  const image = sharp(Buffer.from(bytes as ArrayBuffer))
    .flatten()
    .toColorspace('srgb')
  const pixels = await image.raw().toBuffer()
  for (let at = 0; at < pixels.length; at += 3) {
    const [red, green, blue] = pixels.subarray(at, at + 3)
    if (Math.min(green - red, green - blue) > 60 || Math.min(red - green, blue - green) > 60)
      return true
  }
  return false
}

export const uploadPicture = async (client: SanityClient, filename = 'Picture.png') =>
  client.assets.upload('image', await markedPicture(), { filename })

export const uploadFile = (client: SanityClient, filename = 'Report.pdf', text = randomUUID()) =>
  client.assets.upload('file', Buffer.from(text), { filename, contentType: 'application/pdf' })

/** The block of rich text, or the value of a field, that shows an upload. */
export const showing = ({ _id }: { _id: string }, fields: object = {}) => ({
  _type: _id.split('-')[0],
  _key: _id.slice(-30),
  asset: { _type: 'reference', _ref: _id },
  ...fields,
})

/** The URLs in a page's `src`, `srcset` and `href` attributes. */
export function urlsIn(html: string) {
  const values = [...html.matchAll(/ (?:src|srcset|href)="([^"]+)"/gi)].map(([, value]) => value)
  const urls = values.flatMap((value) => value.split(', ').map((each) => each.split(' ')[0]))
  return [...new Set(urls.map((url) => url.replaceAll('&amp;', '&')))]
}
