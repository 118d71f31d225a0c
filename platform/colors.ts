// The standard colours, which components/layout/tokens.css repeats. colors.test.ts fails if the two
// differ. accent.ts derives a firm's own from them.

export const light = {
  page: '#f7f5ef',
  surface: '#fffefb',
  surfaceSunken: '#eeeade',
  line: '#dcd6c6',
  lineStrong: '#74858a',
  text: '#0f1f26',
  textSoft: '#45595f',
  /** For text and thin lines. */
  accent: '#0a6e60',
  accentStrong: '#07544a',
  accentWash: '#dfece5',
  /** For buttons and bars, which can be a brighter colour than text can. */
  accentFill: '#0a6e60',
  accentFillStrong: '#07544a',
  /** Outlines a fill that does not stand out from the page by itself. */
  accentEdge: 'transparent',
  /** For text on a fill. */
  onAccent: '#fff',
  danger: '#a82a1c',
  dangerWash: '#f9e7e1',
  caution: '#7d5200',
  cautionWash: '#f6ebcf',
}

export type Theme = typeof light

export const dark: Theme = {
  page: '#0b181d',
  surface: '#12262e',
  surfaceSunken: '#0f1f26',
  line: '#25414b',
  lineStrong: '#7f999f',
  text: '#eceee8',
  textSoft: '#a9bdc1',
  accent: '#5fd9bc',
  accentStrong: '#98ead6',
  accentWash: '#12363a',
  accentFill: '#5fd9bc',
  accentFillStrong: '#98ead6',
  accentEdge: 'transparent',
  onAccent: '#0f1f26',
  danger: '#ffa394',
  dangerWash: '#3d2525',
  caution: '#eec66f',
  cautionWash: '#2e2b1c',
}

/** For a band that is dark in both themes. */
const band: Theme = {
  ...dark,
  page: '#0f1f26',
  surface: '#16303a',
  surfaceSunken: '#0b181d',
  line: '#2b4a55',
  text: '#f2f1ea',
  textSoft: '#b1c4c7',
  accentWash: '#143c3e',
  cautionWash: '#332f1e',
}

export const themeNames = ['light', 'dark', 'band'] as const

export interface Palette extends Record<(typeof themeNames)[number], Theme> {
  focus: string
  /** Set when the accent could be taken for the colour of errors, which then need another sign. */
  isRed?: true
}

export const standardPalette: Palette = { light, dark, band, focus: '#1f917c' }

export function variableName(theme: string, color: string): string {
  return `--${theme}-${color.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`
}

/** Where a palette differs from the standard one, as CSS variables for the root element. */
export function paletteVariables(palette: Palette): Record<string, string> {
  const changed = themeNames.flatMap((theme) =>
    (Object.keys(light) as (keyof Theme)[])
      .filter((color) => palette[theme][color] !== standardPalette[theme][color])
      .map((color) => [variableName(theme, color), palette[theme][color]]),
  )
  if (palette.focus !== standardPalette.focus) changed.push(['--focus', palette.focus])
  return Object.fromEntries(changed)
}
