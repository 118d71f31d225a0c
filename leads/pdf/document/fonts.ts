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
import { create, type Font } from 'fontkit'
import { wordingFor } from '@/wording/catalogs'
import type { Wording } from '@/wording/translate'

interface Face {
  name: string
  bytes: Uint8Array
  has: (character: string) => boolean
}

function facesOf(family: string, files: Uint8Array[]): Face[] {
  return files.map((bytes, at) => {
    const font = create(Buffer.from(bytes)) as Font
    const has = (character: string): boolean => font.hasGlyphForCodePoint(character.codePointAt(0)!)
    return { name: family + at, bytes, has }
  })
}

const bold = facesOf('bold', [
  latinBold,
  latinExtendedBold,
  vietnameseBold,
  cyrillicBold,
  cyrillicExtendedBold,
  greekBold,
])

/** Each file covers one alphabet. A character is set in the first that has it. */
export const families = {
  regular: facesOf('regular', [
    latin,
    latinExtended,
    vietnamese,
    cyrillic,
    cyrillicExtended,
    greek,
  ]),
  bold,
  display: [...facesOf('display', [serif]), ...bold],
}

export type Family = keyof typeof families

const hasGlyph = (character: string): boolean => families.regular.some(({ has }) => has(character))

/** Splits a text where its font changes, and drops the characters that no font has. */
export function runsOf(text: string, family: Family): { font: string; text: string }[] {
  const runs: { font: string; text: string }[] = []
  for (const character of text) {
    const font = families[family].find(({ has }) => has(character))?.name
    if (font === runs.at(-1)?.font && font) runs.at(-1)!.text += character
    else if (font) runs.push({ font, text: character })
  }
  return runs
}

/** A missing symbol is left out. A missing letter would change a word, so then the whole text is. */
export function printable(text = ''): string {
  const characters = [
    ...text
      .normalize()
      .replace(/\p{Pd}/gu, (dash) => (hasGlyph(dash) ? dash : '-'))
      .replace(/\s/g, ' '),
  ]
  if (characters.some((each) => /[\p{L}\p{N}]/u.test(each) && !hasGlyph(each))) return ''
  return characters.filter(hasGlyph).join('').replace(/ +/g, ' ').trim()
}

/** For text of which nothing may go missing unnoticed: a character that the fonts lack becomes "?". */
export function withGapsMarked(text: string): string {
  const visible = text
    .normalize()
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replaceAll('\t', '    ')
  const shown = (each: string): string =>
    each === '\n' || hasGlyph(each) ? each : /\s/.test(each) ? ' ' : '?'
  return Array.from(visible, shown).join('')
}

/** Wording that staff have written in a script that the fonts lack gives way to the standard wording. */
export function printableWording(wording: Wording): Wording {
  const lost = wording.overridden.filter((key) => !printable(JSON.stringify(wording.messages[key])))
  const standard = lost.map((key) => [key, wordingFor(wording.language).messages[key]])
  return {
    ...wording,
    messages: { ...wording.messages, ...Object.fromEntries(standard) },
    overridden: wording.overridden.filter((key) => !lost.includes(key)),
  }
}
