// A transparent logo is drawn for light pages or for dark ones, and the site has both.
import type { Sharp } from 'sharp'
import { shared } from '@/config/shared'
import { dark, light } from '@/platform/colors'
import { describeImage, doWithoutPicture, fetchPng, type ImageSource } from './images'
import { toneOf, type Tone } from './logo-tone'
import { recorded } from '../cache/reads'

type Logo = ImageSource | null | undefined

interface Size {
  width: number
  height: number
}

const SAMPLE: Size = { width: 288, height: 72 }
const PLATES: Record<Tone, string> = { dark: light.page, light: dark.page }

/** Undefined if the logo is visible on any background, or cannot be read at the moment. */
export async function logoTone(logo: Logo): Promise<Tone | undefined> {
  // An image's URL names its bytes and its crop, so a result never goes out of date.
  const key = describeImage(logo, { maxWidth: SAMPLE.width })?.src
  if (!key) return undefined
  const tones = shared('logo-tones', () => new Map<string, Promise<Tone | undefined>>())
  // The read is recorded, so that a page rendered without the result is rendered again after the
  // next publish.
  return recorded(async () => {
    if (!tones.has(key)) tones.set(key, measureTone(logo))
    return tones.get(key)
  }).catch((error) => {
    tones.delete(key)
    return doWithoutPicture(error)
  })
}

/** The whole logo within `box`. It gets a background if it would be hard to see on `ground`. */
export async function fetchLogo(
  logo: Logo,
  box: Size,
  ground: Tone,
): Promise<(Size & { png: Buffer }) | undefined> {
  const margin = (await logoTone(logo)) === ground ? Math.round(box.height / 9) : 0
  const inner = await fetchWithin(logo, {
    width: box.width - 2 * margin,
    height: box.height - 2 * margin,
  })
  if (!inner || !margin) return inner
  const size = { width: inner.width + 2 * margin, height: inner.height + 2 * margin }
  return { ...size, png: await onPlate(inner.png, size, ground) }
}

/** A square, cropped around the owner's focus. A browser's tabs may be light or dark. */
export async function fetchLogoIcon(logo: Logo, side: number): Promise<Buffer | undefined> {
  const tone = await logoTone(logo)
  const inner = tone ? Math.round(side * 0.8) : side
  const png = await fetchPng(logo, inner, inner)
  return png && tone ? onPlate(png, { width: side, height: side }, tone) : png
}

async function fetchWithin(logo: Logo, box: Size): Promise<(Size & { png: Buffer }) | undefined> {
  const whole = describeImage(logo, { maxWidth: Infinity })
  if (!whole) return undefined
  const scale = Math.min(box.width / whole.width, box.height / whole.height)
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale))
  const size = { width: scaled(whole.width), height: scaled(whole.height) }
  const png = await fetchPng(logo, size.width, size.height)
  return png && { ...size, png }
}

async function measureTone(logo: Logo): Promise<Tone | undefined> {
  const sample = await fetchWithin(logo, SAMPLE)
  if (!sample) return undefined
  const image = (await open(sample.png)).toColorspace('srgb').ensureAlpha()
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true })
  return toneOf(data, info.width)
}

async function onPlate(png: Buffer, { width, height }: Size, tone: Tone): Promise<Buffer> {
  const radius = Math.min(width, height) / 5
  const plate = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" rx="${radius}" fill="${PLATES[tone]}"/></svg>`
  return (await open(Buffer.from(plate)))
    .composite([{ input: png }])
    .png()
    .toBuffer()
}

/** Turbopack would reach sharp through a symbolic link, which an npm package cannot hold. */
async function open(image: Buffer): Promise<Sharp> {
  const { default: sharp } = await import(/* turbopackIgnore: true */ 'sharp')
  return sharp(image)
}
