import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import subsetFont from 'subset-font'
import { root } from './run.mjs'

const INTER = 'node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2'

/**
 * Cuts the text font down to the weights and features that the site uses, which saves a third of it.
 * components/layout/fonts.ts loads the result.
 * @returns {Promise<void>}
 */
export async function trimFont() {
  const font = await subsetFont(await readFile(join(root, INTER)), undefined, {
    targetFormat: 'woff2',
    keepAllGlyphs: true,
    variationAxes: { wght: { min: 400, max: 700 } },
    keepFeatures: ['calt', 'ccmp', 'kern', 'locl', 'mark', 'mkmk', 'tnum'],
  })
  await writeFile(join(root, 'dist/inter.woff2'), font)
}
