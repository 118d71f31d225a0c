import { readFileSync } from 'node:fs'
import { fileErrorReason } from '@/platform/files/file-errors'
import { decodeText, isUnicode } from '@/platform/decode-text'
import { InputError } from '../sanity/error-list'

/** Reads a text file, with `\n` as its line end. A file in a legacy encoding is refused. */
export function readText(file: string, shownAs = file): string {
  let bytes: Buffer
  try {
    bytes = readFileSync(file)
  } catch (error) {
    throw new InputError(shownAs, `${fileErrorReason(error)}.`)
  }
  if (isUnicode(bytes)) return decodeText(bytes).replace(/\r\n?/g, '\n')

  // A legacy encoding can only be guessed, and a wrong guess would garble names.
  const text = bytes.toString()
  // Decoding changes only what is not UTF-8, so the first byte that differs is the place.
  const again = Buffer.from(text)
  const offset = bytes.findIndex((byte, at) => byte === 0 || byte !== again[at])
  const lines = decodeText(bytes.subarray(0, offset)).split(/\r\n?|\n/)
  const before = lines.at(-1)!
  const place = `column ${before.length + 1}${before && `, after "${before.slice(-20)}"`}`
  // A file in another encoding has no accented letter that reads as UTF-8.
  const advice = /[^\0-\x7f\uFFFD]/.test(text)
    ? 'Other parts of the file are UTF-8, so delete or retype that character in a text editor.'
    : 'Retype that character, or save the file again with the encoding UTF-8.'
  throw new InputError(
    `${shownAs}:${lines.length}`,
    `This is not UTF-8 text at ${place}. ${advice}`,
  )
}
