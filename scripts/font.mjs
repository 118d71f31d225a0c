import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import subsetFont from 'subset-font'
import { root } from './run.mjs'

const INTER = '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2'
const SERIF = '@fontsource/source-serif-4/files/source-serif-4-latin-500-normal.woff2'

/** Latin-1 and common punctuation. */
const CHARACTERS = `${String.fromCodePoint(...Array(256).keys())}ıŒœ‐‑–—‘’‚“”„•…‹›€™↑↓−`

/**
 * Cuts the fonts down to the characters, weights and features that the site uses. They have no
 * ligatures or alternates, so `->` and `1920x1080` show as typed. components/layout/fonts.ts loads them.
 * @returns {Promise<void>}
 */
export async function trimFonts() {
  const fonts = [
    { from: INTER, to: 'inter', variationAxes: { wght: { min: 400, max: 620 } } },
    { from: SERIF, to: 'serif' },
  ]
  for (const { from, to, variationAxes } of fonts) {
    const font = await subsetFont(await readFile(join(root, 'node_modules', from)), CHARACTERS, {
      targetFormat: 'woff2',
      variationAxes,
      keepFeatures: ['kern', 'tnum'],
    })
    await writeFile(join(root, `dist/${to}.woff2`), font)
  }
}
