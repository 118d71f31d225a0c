/** A dark logo is hard to see on a dark background, and a light one on a light background. */
export type Tone = 'dark' | 'light'

/** Relative luminances: under 2.5 : 1 against the dark bands, and under 1.8 : 1 against the page. */
const DARK_BELOW = 0.106
const LIGHT_ABOVE = 0.485
/** The share of a logo's outline that may be hard to see before the logo gets a background. */
const LOST_SHARE = 0.15
const CLEAR_BELOW = 64

/**
 * Whether a logo is dark or light, judged by the RGBA pixels next to transparent ones, since only
 * those touch the page. Undefined for a logo that is opaque, or of middle tones.
 */
export function toneOf(pixels: Uint8Array, width: number): Tone | undefined {
  const isClear = (at: number): boolean => (pixels[4 * at + 3] ?? 255) < CLEAR_BELOW
  const outline: number[] = []
  for (let at = 0; at < pixels.length / 4; at++) {
    if (!isClear(at) && [at - 1, at + 1, at - width, at + width].some(isClear))
      outline.push(luminanceOf(pixels.subarray(4 * at)))
  }
  const dark = outline.filter((luminance) => luminance < DARK_BELOW).length
  const light = outline.filter((luminance) => luminance > LIGHT_ABOVE).length
  if (Math.max(dark, light) <= LOST_SHARE * outline.length) return undefined
  return dark >= light ? 'dark' : 'light'
}

/** As WCAG defines it. */
function luminanceOf([red = 0, green = 0, blue = 0]: Uint8Array): number {
  const linear = (byte: number): number =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}
