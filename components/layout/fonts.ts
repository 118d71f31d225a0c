// Next reads these calls at build time, so their arguments must be written out.
// `optional` never swaps a font in late, which would shift the text.
import localFont from 'next/font/local'

// The first two are made by scripts/font.mjs.
const inter = localFont({
  src: '../../dist/inter.woff2',
  variable: '--font-inter',
  weight: '400 620',
  display: 'optional',
})

// One weight, since the variable font would delay the first picture. Next names the
// family after this constant, and Chromium would swap in a family called `serif` late.
const sourceSerif = localFont({
  src: '../../dist/serif.woff2',
  variable: '--font-serif',
  weight: '500',
  display: 'optional',
  adjustFontFallback: 'Times New Roman',
})

// Letters such as Ł and č. A browser loads this file only for a page that has one.
const interExtended = localFont({
  src: '../../node_modules/@fontsource-variable/inter/files/inter-latin-ext-wght-normal.woff2',
  variable: '--font-inter-extended',
  weight: '100 900',
  display: 'swap',
  preload: false,
  adjustFontFallback: false,
  declarations: [
    { prop: 'unicode-range', value: 'U+0100-0130,U+0132-0151,U+0154-024F,U+1E00-1E9F' },
  ],
})

const serifExtended = localFont({
  src: '../../node_modules/@fontsource/source-serif-4/files/source-serif-4-latin-ext-500-normal.woff2',
  variable: '--font-serif-extended',
  weight: '500',
  display: 'swap',
  preload: false,
  adjustFontFallback: false,
  declarations: [
    { prop: 'unicode-range', value: 'U+0100-0130,U+0132-0151,U+0154-024F,U+1E00-1E9F' },
  ],
})

export const fontClasses = [inter, sourceSerif, interExtended, serifExtended]
  .map(({ variable }) => variable)
  .join(' ')
