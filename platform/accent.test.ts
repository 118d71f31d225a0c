import fc from 'fast-check'
import { expect, test } from 'vitest'
import { paletteOf, readColor } from './accent'
import { paletteVariables, standardPalette, themeNames } from './colors'

/** WCAG's formula, written out so that the library does not mark its own work. */
function contrast(...colors: [string, string]) {
  const [one, other] = colors.map((color) => {
    const [red, green, blue] = (color === '#fff' ? '#ffffff' : color)
      .match(/\w\w/g)!
      .map((pair) => parseInt(pair, 16) / 255)
      .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
    return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue! + 0.05
  })
  return Math.max(one! / other!, other! / one!)
}

const PLAIN = ['page', 'surface', 'surfaceSunken'] as const
const GROUNDS = [...PLAIN, 'accentWash', 'cautionWash', 'dangerWash'] as const
const TEXTS = ['text', 'textSoft', 'accent', 'accentStrong', 'danger', 'caution'] as const

function faultsOf(accent: string) {
  const palette = paletteOf(accent)
  return themeNames.flatMap((name) => {
    const theme = { ...palette[name], focus: palette.focus }
    type Color = keyof typeof theme
    const check = (colors: readonly Color[], grounds: readonly Color[], least: number) =>
      colors.flatMap((color) =>
        grounds
          .filter((ground) => !(contrast(theme[color], theme[ground]) >= least))
          .map((ground) => `${name}: ${color} on ${ground}`),
      )
    return [
      ...check(TEXTS, GROUNDS, 4.5),
      ...check(['onAccent'], ['accentFill', 'accentFillStrong'], 4.5),
      ...check(['focus'], GROUNDS, 3),
      ...check(['lineStrong'], PLAIN, 3),
      ...check([theme.accentEdge === 'transparent' ? 'accentFill' : 'accentEdge'], PLAIN, 3),
      ...(theme.accentFill === theme.accentFillStrong ? [`${name}: hovering shows nothing`] : []),
    ]
  })
}

const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 128, 255))
const anyColor = fc
  .oneof(
    { arbitrary: fc.tuple(byte, byte, byte), weight: 9 },
    { arbitrary: byte.map((grey) => [grey, grey, grey]), weight: 1 },
  )
  .map((bytes) => `#${Buffer.from(bytes).toString('hex')}`)

test('whatever the accent, all text and shapes meet WCAG AA in every theme', () => {
  fc.assert(
    fc.property(anyColor, (accent) => void expect(faultsOf(accent)).toEqual([])),
    { seed: 13, numRuns: 2000, examples: [['#000000'], ['#ffffff'], ['#ffff00'], ['#0a6e60']] },
  )
}, 60_000)

test.each(['#ffd400', '#ffff00', '#14285a', '#0000ff', '#d0202e', '#1a73e8', '#000000'])(
  'a button on a light page is exactly %s',
  (accent) => expect(paletteOf(accent).light.accentFill).toBe(accent),
)

test('a red accent leaves red rings and pink panels to errors', () => {
  const { isRed, focus, light } = paletteOf('#d0202e')
  const [red, , blue] = Buffer.from(focus.slice(1), 'hex')
  expect(isRed).toBe(true)
  expect(blue).toBeGreaterThan(2 * red!)
  expect(light.accentWash).toBe(light.surfaceSunken)
  expect(paletteOf('#14285a').isRed).toBeUndefined()
})

test.each([undefined, null, 7, '', '#0A6E60', 'red;}body{display:none', '"><script>'])(
  'the accent %j changes nothing',
  (accent) => {
    expect(paletteOf(accent)).toBe(standardPalette)
    expect(paletteVariables(paletteOf(accent))).toEqual({})
  },
)

test.each([
  ['1A73E8', '#1a73e8'],
  ['  # 1a 73 e8\u00a0', '#1a73e8'],
  ['##1a73e8;\u200b', '#1a73e8'],
  ['#abc', '#aabbcc'],
  ['123456', '#123456'],
  ['RGB(26, 115, 232)', '#1a73e8'],
  ['rgb (26 115 232)', '#1a73e8'],
  ['rgba(26, 115, 232, 1)', '#1a73e8'],
  ['26, 115, 232', '#1a73e8'],
  ['hsl(0 100% 50%)', '#ff0000'],
  ['Dark Red', '#8b0000'],
  ['#1a73', undefined],
  ['#1a73e', undefined],
  ['#1a73e880', undefined],
  ['rgb(26, 115)', undefined],
  ['rgb(300, 0, 0)', undefined],
  ['transparent', undefined],
  ['Pantone 286', undefined],
  ['rgb(1px', undefined],
])('%j is read as %s', (typed, color) => expect(readColor(typed)).toBe(color))
