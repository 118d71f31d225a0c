import cyrillic from '@fontsource/inter/files/inter-cyrillic-400-normal.woff'
import cyrillicBold from '@fontsource/inter/files/inter-cyrillic-600-normal.woff'
import cyrillicExtended from '@fontsource/inter/files/inter-cyrillic-ext-400-normal.woff'
import cyrillicExtendedBold from '@fontsource/inter/files/inter-cyrillic-ext-600-normal.woff'
import greek from '@fontsource/inter/files/inter-greek-400-normal.woff'
import greekBold from '@fontsource/inter/files/inter-greek-600-normal.woff'
import latin from '@fontsource/inter/files/inter-latin-400-normal.woff'
import latinBold from '@fontsource/inter/files/inter-latin-600-normal.woff'
import latinExtended from '@fontsource/inter/files/inter-latin-ext-400-normal.woff'
import latinExtendedBold from '@fontsource/inter/files/inter-latin-ext-600-normal.woff'
import vietnamese from '@fontsource/inter/files/inter-vietnamese-400-normal.woff'
import vietnameseBold from '@fontsource/inter/files/inter-vietnamese-600-normal.woff'
import serif from '@fontsource/source-serif-4/files/source-serif-4-latin-600-normal.woff'
import { Font } from '@react-pdf/renderer'

const subsets = {
  latin: [latin, latinBold],
  latinExtended: [latinExtended, latinExtendedBold],
  vietnamese: [vietnamese, vietnameseBold],
  cyrillic: [cyrillic, cyrillicBold],
  cyrillicExtended: [cyrillicExtended, cyrillicExtendedBold],
  greek: [greek, greekBold],
} as const

/** The font for the report's fixed text. */
export const TEXT_FONT = 'latin'
export const DISPLAY_FONT = 'serif'
/** The fonts for text that the owner typed, which may be in other alphabets. */
export const BRAND_FONTS = Object.keys(subsets)

for (const [family, [regular, bold]] of Object.entries(subsets)) {
  Font.register({ family, fonts: [{ src: regular }, { src: bold, fontWeight: 600 }] })
}
Font.register({ family: DISPLAY_FONT, src: serif })
Font.registerHyphenationCallback((word) => [word])

/**
 * A glyph that no font has would print as garbage, with no error. A missing symbol is left out; a
 * missing letter would change a word, so then the whole text is left out.
 */
export async function printable(text: string): Promise<string> {
  const fonts = BRAND_FONTS.map((fontFamily) => Font.getFont({ fontFamily }))
  await Promise.all(fonts.map((font) => font.load()))
  const hasGlyph = (character: string): boolean =>
    fonts.some(({ data }) => data?.hasGlyphForCodePoint(character.codePointAt(0) ?? 0))
  const characters = [
    ...text
      .normalize()
      .replace(/\p{Pd}/gu, (dash) => (hasGlyph(dash) ? dash : '-'))
      .replace(/\s/g, ' '),
  ]
  if (characters.some((each) => /[\p{L}\p{N}]/u.test(each) && !hasGlyph(each))) return ''
  return characters.filter(hasGlyph).join('').replace(/ +/g, ' ').trim()
}
