// The one rule for text that is in a document but cannot be read there, for Word files and HTML.
import { differenceEuclidean, parse, rgb, wcagLuminance, type Rgb } from 'culori'

export type { Rgb }

export const BLACK: Rgb = { mode: 'rgb', r: 0, g: 0, b: 0 }
export const WHITE: Rgb = { mode: 'rgb', r: 1, g: 1, b: 1 }

/** Stands for blacked-out words. Its length is fixed, so that it says nothing about them. */
export const BAR = '█████'

export interface Colors {
  text: Rgb | 'automatic'
  /** Of the nearest thing around the text that has a color: its run, paragraph, cell or page. */
  background: Rgb
  /** Lies over the background. Automatic text does not adapt to it. */
  highlight?: Rgb
  /**
   * True if the background belongs to the whole page or to a table's heading row, and so is no
   * redaction.
   */
  isDesign?: boolean
}

export function readColor(text: string): Rgb | undefined {
  try {
    return rgb(parse(text))
  } catch {
    // culori throws on some unfinished input.
    return undefined
  }
}

/** The color that shows where `top` lies over `bottom`. */
export function blend(top: Rgb, bottom: Rgb, opacity = top.alpha ?? 1): Rgb {
  const mixed = (channel: 'r' | 'g' | 'b'): number =>
    top[channel] * opacity + bottom[channel] * (1 - opacity)
  return { mode: 'rgb', r: mixed('r'), g: mixed('g'), b: mixed('b') }
}

const distance = differenceEuclidean('rgb')

/**
 * This is WCAG's contrast ratio with 0.2 in place of its 0.05, because WCAG's overrates dark pairs:
 * it ranks #404040 on black, which hides a name, above #bfbfbf on white, which is easy to read.
 * Colors of like lightness can still differ plainly in hue, as yellow and white do.
 */
function canBeToldApart(first: Rgb, second: Rgb): boolean {
  const [a, b] = [wcagLuminance(first) + 0.2, wcagLuminance(second) + 0.2]
  return Math.max(a / b, b / a) >= 1.3 || distance(first, second) > 0.6
}

/**
 * Word shows automatic text in white on a dark background. But people shade words black to hide
 * them, and other programs then show a black bar, so there the text counts as black.
 */
function automaticColor({ background, isDesign }: Colors): Rgb {
  const isBlack = distance(background, BLACK) < 0.2
  return canBeToldApart(BLACK, background) || (isBlack && !isDesign) ? BLACK : WHITE
}

/** What a reader sees in place of the text: a bar, or nothing. Undefined if it can be read. */
export function standInFor(colors: Colors): string | undefined {
  const behind = colors.highlight ?? colors.background
  const text = colors.text === 'automatic' ? automaticColor(colors) : blend(colors.text, behind)
  if (canBeToldApart(text, behind)) return undefined
  return canBeToldApart(behind, WHITE) ? BAR : ''
}

const bare = (text: string): string => text.toLowerCase().replace(/%20|[^\p{L}\p{N}]/gu, '')

/** Shorter words would be found in any URL by chance. */
const SHORTEST_SECRET = 4

/** Is given a document's text piece by piece, and remembers what was concealed in it. */
export class Secrets {
  private readonly passages: string[] = []
  private isInPassage = false
  private hasBar = false

  /** Returns the text to write in its place. Neighboring pieces share one bar. */
  conceal(text: string, standIn: string): string {
    if (!text.trim()) return text
    if (this.isInPassage) this.passages.push(this.passages.pop() + bare(text))
    else this.passages.push(bare(text))
    const written = this.hasBar ? '' : standIn
    this.isInPassage = true
    this.hasBar ||= standIn === BAR
    return text.replace(text.trim(), written)
  }

  /** Readable text, or the end of a paragraph, ends a passage. */
  endPassage(): void {
    this.isInPassage = this.hasBar = false
  }

  /**
   * Whether hidden words appear in text that is not visible on the page, such as a link's URL or
   * alt text.
   */
  areIn(text: string): boolean {
    const letters = this.passages.length > 0 ? bare(text) : ''
    return this.passages.some((each) => each.length >= SHORTEST_SECRET && letters.includes(each))
  }
}
