import { readFile } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'

// Each path is a literal, so that the build finds the file and includes it.
const files = [
  new URL(
    '../../node_modules/@fontsource/source-serif-4/files/source-serif-4-latin-600-normal.woff',
    import.meta.url,
  ),
  new URL(
    '../../node_modules/@fontsource/source-serif-4/files/source-serif-4-latin-ext-600-normal.woff',
    import.meta.url,
  ),
  new URL(
    '../../node_modules/@fontsource/source-serif-4/files/source-serif-4-cyrillic-600-normal.woff',
    import.meta.url,
  ),
  new URL(
    '../../node_modules/@fontsource/source-serif-4/files/source-serif-4-greek-600-normal.woff',
    import.meta.url,
  ),
]

type Font = { name: string; data: Buffer }

let loading: Promise<Font[]> | undefined

/** Always returns the same array, because the renderer parses the fonts again for a new one. */
export function loadFonts(): Promise<Font[]> {
  return (loading ??= Promise.all(
    files.map(async (file, at) => ({
      name: `serif-${at}`,
      data: await readFile(fileURLToPath(file.href)),
    })),
  ))
}

const DRAWABLE = /^[ -~¡-¬®-īĮ-ıĴ-ķĹ-ňŌ-ţŨ-žȘ-țΆΈ-ΊΌΎ-ΡΣ-ώЀ-џҐґ–—‘’‚“”„•…€™]+$/

/** Simplifies or drops letters that the fonts lack, or `next/og` would fetch a font from Google. */
export function drawable(text: string): string {
  return [...text.normalize('NFC')]
    .map(
      (letter) =>
        [letter, letter.normalize('NFKD').replace(/\p{M}/gu, '')].find((form) =>
          DRAWABLE.test(form),
        ) ?? ' ',
    )
    .join('')
    .replace(/ +/g, ' ')
    .trim()
}
