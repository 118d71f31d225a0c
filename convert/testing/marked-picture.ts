// A picture whose parts can be told apart after it has been cropped, flipped or rotated.
import sharp from 'sharp'

const COLORS = { r: [255, 0, 0], g: [0, 255, 0], b: [0, 0, 255], k: [0, 0, 0], X: [255, 0, 255] }
const SQUARE = 16

/** Each letter is a square of one color. X stands for what must not be seen. */
export const MARKED = ['Xrg', 'Xbk']

export function markedPicture() {
  const pixels = MARKED.flatMap((row) => {
    const line = [...row].flatMap((letter) =>
      Array(SQUARE)
        .fill(COLORS[letter as 'X'])
        .flat(),
    )
    return Array(SQUARE).fill(line).flat()
  })
  return sharp(Buffer.from(pixels), { raw: { width: 3 * SQUARE, height: 2 * SQUARE, channels: 3 } })
}

async function lettersOf(bytes: Uint8Array) {
  const picture = sharp(bytes, { autoOrient: true }).flatten({ background: 'white' })
  const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true })
  const letterAt = (at: number) =>
    Object.entries(COLORS).find(([, color]) =>
      color.every((value, channel) => Math.abs(data[at * 3 + channel]! - value) < 60),
    )?.[0] ?? '?'
  return {
    ...info,
    letters: Array.from({ length: info.width * info.height }, (_, at) => letterAt(at)),
  }
}

/** The picture's squares, row by row, as in `MARKED`. */
export async function squaresOf(bytes: Uint8Array) {
  const { width, height, letters } = await lettersOf(bytes)
  const middles = (length: number) =>
    Array.from({ length: Math.ceil(length / SQUARE) }, (_, at) => (at + 0.5) * SQUARE)
  return middles(height).map((y) =>
    middles(width)
      .map((x) => letters[y * width + x])
      .join(''),
  )
}

export const showsMark = async (bytes: Uint8Array) => (await lettersOf(bytes)).letters.includes('X')
