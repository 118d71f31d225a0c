import { readFileSync } from 'node:fs'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { toneOf } from './logo-tone'

const bars = (fill: string, count: number, left = 4) =>
  Array.from(
    { length: count },
    (_, at) => `<rect x="${left + 12 * at}" y="20" width="5" height="30" fill="${fill}"/>`,
  ).join('')
const disc = (fill: string, radius = 34) => `<circle cx="36" cy="36" r="${radius}" fill="${fill}"/>`

async function toneOfSvg(svg: Buffer) {
  const image = sharp(svg).ensureAlpha().raw()
  const { data, info } = await image.toBuffer({ resolveWithObject: true })
  return toneOf(data, info.width)
}

test.each([
  ['black letters', bars('#000', 9), 'dark'],
  ['navy letters beside a large yellow mark', disc('#fd0') + bars('#1a2b4c', 9, 80), 'dark'],
  ['a black hairline', '<path d="M0 9 288 60" stroke="#000" stroke-width="0.7"/>', 'dark'],
  ['white letters', bars('#fff', 9), 'light'],
  ['pale letters beside a red mark', disc('#d22') + bars('#ddd', 9, 80), 'light'],
  ['a blue badge with white inside', disc('#27c') + disc('#fff', 26), undefined],
  [
    'black on its own white',
    '<rect width="288" height="72" fill="#fff"/>' + disc('#000'),
    undefined,
  ],
  ['nothing', '', undefined],
])('the tone of %s', async (_, shapes, tone) => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="288" height="72">${shapes}</svg>`
  expect(await toneOfSvg(Buffer.from(svg))).toBe(tone)
})

test('the starter logo needs no plate', async () => {
  expect(await toneOfSvg(readFileSync('seed/images/logo.svg'))).toBeUndefined()
})
