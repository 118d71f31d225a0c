// Derives every colour from the one that a firm chooses. The work is done in OKLCH, where a colour
// can be made lighter or darker without changing its hue.
import { clampChroma, formatHex, oklch, parse, wcagContrast } from 'culori'
import { light, standardPalette, type Palette, type Theme } from './colors'

/** The contrast that WCAG AA asks of text, and of shapes such as a focus ring. */
const TEXT = 4.5
const SHAPE = 3

const WHITE = '#ffffff'
const LIGHTER = 0.005
const DARKER = -LIGHTER

/** Lightness from 0 to 1, chroma from 0 to about 0.3, and hue in degrees. */
type Shade = Record<'l' | 'c' | 'h', number>

/** `#rrggbb` from a colour as people type it: `1A73E8`, `#abc`, `rgb(…)`, `26, 115, 232`, `navy`. */
export function readColor(typed: unknown): string | undefined {
  if (typeof typed !== 'string') return undefined
  const text = typed.toLowerCase().replace(/\p{Cf}|[;"']/gu, '')
  const numbers = /^\s*(?:rgb)?[\s:(]*(\d+)[\s,]+(\d+)[\s,]+(\d+)[\s)]*$/.exec(text)?.slice(1)
  const digits = text.replace(/[\s#]/g, '')
  if (numbers?.some((number) => Number(number) > 255)) return undefined
  try {
    const color = numbers ? parse(`rgb(${numbers})`) : (parse(digits) ?? parse(text.trim()))
    return color && (color.alpha ?? 1) === 1 ? formatHex(color) : undefined
  } catch {
    // culori throws on some unfinished input.
    return undefined
  }
}

/** The standard palette if `accentColor` is no colour. */
export function paletteOf(accentColor: unknown): Palette {
  const chosen = readColor(accentColor)
  if (!chosen || chosen === light.accent) return standardPalette
  const accent = shadeOf(chosen)
  const themes = {
    light: lightTheme(accent, tinted(standardPalette.light, accent)),
    dark: darkTheme(accent, tinted(standardPalette.dark, accent)),
    band: darkTheme(accent, tinted(standardPalette.band, accent)),
  }
  // A red ring around a field would say that the field is wrong, so it is blue instead.
  const ring = isRed(accent) ? { c: 0.14, h: 250 } : deepened(accent)
  const darkGrounds = [themes.dark, themes.band].flatMap(groundsOf)
  const focus = hex(reach({ ...ring, l: 0.5 }, LIGHTER, SHAPE, darkGrounds))
  return { ...themes, focus, ...(isRed(accent) && { isRed: true }) }
}

function lightTheme(chosen: Shade, neutral: Theme): Theme {
  // White and pale greys have no darker shade worth showing, so they stand for black here.
  const accent = isGrey(chosen) && chosen.l > 0.75 ? { ...chosen, l: 0.25 } : chosen
  const wash = { l: 0.935, c: Math.min(accent.c * 0.3, isYellow(accent) ? 0.06 : 0.025) }
  // A pink panel would look like an error's, and a grey one cold, so both get the page's own sand.
  const accentWash =
    isRed(accent) || isGrey(accent) ? neutral.surfaceSunken : hex({ ...accent, ...wash })
  const theme = { ...neutral, accentWash }
  const text = reach(deepened(accent), DARKER, TEXT, groundsOf(theme))
  const hover = { ...text, l: text.l < 0.33 ? text.l / 3 + 0.32 : text.l - 0.09 }
  return {
    ...theme,
    accent: hex(text),
    accentStrong: hex(reach(hover, DARKER, TEXT, groundsOf(theme))),
    ...fills(accent, theme, theme.text, DARKER),
  }
}

function darkTheme(chosen: Shade, neutral: Theme): Theme {
  // Black turns to white. A dark colour such as navy needs more chroma once it is lighter.
  const accent = isGrey(chosen)
    ? { ...chosen, l: Math.max(chosen.l, 1 - chosen.l / 3) }
    : {
        ...chosen,
        c: chosen.l < 0.45 ? Math.max(chosen.c, Math.min(chosen.c * 1.6, 0.14)) : chosen.c,
      }
  const washChroma = Math.min(accent.c * 0.4, isWarm(accent) ? 0.01 : 0.05)
  const accentWash = hex({ l: shadeOf(neutral.accentWash).l - 0.01, c: washChroma, h: accent.h })
  const theme = { ...neutral, accentWash }
  const start = { ...accent, l: Math.max(accent.l, isRed(accent) ? 0.68 : 0.76) }
  const text = reach(start, LIGHTER, TEXT, groundsOf(theme))
  const hover = { ...text, l: text.l + (text.l > 0.9 ? -0.1 : 0.08) }
  return {
    ...theme,
    accent: hex(text),
    accentStrong: hex(reach(hover, LIGHTER, TEXT, groundsOf(theme))),
    ...fills(reach(accent, LIGHTER, SHAPE, [theme.page]), theme, theme.onAccent, LIGHTER),
  }
}

/** A button keeps the firm's exact color wherever white or `ink` is readable on it. */
function fills(
  accent: Shade,
  theme: Theme,
  ink: string,
  awayFromPage: number,
): Pick<Theme, 'accentFill' | 'accentFillStrong' | 'accentEdge' | 'onAccent'> {
  const [onAccent, step] = accent.l > 0.66 ? [ink, LIGHTER] : [WHITE, DARKER]
  const fill = reach(accent, step, TEXT, [onAccent])
  const isLighterOnHover = onAccent === WHITE ? fill.l < 0.33 : fill.l < 0.8
  const hover = { ...fill, l: isLighterOnHover ? Math.max(fill.l + 0.08, 0.33) : fill.l - 0.06 }
  const plainGrounds = [theme.page, theme.surface, theme.surfaceSunken]
  const standsOut = meets(fill, SHAPE, plainGrounds)
  const edge = reach(
    awayFromPage === DARKER ? deepened(fill) : fill,
    awayFromPage,
    SHAPE,
    plainGrounds,
  )
  return {
    accentFill: hex(fill),
    accentFillStrong: hex(reach(hover, step, TEXT, [onAccent])),
    accentEdge: standsOut ? 'transparent' : hex(edge),
    onAccent,
  }
}

/**
 * Turns the standard theme's blue-green darks and greys to the accent's hue. Beside a warm accent
 * they are nearly neutral, because dark red, orange and yellow are all browns.
 */
function tinted(theme: Theme, accent: Shade): Theme {
  const strength = isGrey(accent) ? 0 : isWarm(accent) ? 0.2 : isBlue(accent) ? 1.5 : 0.9
  const tint = (color: string): string => {
    const { l, c, h } = shadeOf(color)
    const isBlueGreen = h > 200 && h < 240
    return isBlueGreen ? hex({ l, c: c * strength, h: accent.h }) : color
  }
  const colors = Object.entries(theme).map(([name, color]) => [
    name,
    name.startsWith('accent') ? color : tint(color),
  ])
  return Object.fromEntries(colors)
}

/** Every background that accent text or a focus ring may be drawn on. */
function groundsOf(theme: Theme): string[] {
  const { page, surface, surfaceSunken, accentWash, cautionWash, dangerWash } = theme
  return [page, surface, surfaceSunken, accentWash, cautionWash, dangerWash]
}

/** The nearest shade, in the direction of `step`, that has this contrast with every background. */
function reach(from: Shade, step: number, contrast: number, grounds: string[]): Shade {
  const shade = { ...from }
  while (!meets(shade, contrast, grounds) && shade.l > -0.1 && shade.l < 1.1) shade.l += step
  return shade
}

/** Judged after rounding to `#rrggbb`, as that is what a reader sees. */
function meets(shade: Shade, contrast: number, grounds: string[]): boolean {
  const color = hex(shade)
  return grounds.every((ground) => wcagContrast(color, ground) >= contrast)
}

/** A darkened yellow looks olive. Turned towards orange first, it looks golden. */
const deepened = (shade: Shade): Shade => (isYellow(shade) ? { ...shade, h: 78 } : shade)

const isGrey = ({ c }: Shade): boolean => c < 0.02
const isYellow = (shade: Shade): boolean => !isGrey(shade) && shade.h > 78 && shade.h < 112
const isBlue = ({ h }: Shade): boolean => h > 240 && h < 290
const isWarm = ({ h }: Shade): boolean => h < 135 || h > 335
/** From pink to orange. */
const isRed = ({ c, h }: Shade): boolean => c > 0.06 && (h < 60 || h > 345)

function shadeOf(color: string): Shade {
  const { l, c, h = 0 } = oklch(color)!
  return { l, c, h }
}

function hex({ l, c, h }: Shade): string {
  const wanted = { mode: 'oklch', l: Math.min(Math.max(l, 0), 1), c, h } as const
  // Rounding can put a pure colour just outside sRGB, where lowering its chroma would change it.
  const clipped = formatHex(wanted)
  const isIntact =
    Math.abs(shadeOf(clipped).l - l) < 1e-6 && Math.abs(shadeOf(clipped).c - c) < 1e-6
  return isIntact ? clipped : formatHex(clampChroma(wanted, 'oklch'))
}
